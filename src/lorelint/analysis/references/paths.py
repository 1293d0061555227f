"""Judges the paths that documents name."""

import posixpath
import re
from collections.abc import Iterator, Sequence
from functools import cache

from lorelint.analysis.references.authorship import Proof
from lorelint.analysis.references.dead_reference import Basis, DeadReference, Site
from lorelint.analysis.references.past import RECENT, Past, Present
from lorelint.analysis.references.path_suspects import Suspect, find_suspects, hidden_from_git
from lorelint.analysis.references.resolver import Match
from lorelint.analysis.references.unproven_paths import judge_by_names
from lorelint.repo.commits import Commit
from lorelint.repo.words import is_source
from lorelint.text.mentions.cues import Cue
from lorelint.text.mentions.mention import Place
from lorelint.text.mentions.paths import is_file_name

_SAMPLE_FOLDER = re.compile(
    r"(?:^|/)[._]*(?:fixtures?|testdata|examples?|samples?|templates?|vendor|node_modules|specs?|archive)_*/"
)


def dead_paths(sites: Sequence[Site], present: Present, past: Past | None) -> Iterator[DeadReference]:
    suspects, found = find_suspects(sites, present.snapshot.files)
    for site, path in found.items() if past and present.untracked else ():
        if path in present.untracked:
            yield from untracked(site, present)
    judged = _judge_by_history(suspects, present, past) if past else {}
    guesses = {s: guess for s in suspects if s not in judged and (guess := judge_by_names(s, present.snapshot.files))}
    hidden = hidden_from_git(list(guesses), present)
    yield from filter(None, judged.values())
    yield from (guess for suspect, guess in guesses.items() if suspect not in hidden)


def untracked(site: Site, present: Present) -> Iterator[DeadReference]:
    if present.snapshot.files.has_file(site.document.path) and site.document.path not in present.untracked:
        yield site.dead(Basis.UNTRACKED, "is not tracked by git, so other checkouts lack it")


def _judge_by_history(suspects: list[Suspect], present: Present, past: Past) -> dict[Suspect, DeadReference | None]:
    """The suspects on which history has a verdict; None acquits."""
    first = past.authorship.first_mentioned({suspect: suspect.site.place for suspect in suspects})
    if not first:
        return {}
    removals = past.removals_since(min(origin.time for origin in first.values()) - RECENT)
    # Most suspects are no paths at all. Only those that fit something deleted are worth a blame.
    fit = cache(lambda query: query.resolve(removals.files))
    deleted = {s: match for s in first if (match := fit(s.query)) and s.fits(match) and Cue.GONE not in s.site.cues}
    # What git now ignores is output that was once committed, and so is the folder that held it.
    contents = {s: [match.path, *removals.files.under(match.path)[:3]] for s, match in deleted.items()}
    ignored = present.ignored(path for paths in contents.values() for path in paths)
    excused = hidden_from_git(list(deleted), present)
    excused |= {
        s for s, paths in contents.items() if _is_output(paths, ignored) or present.snapshot.in_submodule(paths[0])
    }

    def held(suspect: Suspect, commit: Commit) -> tuple[Match, int] | None:
        match, count = past.resolve(suspect.query, commit.id)
        return (match, count) if match and suspect.fits(match) else None

    proofs = past.authorship.prove({s: s.site.place for s in deleted if s not in excused}, held)
    removals.prepare(proof.fact[0].path for proof in proofs.values())
    verdicts = dict.fromkeys(excused) | {s: _went_stale(s, proof, past) for s, proof in proofs.items()}
    for suspect, match in deleted.items():
        if suspect not in verdicts and (dead := _was_just_gone(suspect, match, first[suspect], past)):
            verdicts[suspect] = dead
    return verdicts


def _is_output(paths: list[str], ignored: set[str]) -> bool:
    return paths[0] in ignored or (len(paths) > 1 and ignored.issuperset(paths[1:]))


def _went_stale(suspect: Suspect, proof: Proof[tuple[Match, int]], past: Past) -> DeadReference | None:
    site, query, basis = suspect.site, suspect.query, proof.basis
    match, namesakes = proof.fact
    if not _looks_like_a_path(suspect, match):
        return None
    state = "it existed" if site.mention.text.strip("./") == match.path.strip(".") else f"`{match.path}` existed"
    loss = past.fate(match.path, proof.commit.time)
    is_certain = namesakes == 1 and basis is Basis.WENT_STALE and not query.is_pattern
    replacement = _respelled(site, match.path, loss.moved_to) if loss.moved_to and is_certain else None
    problem = "no longer matches anything" if query.is_pattern else "no longer exists"
    # A name that many files bore is a convention, not a reference.
    vague = _is_in_samples(suspect, match) or (suspect.is_bare and namesakes > 2)
    # Sample code makes up the names of data files and folders.
    vague |= site.mention.place is Place.SAMPLE and not (is_source(match.path) or match.path.endswith(".md"))
    if suspect.loose_match:
        vague = vague or not loss.moved_to or basis is Basis.ONCE_EXISTED
        basis, problem = Basis.MOVED, "has moved"
    elif basis is Basis.WENT_STALE and suspect.is_bare and not match.exact:
        basis = Basis.BY_NAME
    return site.dead(basis, problem, (proof.evidence(state), *loss.evidence), replacement, vague=vague)


def _was_just_gone(suspect: Suspect, match: Match, origin: Commit, past: Past) -> DeadReference | None:
    removals = past.removals_since(origin.time - RECENT)
    removal = removals.last(match.path)
    if removal is None or removal.time < origin.time - RECENT or not _is_surely_meant(suspect, match):
        return None
    # What made a folder of data once may make it again.
    inside = removals.files.under(match.path)
    is_data = bool(inside) and not any(map(is_source, inside)) and suspect.site.mention.place is not Place.TREE
    vague = is_data or (suspect.is_bare and not match.exact)
    evidence = past.fate(match.path, origin.time).evidence
    return suspect.site.dead(Basis.ONCE_EXISTED, "does not exist", evidence, vague=vague)


def _looks_like_a_path(suspect: Suspect, match: Match) -> bool:
    """`read/write`, `/v1/carts` and `*.js` may fit a deleted file by chance."""
    target = suspect.query.target
    if suspect.is_bare and "*" in target:
        return re.search(r"\w", posixpath.splitext(target)[0].strip("*.")) is not None
    if is_file_name(target) or target.endswith("/"):
        return True
    in_running_text = suspect.site.mention.place in (Place.PROSE, Place.SAMPLE)
    return not target.startswith("/") and not (in_running_text and (suspect.loose_match or not match.exact))


def _is_in_samples(suspect: Suspect, match: Match) -> bool:
    return not match.exact and bool(_SAMPLE_FOLDER.search(match.path.removesuffix(suspect.query.target.strip("/"))))


def _is_surely_meant(suspect: Suspect, match: Match) -> bool:
    """A path that was already gone when it was written needs a closer fit than one that was there."""
    target, place = suspect.query.target, suspect.site.mention.place
    is_shaped = is_file_name(target) or target.endswith(("/", "*")) or (match.exact and target.count("/") > 1)
    in_running_text = place in (Place.PROSE, Place.SAMPLE) and (suspect.is_bare or not match.exact)
    return (
        is_shaped
        and not (in_running_text or suspect.loose_match or _is_in_samples(suspect, match))
        and _looks_like_a_path(suspect, match)
    )


def _respelled(site: Site, old: str, new: str) -> str | None:
    """The mention for the file's new place, written from the same folder as before."""
    text = site.mention.text
    if re.search(r"[^\w./@+\[\]-]", new) and re.search(r"[^\w./@+\[\]-]", old) is None:
        return None  # it would need quotes
    slash = "/" * text.endswith("/")
    if text.startswith("../"):
        from_own_folder = posixpath.normpath(posixpath.join(site.folder, text)) == old
        return posixpath.relpath(f"/{new}", f"/{site.folder}") + slash if from_own_folder else None
    lead = next((lead for lead in ("./", "@./", "@/", "/") if text.startswith(lead)), "")
    written = text.removeprefix(lead).removesuffix("/")
    if not f"/{old}".endswith(f"/{written}"):
        return None
    base = old.removesuffix(written)
    if site.mention.place is Place.TREE or (base and "/" not in written):
        stays_on_its_branch = new.startswith(base) and new.count("/") == old.count("/")
        return lead + new.removeprefix(base) + slash if stays_on_its_branch else None
    if new.startswith(base):
        return lead + new.removeprefix(base) + slash
    return None if lead or site.mention.place is Place.SHELL else new + slash
