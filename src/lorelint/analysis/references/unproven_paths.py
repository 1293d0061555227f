"""Judges a path that history knows nothing of, by the names around it.

Nearly all such words are no paths, or are examples. Only one that starts in the project's own
folders, in a sentence with no excuse, is worth reporting.
"""

import posixpath

from lorelint.analysis.references.dead_reference import Basis, DeadReference
from lorelint.analysis.references.path_suspects import Suspect
from lorelint.repo.file_index import FileIndex
from lorelint.repo.words import is_source
from lorelint.text.evidence import Evidence
from lorelint.text.mentions.cues import Cue
from lorelint.text.mentions.mention import Place
from lorelint.text.mentions.paths import is_file_name


def judge_by_names(suspect: Suspect, files: FileIndex) -> DeadReference | None:
    site, query = suspect.site, suspect.query
    is_file = is_file_name(query.target)
    is_word_pair = site.mention.place is Place.PROSE and not (is_file or query.target.endswith("/"))
    if query.is_pattern or suspect.is_bare or is_word_pair or site.mention.place is Place.SAMPLE:
        return None
    if suspect.loose_match and not suspect.in_true_tree:
        return None
    paths = list(query.exact_paths())
    namesakes = files.in_any_case(posixpath.basename(query.target.rstrip("/")))
    if same := next((path for path in namesakes if path.lower() in map(str.lower, paths) and path not in paths), None):
        written = site.mention.text.removeprefix("./").strip("/")
        right = (
            site.mention.text.replace(written, same[-len(written) :])
            if same.lower().endswith(written.lower())
            else None
        )
        problem = f"differs in letter case from `{same}`, so it fails on Linux"
        return None if Cue.GONE in site.cues else site.dead(Basis.WRONG_CASE, problem, (), right)
    parents = {path: posixpath.dirname(path) for path in paths}
    inside = next(
        (path for path, parent in parents.items() if parent in files.folders and parent not in query.bases), None
    )
    stray = query.target.lstrip("./")
    is_wrong_depth = query.target.startswith("../") and "/" in stray and stray in files
    if (
        not (is_file or query.target.endswith("/"))
        or not (inside or is_wrong_depth)
        or site.cues & ~(Cue.FINISHED | Cue.IN_LOG)
    ):
        return None
    folder = posixpath.splitext(inside or "")[0]
    hints = (
        [f"{folder}/"] if is_file and folder and folder in files.folders else [stray] if is_wrong_depth else namesakes
    )
    if len(hints) == 1 and (is_file or suspect.in_true_tree):
        vague = not (is_wrong_depth or _is_stated_as_fact(suspect, inside or "", files) or query.target.endswith(".md"))
        return site.dead(Basis.MISPLACED, "does not exist", (Evidence(f"there is `{hints[0]}`"),), vague=vague)
    return site.dead(Basis.NEVER_EXISTED, "does not exist", vague=not _is_stated_as_fact(suspect, inside or "", files))


def _is_stated_as_fact(suspect: Suspect, path: str, files: FileIndex) -> bool:
    """Data files appear at run time, short paths are conventions, and a command's argument is often made up."""
    if suspect.site.mention.place is Place.TREE:
        return suspect.in_true_tree and (is_source(path) or path.endswith(".md") or suspect.query.target.endswith("/"))
    is_deep = suspect.query.target.strip("./").count("/") > 1
    neighbours = files.under(posixpath.dirname(path))[:20] if suspect.query.target.endswith("/") else [path]
    is_code = 2 * sum(map(is_source, neighbours)) > len(neighbours)
    return is_deep and is_code and suspect.site.mention.place is not Place.SHELL
