"""Sorts the paths that documents name into those that are plainly there, and the rest."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from lorelint.analysis.references.dead_reference import Site
from lorelint.analysis.references.past import Present
from lorelint.analysis.references.resolver import Match, PathQuery
from lorelint.repo.file_index import FileIndex
from lorelint.repo.snapshot import is_outside
from lorelint.text.mentions.mention import Place


@dataclass(frozen=True, eq=False)
class Suspect:
    site: Site
    query: PathQuery
    loose_match: Match | None
    """What a reader would find by searching, though the path is not right as it stands."""
    in_true_tree: bool
    """It stands in a diagram that is nearly all right, and so is meant as a map of this project."""

    @property
    def is_bare(self) -> bool:
        return "/" not in self.query.target.removeprefix("./").strip("/")

    def fits(self, former: Match) -> bool:
        """Whether a file of the past fits it better than any of today."""
        return former.exact or not self.loose_match


def find_suspects(sites: Sequence[Site], files: FileIndex) -> tuple[list[Suspect], dict[Site, str]]:
    """The suspects, and the path of each mention that is exactly right."""
    resolve = cache(lambda query: query.resolve(files))
    in_trees = [site for site in sites if site.mention.place is Place.TREE]
    queries = {site: PathQuery.of(site.mention, site.folder) for site in sites}
    # The top line of a diagram is often the project's name. It is, if the entries fit better without it.
    below_top = {site: queries[site].below(site.mention.folder) for site in in_trees}
    gain: Counter[tuple[object, str]] = Counter()
    for site in in_trees:
        gain[site.diagram, site.mention.folder] += _is_exact(resolve(below_top[site])) - _is_exact(
            resolve(queries[site])
        )
    queries |= {site: below_top[site] for site in in_trees if gain[site.diagram, site.mention.folder] > 1}
    matches = {site: resolve(query) for site, query in queries.items()}
    found = {site: match.path for site, match in matches.items() if match and match.exact}
    entries, right = (
        Counter(site.diagram for site in in_trees),
        Counter(site.diagram for site in in_trees if site in found),
    )
    true_trees = {block for block, count in right.items() if count >= max(5, 0.7 * entries[block])}
    suspects = [
        Suspect(site, queries[site], match, site.mention.place is Place.TREE and site.diagram in true_trees)
        for site, match in matches.items()
        if site not in found
    ]
    return [s for s in suspects if not (s.loose_match and (s.is_bare or s.query.is_pattern))], found


def _is_exact(match: Match | None) -> bool:
    return match is not None and match.exact


def hidden_from_git(suspects: Sequence[Suspect], present: Present) -> set[Suspect]:
    """Those that git would not list even if they were there: ignored, in a submodule or beyond a link."""
    snapshot = present.snapshot
    places = {suspect: [path.replace("*", "x") for path in suspect.query.exact_paths()] for suspect in suspects}
    ignored = present.ignored({path for paths in places.values() for path in paths})

    def is_hidden(path: str) -> bool:
        real = snapshot.real(path)
        beyond_link = real != path and (real is None or is_outside(real) or real in snapshot.files)
        return path in ignored or snapshot.in_submodule(path) or beyond_link

    return {suspect for suspect, paths in places.items() if any(map(is_hidden, paths))}
