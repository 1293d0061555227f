"""Proposed fixes as a unified diff."""

import re
from collections.abc import Iterable, Iterator
from difflib import unified_diff

from lorelint.output.escape import printable
from lorelint.text.secrets import mask_secrets
from lorelint.workspace.fixing import Rewrite


def render(rewrites: Iterable[Rewrite]) -> str:
    """A patch that `git apply` takes, unless a line in it had to be masked or escaped. Empty without fixes."""
    return "".join(line for rewrite in rewrites for line in _file_diff(rewrite))


def why_not_applicable(rewrites: Iterable[Rewrite]) -> Iterator[str]:
    """A line for each file whose part of the patch `git apply` will refuse."""
    for rewrite in rewrites:
        if mask_secrets(text := rewrite.before.decode()) != text:
            yield f"The diff of {rewrite.path} may not apply, because a secret in it is masked."


def _file_diff(rewrite: Rewrite) -> Iterator[str]:
    before, after = (re.findall(r".*\n|.+", data.decode(errors="replace")) for data in (rewrite.before, rewrite.after))
    name = printable(rewrite.path).lstrip("/")
    # A tab tells `patch` where a name with spaces ends.
    end = "\t" if " " in name else ""
    yield f"--- a/{name}{end}\n+++ b/{name}{end}\n"
    for line in list(unified_diff(before, after, n=2))[2:]:
        body = line.rstrip("\r\n")
        line_end = line[len(body) :] if line.endswith("\n") else f"{line[len(body) :]}\n\\ No newline at end of file\n"
        shown = printable(body[0] + mask_secrets(body[1:]))
        # The patch needs a file's byte order mark as it is.
        yield (shown.replace("\\ufeff", "\ufeff", 1) if body.startswith("\ufeff", 1) else shown) + line_end
