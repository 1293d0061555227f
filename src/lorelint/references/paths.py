"""Judges the paths that documents name."""

import posixpath
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from lorelint.references.dead_reference import Basis, DeadReference, Site
from lorelint.references.past import RECENT, Past, Present
from lorelint.references.resolver import Match, PathQuery
from lorelint.repo.history import Commit
from lorelint.repo.snapshot import is_outside
from lorelint.text.evidence import Evidence
from lorelint.text.mentions.cues import Cue
from lorelint.text.mentions.mention import Place
from lorelint.text.mentions.paths import is_file_name

_SAMPLE_FOLDER = re.compile(
    r"(?:^|/)_*(?:fixtures?|testdata|examples?|samples?|templates?|vendor|node_modules|specs?|archive)_*/"
)


@dataclass(frozen=True)
class _Suspect:
    site: Site
    query: PathQuery
    loose_match: Match | None


def dead_paths(sites: Sequence[Site], present: Present, past: Past | None) -> Iterator[DeadReference]:
    files = present.snapshot.files
    resolved: dict[PathQuery, Match | None] = {}
    suspects = []
    for site in sites:
        query = PathQuery.of(site.mention, site.folder)
        match = resolved[query] = resolved[query] if query in resolved else query.resolve(files)
        if match and match.exact and past and match.path in present.untracked:
            yield from untracked(site, present)
        elif not match or (not match.exact and not query.is_pattern and "/" in query.target.strip("/")):
            suspects.append(_Suspect(site, query, match))
    judged = dict(_judge_by_history(suspects, present, past)) if past else {}
    unproven = [suspect for suspect in suspects if suspect not in judged and not suspect.loose_match]
    guesses = {suspect: guess for suspect in unproven if (guess := _judge_by_names(suspect, present))}
    excused = _excused(list(guesses), present)
    yield from judged.values()
    yield from (guess for suspect, guess in guesses.items() if suspect not in excused)


def untracked(site: Site, present: Present) -> Iterator[DeadReference]:
    if present.snapshot.files.has_file(site.document.path) and site.document.path not in present.untracked:
        yield site.dead(Basis.UNTRACKED, "is not tracked by git, so other checkouts lack it")


def _excused(suspects: Sequence[_Suspect], present: Present) -> set[_Suspect]:
    """Those that git would not show even if they were there: ignored, in a submodule or beyond a link."""
    snapshot = present.snapshot
    places = {suspect: [path.replace("*", "x") for path in suspect.query.exact_paths()] for suspect in suspects}
    ignored = present.ignored({path for paths in places.values() for path in paths})

    def is_hidden(path: str) -> bool:
        real = snapshot.real(path)
        beyond_link = real != path and (real is None or is_outside(real) or real in snapshot.files)
        return path in ignored or present.in_submodule(path) or beyond_link

    return {suspect for suspect, paths in places.items() if any(map(is_hidden, paths))}


def _judge_by_history(
    suspects: list[_Suspect], present: Present, past: Past
) -> Iterator[tuple[_Suspect, DeadReference]]:
    origins = past.authorship.first_mentioned([suspect.site.place for suspect in suspects])
    first = {suspect: origin for suspect, origin in zip(suspects, origins, strict=True) if origin}
    if not first:
        return
    removals = past.removals_since(min(origin.time for origin in first.values()) - RECENT)
    # Most suspects are no paths at all. Only those that fit something deleted are worth a blame.
    fits = {query: query.resolve(removals.files) for query in {suspect.query for suspect in first}}
    deleted = {s: match for s in first if (match := fits[s.query]) and (match.exact or not s.loose_match)}
    candidates = [suspect for suspect in deleted if Cue.GONE not in suspect.site.cues]
    excused = _excused(candidates, present)
    candidates = [suspect for suspect in candidates if suspect not in excused]

    def held(index: int, commit: Commit) -> bool:
        match, _ = past.resolve(candidates[index].query, commit.id)
        return match is not None and (match.exact or not candidates[index].loose_match)

    proofs = past.authorship.prove([suspect.site.place for suspect in candidates], held)
    removals.prepare(deleted[suspect].path for suspect in candidates)
    now_ignored = present.ignored(deleted[suspect].path for suspect in candidates)
    for suspect, proof in zip(candidates, proofs, strict=True):
        match = deleted[suspect]
        removal = removals.last(match.path)
        if match.path in now_ignored or present.in_submodule(match.path):
            continue
        if proof:
            yield suspect, _went_stale(suspect, *proof, past)
        elif removal and removal.time >= first[suspect].time - RECENT and not suspect.loose_match:
            loss = past.fate(match.path, first[suspect].time)
            evidence = (Evidence(f"`{match.path}` once existed"), *loss.evidence)
            vague = _is_vague(suspect, match) or not (match.exact or "/" in suspect.query.target.strip("/"))
            yield suspect, suspect.site.dead(Basis.ONCE_EXISTED, "does not exist", evidence, vague=vague)


def _went_stale(suspect: _Suspect, basis: Basis, commit: Commit, past: Past) -> DeadReference:
    site, query = suspect.site, suspect.query
    match, count = past.resolve(query, commit.id)
    assert match is not None
    is_plain = query.target.strip("./") == match.path.strip(".")
    state = "it existed" if is_plain else f"`{match.path}` existed"
    loss = past.fate(match.path, commit.time)
    evidence = (past.authorship.evidence(site.place, basis, commit, state), *loss.evidence)
    is_certain = loss.moved_to and count == 1 and basis is Basis.WENT_STALE and not query.is_pattern
    replacement = _respelled(site, match.path, loss.moved_to) if loss.moved_to and is_certain else None
    problem = "no longer matches anything" if query.is_pattern else "no longer exists"
    dead = site.dead(basis, problem, evidence, replacement, vague=_is_vague(suspect, match))
    if suspect.loose_match:
        # A tidy-up that leaves a namesake behind tells nothing about which one the line means.
        return replace(dead, basis=Basis.MOVED, problem="has moved", vague=dead.vague or not loss.moved_to)
    return dead


def _is_vague(suspect: _Suspect, match: Match) -> bool:
    """Whether the deleted file may be a mere namesake, or the word no path at all."""
    target, place = suspect.query.target, suspect.site.mention.place
    if (
        "/" not in target.strip("/")
        and "*" in target
        and not re.search(r"\w", posixpath.splitext(target)[0].strip("*."))
    ):
        return True
    if place in (Place.PROSE, Place.SAMPLE) and not is_file_name(target) and not target.endswith("/"):
        return not match.exact or target.startswith("/")
    if target.startswith("/") and not (is_file_name(target) or target.endswith("/")):
        return True
    return not match.exact and _SAMPLE_FOLDER.search(match.path.removesuffix(target.strip("/"))) is not None


def _respelled(site: Site, old: str, new: str) -> str | None:
    """The mention for the file's new place, written from the same folder as before."""
    text = site.mention.text
    lead, written, slash = re.fullmatch(r"((?:@?\./|@/?|/)?)(.*?)(/?)", text).groups()  # type: ignore[union-attr]
    if text.startswith("../"):
        from_own_folder = posixpath.normpath(posixpath.join(site.folder, text)) == old
        return posixpath.relpath(new, site.folder) + slash if from_own_folder else None
    if not f"/{old}".endswith(f"/{written}"):
        return None
    base = old.removesuffix(written)
    if site.mention.place is Place.TREE:
        return (
            lead + new.removeprefix(base) + slash if new.startswith(base) and new.count("/") == old.count("/") else None
        )
    if "/" not in written and base:
        return lead + posixpath.basename(new) + slash
    if new.startswith(base):
        return lead + new.removeprefix(base) + slash
    return None if lead or site.mention.place is Place.SHELL else new + slash


def _judge_by_names(suspect: _Suspect, present: Present) -> DeadReference | None:
    """Without proof from history, only a path that starts in the project's own folders is worth a word."""
    site, query, files = suspect.site, suspect.query, present.snapshot.files
    written = query.target.strip("/")
    if (
        query.is_pattern
        or site.mention.place is Place.SAMPLE
        or not (is_file_name(written) or query.target.endswith("/"))
    ):
        return None
    paths = list(query.exact_paths())
    namesakes = files.in_any_case(posixpath.basename(written))
    same = [path for path in namesakes if path.lower() in map(str.lower, paths)]
    parents = [
        parent for parent in map(posixpath.dirname, paths) if parent in files.folders and parent not in query.bases
    ]
    if not (same and "/" in written) and not parents:
        return None
    if Cue.GONE in site.cues:
        return None
    if same:
        problem = f"differs in letter case from `{same[0]}`, so it fails on Linux"
        return site.dead(
            Basis.WRONG_CASE, problem, replacement=same[0][-len(written) :] if site.mention.text == written else None
        )
    if site.cues & ~(Cue.DATED | Cue.FINISHED):
        return None
    if len(namesakes) == 1 and files.has_file(namesakes[0]):
        return site.dead(Basis.MISPLACED, "does not exist", (Evidence(f"there is `{namesakes[0]}`"),))
    return site.dead(Basis.NEVER_EXISTED, "does not exist")
