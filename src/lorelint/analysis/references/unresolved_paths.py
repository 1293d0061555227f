"""Sorts the paths that documents name into those that are plainly there, and the rest."""

from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cache

from lorelint.analysis.references.claims import Claim
from lorelint.analysis.references.probes import Match
from lorelint.analysis.references.resolver import PathQuery
from lorelint.hosts.loading import HOST_FOLDERS
from lorelint.repo.file_index import FileIndex
from lorelint.repo.snapshot import Snapshot, is_outside
from lorelint.text.document import Document
from lorelint.text.mentions.mention import Place


@dataclass(frozen=True, eq=False)
class UnresolvedPath:
    claim: Claim
    query: PathQuery
    loose_match: Match | None
    """What a reader would find by searching, though the path is not right as it stands."""
    in_true_diagram: bool
    """Its diagram is nearly all right, and so is meant as a map of this project."""

    @property
    def place(self) -> Place:
        return self.claim.mention.place


def resolve_paths(claims: Sequence[Claim], files: FileIndex) -> tuple[dict[Claim, str], list[UnresolvedPath]]:
    """The path of each claim that is exactly right, and those that may be wrong."""
    resolve = cache(lambda query: query.resolve(files))

    def is_right(query: PathQuery) -> bool:
        return (match := resolve(query)) is not None and match.exact

    queries = {claim: PathQuery.of(claim.mention, claim.folder) for claim in claims}
    diagrams: dict[tuple[Document, int], list[Claim]] = defaultdict(list)
    for claim in claims:
        if claim.mention.place is Place.TREE:
            diagrams[claim.document, claim.mention.diagram].append(claim)
    in_true_diagram: set[Claim] = set()
    for entries in diagrams.values():
        # The top line of a diagram is often the project's name. It is, if the entries fit better without it.
        below_top = {entry: queries[entry].below(entry.mention.folder) for entry in entries}
        gain: Counter[str] = Counter()
        for entry in entries:
            gain[entry.mention.folder] += is_right(below_top[entry]) - is_right(queries[entry])
        queries |= {entry: below_top[entry] for entry in entries if gain[entry.mention.folder] > 1}
        if sum(is_right(queries[entry]) for entry in entries) >= max(5, 0.7 * len(entries)):
            in_true_diagram.update(entries)

    found, unresolved = {}, []
    for claim, query in queries.items():
        match = resolve(query)
        if match and match.exact:
            found[claim] = match.path
        elif not (match and (query.is_bare or query.is_pattern)):
            unresolved.append(UnresolvedPath(claim, query, match, claim in in_true_diagram))
    return found, unresolved


def is_mostly_unknown(claims: Sequence[Claim], files: FileIndex) -> bool:
    """Whether a file names several paths, and hardly any that the project has."""
    found, unresolved = resolve_paths([claim for claim in claims if claim.mention.place is not Place.SAMPLE], files)
    queries = {path.query for path in unresolved if not path.loose_match and path.query.is_path_shaped}
    unknown = sum(not (query.is_bare or query.is_pattern or query.target.startswith("/")) for query in queries)
    known = {*found.values(), *(path.loose_match.path for path in unresolved if path.loose_match)}
    return unknown >= 5 and unknown > 3 * len(known)


def cites_project(claims: Sequence[Claim], files: FileIndex) -> bool:
    """Whether a file names some path of the project, other than a bare name or one among the tools' own folders."""
    found, unresolved = resolve_paths(claims, files)
    paths = [path for claim, path in found.items() if "/" in claim.text.strip("./")]
    paths += [path.loose_match.path for path in unresolved if path.loose_match and path.query.is_path_shaped]
    return any(not path.startswith(HOST_FOLDERS) for path in paths)


def hidden_from_git(paths: Collection[UnresolvedPath], snapshot: Snapshot) -> set[UnresolvedPath]:
    """Those that git would not list even if they were there: ignored, in a submodule or beyond a link."""
    places = {path: [name.replace("*", "x") for name in path.query.exact_paths()] for path in paths}
    ignored = snapshot.ignored({name for names in places.values() for name in names})

    def is_hidden(name: str) -> bool:
        real = snapshot.real(name)
        beyond_link = real != name and (real is None or is_outside(real) or real in snapshot.files)
        return name in ignored or snapshot.in_submodule(name) or beyond_link

    return {path for path, names in places.items() if any(map(is_hidden, names))}
