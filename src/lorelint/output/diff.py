"""Proposed fixes as a unified diff, for `git apply` at the project's root."""

import re
from collections.abc import Iterable, Iterator

from lorelint.output.escape import inert, masked, printable
from lorelint.repo.snapshot import is_outside
from lorelint.workspace.fixing import Rewrite


def render(rewrites: Iterable[Rewrite]) -> str:
    return "".join(_file_diff(rewrite)[0] for rewrite in rewrites)


def why_not_applicable(rewrites: Iterable[Rewrite]) -> Iterator[str]:
    """A line for each file whose part of the patch `git apply` will refuse."""
    for rewrite in rewrites:
        if obstacle := _file_diff(rewrite)[1]:
            yield f"`git apply` will refuse the diff of {rewrite.path}, because {obstacle}. --fix makes the change."


def _file_diff(rewrite: Rewrite) -> tuple[str, str | None]:
    """The diff, and what keeps it from applying."""
    from difflib import unified_diff

    # To git, only a line feed ends a line.
    before, after = (re.findall(r".*\n|.+", data.decode(errors="replace")) for data in (rewrite.before, rewrite.after))
    # Less context may leave out a line that cannot be shown as it is. git needs one line of it.
    for context in (2, 1):
        exact = list(unified_diff(before, after, n=context))[2:]
        shown = [inert(line[0] + masked(line[1:])) for line in exact]
        if shown == exact:
            break
    name = printable(rewrite.path).replace("\t", "\\t").lstrip("/")
    obstacle = None
    if is_outside(rewrite.path):
        obstacle = "the file lies outside the project"
    elif shown != exact or name != rewrite.path:
        obstacle = "a secret in it is masked, or a control character or CI command is escaped"
    # A tab tells `patch` where a name with spaces ends.
    end = "\t" if " " in name else ""
    body = "".join(line if line.endswith("\n") else f"{line}\n\\ No newline at end of file\n" for line in shown)
    return f"--- a/{name}{end}\n+++ b/{name}{end}\n{body}", obstacle
