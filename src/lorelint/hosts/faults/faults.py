"""All that the models know to be amiss in a project. Each list is worked out on first use."""

import posixpath
from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import cached_property

from lorelint.hosts.claude_code.listing import fields_of, subagent_defect
from lorelint.hosts.claude_code.settings_schema import settings_flaws
from lorelint.hosts.faults.frontmatter import frontmatter_flaws
from lorelint.hosts.faults.programs import Script, mcp_flaws, scripts_in
from lorelint.hosts.file_tree import FileTree
from lorelint.hosts.flaw import Flaw, Harm
from lorelint.hosts.host import Found
from lorelint.hosts.json_file import JsonFile
from lorelint.text.document import Document
from lorelint.text.kinds import Kind
from lorelint.text.source import Span


class Faults:
    def __init__(self, tree: FileTree, files: list[Found]) -> None:
        self._tree = tree
        self._files = files

    @cached_property
    def settings(self) -> list[Flaw]:
        """In settings and `.mcp.json`. A file in UTF-16 has one fault, its encoding."""
        files = [(found.kind, file) for found, file in self._json if b"\0" not in found.document.data]
        return [flaw for kind, file in files for flaw in (mcp_flaws if kind is Kind.MCP else settings_flaws)(file)]

    @cached_property
    def scripts(self) -> list[Script]:
        return [one for found, file in self._json for one in scripts_in(self._tree, file, found.scope.folder)]

    def frontmatter(self, kinds: Mapping[Document, Kind]) -> Iterator[Flaw]:
        """For those of the files that Claude Code reads, memories included, and for the skills of Codex."""
        of_claude = {found.document for found in self._of_claude(*Kind) if found.shadowed_by is None}
        for document, kind in kinds.items():
            if kind in (Kind.SETTINGS, Kind.MCP, Kind.SKILL_RESOURCE) or b"\0" in document.data:
                continue
            if kind is Kind.IMPORT and not document.path.endswith(".md"):
                continue
            if document in of_claude or kind in (Kind.MEMORY, Kind.MEMORY_INDEX):
                yield from frontmatter_flaws(document, kind)
            elif kind is Kind.SKILL:
                flaws = (flaw for flaw in frontmatter_flaws(document, kind) if "Claude" not in flaw.effect)
                yield from (replace(one, harm=Harm.LIKELY) if one.harm is Harm.BREAKS else one for one in flaws)
        yield from self._name_clashes()

    def _name_clashes(self) -> Iterator[Flaw]:
        owners: dict[tuple[str, str], Document] = {}
        for found in self._of_claude(Kind.SUBAGENT):
            document, fields = found.document, fields_of(found.document)
            if document.frontmatter and not subagent_defect(fields):
                first = owners.setdefault((found.path.rpartition("/agents/")[0], fields["name"]), document)
                if first is not document:
                    span = document.frontmatter.span_of("name") or Span(document.path)
                    cause = f"`{fields['name']}` is also the name in {posixpath.basename(first.path)}"
                    yield Flaw(span, Harm.LIKELY, cause, "Claude Code lists only one of the two", "rename one")

    @cached_property
    def _json(self) -> list[tuple[Found, JsonFile]]:
        return [(found, JsonFile(found.document)) for found in self._of_claude(Kind.SETTINGS, Kind.MCP)]

    def _of_claude(self, *kinds: Kind) -> list[Found]:
        return [found for found in self._files if found.kind in kinds]
