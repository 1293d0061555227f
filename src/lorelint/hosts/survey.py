"""What all the hosts of a project load, taken together."""

import posixpath
import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from lorelint.hosts.kinds import Kind
from lorelint.hosts.library import Library
from lorelint.hosts.user import User
from lorelint.structured import strings_in
from lorelint.text.document import Document

HOST_NAMES = ("claude-code", "codex", "gemini-cli", "cursor", "copilot")

_PLACES = {
    Kind.RULE: r"\.claude/rules/.+\.md",
    Kind.SKILL: r"\.(claude|agents|codex)/skills/[^/]+/SKILL\.md",
    Kind.COMMAND: r"\.claude/commands/.+\.md",
    Kind.SUBAGENT: r"\.claude/agents/.+\.md",
    Kind.OUTPUT_STYLE: r"\.claude/output-styles/.+\.md",
    Kind.INSTRUCTIONS: r"(CLAUDE|CLAUDE\.local|AGENTS|GEMINI)\.md",
    Kind.SETTINGS: r"\.claude/settings(\.local)?\.json",
    Kind.MCP: r"\.mcp\.json",
}


@dataclass(frozen=True)
class Scope:
    """The work that a document governs."""

    folder: str
    """The project folder that it speaks for; "" for the whole project and for the user's files."""
    patterns: tuple[str, ...] = ()
    """The patterns that narrow a rule further."""
    on_demand: bool = False
    """A skill, command, subagent or memory note: it loads only when it is called for."""


class Survey:
    """`user` is None when only the project may be read. `hosts` is empty to judge by the files present."""

    def __init__(self, library: Library, user: User | None, hosts: Sequence[str]) -> None:
        self._library = library
        self._user = user
        self._hosts = hosts

    @cached_property
    def kinds(self) -> dict[Document, Kind]:
        """Every file that a host can load, but for memory folders."""
        kinds: dict[Document, Kind] = {}
        paths = [path for path in self._library.snapshot.files if path.endswith((".md", ".json"))]
        for kind, place in _PLACES.items():
            for path in filter(re.compile(rf"(^|/){place}$").search, paths):
                if document := self._library.get(path):
                    kinds.setdefault(document, kind)
        return kinds

    @cached_property
    def memory_folders(self) -> list[str]:
        """The memory folders that a host's settings point to. They need not exist."""
        name = re.sub(r"[^A-Za-z0-9]", "-", self._library.snapshot.absolute(""))
        return [f"{self._user.home}/.claude/projects/{name}/memory"] if self._user else []

    def scope(self, document: Document) -> Scope:
        """A document that is not in `kinds` is taken for a memory."""
        kind = self.kinds.get(document)
        folder = posixpath.dirname(re.sub(r"\.(claude|agents|codex)/.*", "", document.path))
        fields = (document.frontmatter and document.frontmatter.fields) or {}
        patterns = tuple(strings_in(fields.get("paths"))) if kind is Kind.RULE else ()
        always = kind in (Kind.INSTRUCTIONS, Kind.RULE, Kind.IMPORT) or document.path.endswith("/MEMORY.md")
        return Scope(folder if kind else "", patterns, not always)

    def load_together(self, first: Document, second: Document) -> bool:
        """Whether some host can have both in context for one piece of work."""
        one, other = self.scope(first), self.scope(second)
        outer, inner = sorted((one.folder, other.folder), key=len)
        nested = not outer or f"{inner}/".startswith(f"{outer}/")
        return first is second or (nested and not (one.on_demand and other.on_demand))
