"""Judges the paths that documents name."""

import posixpath
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from lorelint.references.dead_reference import Basis, DeadReference, Site
from lorelint.references.past import RECENT, Past, Present
from lorelint.references.path_suspects import Suspect, find_suspects, hidden_from_git
from lorelint.references.resolver import Match
from lorelint.references.unproven_paths import judge_by_names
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
    judged = dict(_judge_by_history(suspects, present, past)) if past else {}
    guesses = {s: guess for s in suspects if s not in judged and (guess := judge_by_names(s, present.snapshot.files))}
    hidden = hidden_from_git(list(guesses), present)
    yield from filter(None, judged.values())
    yield from (guess for suspect, guess in guesses.items() if suspect not in hidden)


def untracked(site: Site, present: Present) -> Iterator[DeadReference]:
    if present.snapshot.files.has_file(site.document.path) and site.document.path not in present.untracked:
        yield site.dead(Basis.UNTRACKED, "is not tracked by git, so other checkouts lack it")


def _judge_by_history(
    suspects: list[Suspect], present: Present, past: Past
) -> Iterator[tuple[Suspect, DeadReference | None]]:
    origins = past.authorship.first_mentioned([suspect.site.place for suspect in suspects])
    first = {suspect: origin for suspect, origin in zip(suspects, origins, strict=True) if origin}
    if not first:
        return
    removals = past.removals_since(min(origin.time for origin in first.values()) - RECENT)
    # Most suspects are no paths at all. Only those that fit something deleted are worth a blame.
    fits = {query: query.resolve(removals.files) for query in {suspect.query for suspect in first}}
    deleted = {s: match for s in first if (match := fits[s.query]) and (match.exact or not s.loose_match)}
    candidates = [suspect for suspect in deleted if Cue.GONE not in suspect.site.cues]
    now_ignored = present.ignored(deleted[suspect].path for suspect in candidates)
    excused = hidden_from_git(candidates, present) | {
        s for s in candidates if deleted[s].path in now_ignored or present.in_submodule(deleted[s].path)
    }
    yield from ((suspect, None) for suspect in excused)
    candidates = [suspect for suspect in candidates if suspect not in excused]

    def held(index: int, commit: Commit) -> bool:
        match, _ = past.resolve(candidates[index].query, commit.id)
        return match is not None and (match.exact or not candidates[index].loose_match)

    proofs = past.authorship.prove([suspect.site.place for suspect in candidates], held)
    removals.prepare(deleted[suspect].path for suspect, proof in zip(candidates, proofs, strict=True) if proof)
    for suspect, proof in zip(candidates, proofs, strict=True):
        match = deleted[suspect]
        removal = removals.last(match.path)
        if proof:
            yield suspect, _went_stale(suspect, *proof, past)
        elif removal and removal.time >= first[suspect].time - RECENT and _is_surely_meant(suspect, match):
            evidence = past.fate(match.path, first[suspect].time).evidence
            # What made a folder of data once may make it again.
            is_data = not removals.files.has_file(match.path) and not any(
                map(is_source, removals.files.under(match.path))
            )
            yield (
                suspect,
                suspect.site.dead(
                    Basis.ONCE_EXISTED,
                    "does not exist",
                    evidence,
                    vague=(suspect.is_bare and not match.exact)
                    or (is_data and suspect.site.mention.place is not Place.TREE),
                ),
            )


def _went_stale(suspect: Suspect, basis: Basis, commit: Commit, past: Past) -> DeadReference | None:
    site, query = suspect.site, suspect.query
    match, count = past.resolve(query, commit.id)
    if match is None or not _looks_like_a_path(suspect, match):
        return None
    state = "it existed" if site.mention.text.strip("./") == match.path.strip(".") else f"`{match.path}` existed"
    loss = past.fate(match.path, commit.time)
    evidence = (past.authorship.evidence(site.place, basis, commit, state), *loss.evidence)
    is_certain = count == 1 and basis is Basis.WENT_STALE and not query.is_pattern
    replacement = _respelled(site, match.path, loss.moved_to) if loss.moved_to and is_certain else None
    problem = "no longer matches anything" if query.is_pattern else "no longer exists"
    # A name that many files bore is a convention, not a reference.
    vague = _is_in_samples(suspect, match) or (suspect.is_bare and count > 2)
    dead = site.dead(basis, problem, evidence, replacement, vague=vague)
    if suspect.loose_match:
        vague = vague or not loss.moved_to or basis is Basis.ONCE_EXISTED
        return replace(dead, basis=Basis.MOVED, problem="has moved", vague=vague)
    return (
        replace(dead, basis=Basis.BY_NAME)
        if basis is Basis.WENT_STALE and suspect.is_bare and not match.exact
        else dead
    )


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
