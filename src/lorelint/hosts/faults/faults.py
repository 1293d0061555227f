"""All that the models know to be amiss in a project. Each list is worked out on first use."""

import posixpath
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TYPE_CHECKING, cast

from lorelint.hosts.claude_code.facts import FACTS
from lorelint.hosts.claude_code.host import ClaudeCode
from lorelint.hosts.claude_code.listing import fields_of, subagent_defect
from lorelint.hosts.claude_code.rule_paths import written_patterns
from lorelint.hosts.claude_code.settings_schema import settings_flaws
from lorelint.hosts.faults.frontmatter import frontmatter_flaws
from lorelint.hosts.faults.globs import IdleGlob, idle_globs, pattern_span
from lorelint.hosts.faults.hidden import Hidden, hidden_files
from lorelint.hosts.faults.imports import ClaudeImports, gemini_imports, is_prose
from lorelint.hosts.faults.misplaced import Misplaced, misplaced_files
from lorelint.hosts.faults.programs import Script, mcp_flaws, scripts_in
from lorelint.hosts.file_tree import FileTree
from lorelint.hosts.flaw import Flaw, Harm
from lorelint.hosts.host import Found, Host
from lorelint.hosts.imports import Import
from lorelint.hosts.json_file import JsonFile
from lorelint.hosts.wildcards import limit_exceeded
from lorelint.limits import MAX_AT_SIGNS
from lorelint.repo.snapshot import Entry, is_outside
from lorelint.structured import strings_in, table_at
from lorelint.text.document import Document
from lorelint.text.kinds import Kind
from lorelint.text.source import Span

if TYPE_CHECKING:
    from lorelint.hosts.codex import Codex
    from lorelint.hosts.gemini_cli import GeminiCli


@dataclass(frozen=True)
class Cut:
    """A host that starts in the folder `start` loses a file from `line` on, because of a limit in bytes."""

    document: Document
    host: str
    start: str
    line: int
    limit: int
    is_shared: bool
    """Whether the limit is for all the files from the root down."""


class Faults:
    def __init__(self, tree: FileTree, hosts: Mapping[str, Host], places: Mapping[str, list[Found]]) -> None:
        self._tree = tree
        self._hosts = hosts
        self._places = places
        self._claude = cast("ClaudeCode | None", hosts.get("claude-code"))

    @cached_property
    def imports(self) -> list[Import]:
        """Working ones too. Where two hosts read one import, the first that stumbles speaks."""
        imports = list(ClaudeImports(self._claude)) if self._claude else []
        if "gemini-cli" in self._hosts:
            imports += gemini_imports(cast("GeminiCli", self._hosts["gemini-cli"]))
        by_place: dict[tuple[str, int, int], Import] = {}
        for one in sorted(imports, key=lambda one: (not one.matters, one.slip is None)):
            by_place.setdefault((one.span.path, one.span.line, one.span.column), one)
        return list(by_place.values())

    def limits_exceeded(self) -> Iterator[tuple[Span, str]]:
        for found in (found for places in self._places.values() for found in places):
            may_import = found.kind in (Kind.INSTRUCTIONS, Kind.RULE, Kind.IMPORT) and is_prose(found)
            if may_import and found.document.text.count("@") > MAX_AT_SIGNS:
                yield Span(found.document.path), f"the file has more than {MAX_AT_SIGNS:,} `@`"
        for found in self._of_claude(Kind.RULE, Kind.SKILL):
            for pattern in written_patterns(found.document):
                if reason := limit_exceeded(pattern):
                    yield pattern_span(found.document, pattern), reason
        for _, file in self._json:
            patterns = strings_in(table_at(file.data).get("claudeMdExcludes"))
            for reason in filter(None, (file.over_limit, *map(limit_exceeded, patterns))):
                yield Span(file.document.path), reason

    @cached_property
    def hidden(self) -> list[Hidden]:
        return [one for name, host in self._hosts.items() for one in hidden_files(host, self._places[name])]

    @cached_property
    def misplaced(self) -> list[Misplaced]:
        loaded = {found.document for places in self._places.values() for found in places}
        return list(misplaced_files(self._tree, loaded))

    @cached_property
    def dangling(self) -> dict[str, str]:
        """The symbolic links that stand where a host looks and lead to nothing, each with its target in the project."""
        snapshot = self._tree.snapshot
        names = (path for name in ("CLAUDE.md", "AGENTS.md", "GEMINI.md") for path in snapshot.files.named(name))
        links = (
            path for path in (*names, *snapshot.files.containing(".claude/")) if snapshot.entry(path) is Entry.LINK
        )
        targets = {link: snapshot.real(link) for link in links if not snapshot.samples.holds(link)}
        return {
            link: target
            for link, target in targets.items()
            if target
            and not is_outside(target)
            and not snapshot.in_submodule(posixpath.dirname(target))
            and snapshot.entry(target) is None
        }

    @cached_property
    def globs(self) -> list[IdleGlob]:
        scoped = [found for found in self._of_claude(*Kind) if found.scope.patterns or found.kind is Kind.SKILL]
        return [glob for found in scoped for glob in idle_globs(found, self._tree.snapshot)]

    @cached_property
    def cuts(self) -> list[Cut]:
        limit = FACTS["imports"]["max-bytes"]
        documents = [found.document for found in self._of_claude(Kind.INSTRUCTIONS) if found.hidden_by is None]
        refused = [visit.path for visit, _ in self._claude.reader.refusals] if self._claude else []
        documents += filter(None, map(self._tree.store.get, refused))
        cuts = [Cut(one, ClaudeCode.title, "", 1, limit, False) for one in documents if len(one.data) > limit]
        if "codex" in self._hosts:
            codex = cast("Codex", self._hosts["codex"])
            for start, cut, budget in codex.cuts():
                if document := self._tree.store.get(cut.path):
                    cuts.append(Cut(document, codex.title, start, cut.line or 1, budget, True))
        return cuts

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
        of_claude = {found.document for found in self._of_claude(*Kind) if found.hidden_by is None}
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
        return [found for found in self._places.get("claude-code", ()) if found.kind in kinds]
