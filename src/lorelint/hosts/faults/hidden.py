"""AGENTS.md files that a host passes over."""

import posixpath
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from lorelint.hosts.claude_code.body import Body
from lorelint.hosts.host import Found, Host
from lorelint.text.document import Document
from lorelint.text.kinds import Kind


@dataclass(frozen=True)
class Hidden:
    document: Document
    host: str
    """The host's title."""
    by: Document
    by_name: str
    """The name under which the host loads `by`, which may be a link."""
    lines: int
    lost_lines: int
    """How many of its `lines` of text stand in none of the files that load instead."""
    is_named: bool
    """Whether one of those files points the agent to it."""


def hidden_files(host: Host, places: list[Found]) -> Iterator[Hidden]:
    arriving = [found for found in places if found.hidden_by is None and not found.scope.on_demand]
    arriving = [found for found in arriving if found.kind in (Kind.INSTRUCTIONS, Kind.IMPORT, Kind.RULE)]
    arrived = {found.document for found in arriving}
    lines_of = cache(_lines)
    for found in places:
        by = None if found.hidden_by is None else host.tree.store.get(found.hidden_by)
        if by and found.document not in arrived and posixpath.basename(found.path) == "AGENTS.md":
            folder = found.scope.folder + "/"
            instead = {one.document for one in arriving if folder.startswith((one.scope.folder + "/").lstrip("/"))}
            lines = lines_of(found.document)
            lost = lines.difference(*map(lines_of, instead))
            is_named = any(found.path in one.text for one in instead) or (
                "AGENTS.md" in by.text and posixpath.dirname(str(found.hidden_by)) == found.scope.folder
            )
            yield Hidden(found.document, host.title, by, str(found.hidden_by), len(lines), len(lost), is_named)


def _lines(document: Document) -> frozenset[str]:
    """Headings aside, and with the hosts' names made one, as a copy for another host has them."""
    text = re.sub(r"claude(?: code)?|codex|agents", "", Body(document).text.lower())
    lines = (" ".join(line.split()) for line in text.split("\n"))
    return frozenset(line for line in lines if not line.startswith("#") and any(map(str.isalnum, line)))
