"""Frontmatter that makes a host drop or misread a file."""

import posixpath
import re
from collections.abc import Iterator
from typing import Any

from lorelint.hosts.claude_code.facts import FACTS, names
from lorelint.hosts.claude_code.listing import subagent_defect
from lorelint.hosts.claude_code.rule_paths import written_patterns
from lorelint.hosts.claude_code.settings_schema import closest
from lorelint.hosts.flaw import Flaw, Harm
from lorelint.text.document import Document
from lorelint.text.frontmatter import Frontmatter
from lorelint.text.kinds import Kind
from lorelint.text.source import Span

_LATE_OPENING = re.compile(r"(?:\s|<!--(?:(?!-->).){0,2000}+-->)*+(---)[ \t]*\n\s*+([\w-]+):", re.DOTALL)
_KEY = re.compile(r"^[\w-]+:(?:\s|$)", re.MULTILINE)
_ALWAYS = "Claude Code loads the rule for every file"
_DROPPED = "Claude Code drops the subagent"
_LOSSES = {
    Kind.RULE: _ALWAYS,
    Kind.SUBAGENT: _DROPPED,
    Kind.SKILL: "the skill's description and all its other fields are lost",
    Kind.COMMAND: "the command's description and all its other fields are lost",
    Kind.OUTPUT_STYLE: "the style's name and description are lost",
    Kind.MEMORY: "the memory's name, description and type are lost",
}
# Common keys that mean nothing to the host, and are no misspelling of one that does.
_OWN_KEYS = frozenset({"version", "author", "tags", "category", "title", "agents", "mode", "models", "contexts"})
_SKILL_TOOLS = ("allowed-tools", "allowedTools", "allowed_tools")
_SPEC = "tools that hold to the Agent Skills specification refuse the skill"


def frontmatter_flaws(document: Document, kind: Kind) -> Iterator[Flaw]:
    """By Claude Code's reading."""
    frontmatter = document.frontmatter
    if flaw := _unread(document, kind) if frontmatter is None else _misread(document, frontmatter, kind):
        yield flaw
    elif frontmatter is None:
        yield from _absent(document, kind)
    elif frontmatter.fields is not None and not frontmatter.over_limit:
        yield from _Fields(document, frontmatter, frontmatter.fields).flaws(kind)


def _unread(document: Document, kind: Kind) -> Flaw | None:
    """What was meant as frontmatter, and is plain text to the host."""
    opening = _LATE_OPENING.match(document.text)
    if opening is None or kind not in _LOSSES or (kind is Kind.RULE and "\npaths:" not in document.text):
        return None
    span = document.span(*opening.span(1))
    if opening.start(1) == 0:
        return Flaw(span, Harm.BREAKS, "the frontmatter is never closed", _LOSSES[kind], "end it with a `---` line")
    return Flaw(span, Harm.BREAKS, "`---` does not open the file", _LOSSES[kind], "remove what stands before it")


def _misread(document: Document, frontmatter: Frontmatter, kind: Kind) -> Flaw | None:
    text = frontmatter.text
    has_prose = any(line.strip() and not line.lstrip().startswith("#") for line in text.split("\n"))
    if has_prose and kind is not Kind.MEMORY and not _KEY.search(text) and not frontmatter.fields:
        effect = f"Claude Code drops everything up to line {document.line_of(frontmatter.body_start)}"
        cause = "a `---` on the first line opens frontmatter"
        return Flaw(document.line_span(1), Harm.BREAKS, cause, effect, "remove it")
    if kind not in _LOSSES:
        return None
    if text.rpartition("\n")[2].strip() and (kind is not Kind.RULE or "\npaths:" in document.text):
        span = document.span(frontmatter.body_start - len("---"), frontmatter.body_start)
        cause = "`---` ends the frontmatter even in the middle of a line"
        return Flaw(
            span, Harm.BREAKS, cause, "all after it is taken for the body", "reword the line, or close it above"
        )
    if frontmatter.broken and (kind is not Kind.RULE or frontmatter.span_of("paths")):
        span, problem = frontmatter.broken
        remedy = "put the value in quotes, or in an indented block after `|`"
        return Flaw(span, Harm.BREAKS, f"this is not valid YAML ({problem})", _LOSSES[kind], remedy)
    return None


def _absent(document: Document, kind: Kind) -> Iterator[Flaw]:
    folder, name = posixpath.split(document.path)
    if kind is Kind.SKILL:
        effect = "the agent is told only its first line"
        yield Flaw(document.line_span(1), Harm.SLIGHT, "the skill has no frontmatter", effect, "add a `description`")
    elif kind is Kind.SUBAGENT and not re.match(r"_|[A-Z_-]+\.|(?i:readme|index)", name):
        # Further down, people keep the notes that their subagents read.
        harm = Harm.LIKELY if posixpath.basename(folder) == "agents" else Harm.SLIGHT
        remedy = "add one with `name` and `description`"
        yield Flaw(document.line_span(1), harm, "the subagent has no frontmatter", _DROPPED, remedy)


class _Fields:
    def __init__(self, document: Document, frontmatter: Frontmatter, fields: dict[str, Any]) -> None:
        self._document = document
        self._frontmatter = frontmatter
        self._fields = fields

    def flaws(self, kind: Kind) -> Iterator[Flaw]:
        if kind is Kind.RULE:
            yield from self._rule()
        elif kind is Kind.INSTRUCTIONS and self._fields.get("paths"):
            effect, remedy = "Claude Code loads this file regardless", "move the text to `.claude/rules/`"
            yield Flaw(self._line("paths"), Harm.LIKELY, "`paths` scopes only rules", effect, remedy)
        elif kind in _LOSSES:
            yield from self._cut_by_comment()
        if kind is Kind.SUBAGENT:
            yield from self._subagent()
        elif kind in (Kind.SKILL, Kind.COMMAND):
            yield from self._skill()
            yield from self._specification() if kind is Kind.SKILL else ()

    def _rule(self) -> Iterator[Flaw]:
        if "paths" in self._fields and not written_patterns(self._document):
            remedy = "list patterns in quotes, or remove the key"
            yield Flaw(self._line("paths"), Harm.LIKELY, "`paths` holds no pattern", _ALWAYS, remedy)
        elif "paths" not in self._fields and self._fields.get("alwaysApply") is not True:
            for key in sorted(names("frontmatter", "foreign-scopes") & self._fields.keys()):
                if self._fields[key] and self._fields[key] not in ("*", "**", "**/*", ["*"], ["**"], ["**/*"]):
                    yield Flaw(self._line(key), Harm.LIKELY, f"`{key}` does not scope a rule", _ALWAYS, "write `paths`")

    def _cut_by_comment(self) -> Iterator[Flaw]:
        for key in ("name", "description"):
            span, value = self._frontmatter.span_of(key), self._fields.get(key)
            written = self._document.quote(span) if span else ""
            kept = value if isinstance(value, str) else ""
            if span and written.startswith(kept) and re.match(r"\s*#\S", written[len(kept) :]):
                effect = f"the {key} is only `{kept}`" if kept else f"the {key} is empty"
                yield Flaw(span, Harm.LIKELY, "an unquoted `#` starts a comment", effect, "put the value in quotes")

    def _subagent(self) -> Iterator[Flaw]:
        fields = self._fields
        if defect := subagent_defect(fields):
            key, cause = defect
            harm = Harm.VOIDS if names("frontmatter", "subagent") & fields.keys() else Harm.SLIGHT
            yield Flaw(self._line(key), harm, cause, _DROPPED, "mend it" if fields.get(key) else "add one")
            return
        for key in _SKILL_TOOLS:
            if key in fields and "tools" not in fields:
                cause = f"a subagent has no `{key}`"
                yield Flaw(self._line(key), Harm.LIKELY, cause, "it gets every tool", "write `tools`")
        choices = FACTS["frontmatter"]["choices"]["memory"]
        if fields.get("memory") and fields["memory"] not in choices:
            cause, remedy = "`memory` names no scope", f"use one of {', '.join(choices)}"
            yield Flaw(self._line("memory"), Harm.LIKELY, cause, "the subagent has no memory", remedy)
        yield from self._misspelt_keys("subagent", *_SKILL_TOOLS)

    def _skill(self) -> Iterator[Flaw]:
        description, limit = self._fields.get("description"), FACTS["listing"]["max-description"]
        if isinstance(description, list | dict):
            effect = "the agent is told the first line of the body instead"
            yield Flaw(self._line("description"), Harm.BREAKS, "`description` is not text", effect, "put it in quotes")
        elif (length := len(f"{description}{self._fields.get('when_to_use') or ''}")) > limit:
            cause, effect = f"the description has {length:,} characters", f"Claude Code cuts it at {limit:,}"
            yield Flaw(self._line("description"), Harm.LIKELY, cause, effect, "shorten it")
        yield from self._misspelt_keys("skill")

    def _specification(self) -> Iterator[Flaw]:
        name, description = self._fields.get("name"), self._fields.get("description")
        folder = posixpath.basename(posixpath.dirname(self._document.path))
        if not description:
            effect = "the agent is told only its first line"
            yield Flaw(self._line("description"), Harm.SLIGHT, "the skill has no `description`", effect, "add one")
        if isinstance(name, str):
            if len(name) > 64 or name != name.lower() or not all(part.isalnum() for part in name.split("-")):
                remedy = "use up to 64 lower-case letters, digits and single hyphens"
                yield Flaw(self._line("name"), Harm.SLIGHT, f"`{name}` is no portable name", _SPEC, remedy)
            elif name != folder:
                cause = f"`{name}` is not the name of the skill's folder"
                yield Flaw(self._line("name"), Harm.SLIGHT, cause, _SPEC, f"write `{folder}`")
        for key, limit in (("description", 1024), ("compatibility", 500)):
            if (
                isinstance(text := self._fields.get(key), str)
                and limit < len(text) <= FACTS["listing"]["max-description"]
            ):
                yield Flaw(self._line(key), Harm.SLIGHT, f"`{key}` is over {limit:,} characters", _SPEC, "shorten it")

    def _misspelt_keys(self, table: str, *explained: str) -> Iterator[Flaw]:
        known = names("frontmatter", table)
        for key in sorted(self._fields.keys() - known - {*_OWN_KEYS, *explained}):
            if (meant := closest(key, known)) and meant not in self._fields:
                yield Flaw(
                    self._line(key), Harm.LIKELY, f"`{key}` is no known key", "it is ignored", f"write `{meant}`"
                )

    def _line(self, key: str) -> Span:
        span = self._frontmatter.span_of(key)
        return self._document.line_span(span.line if span else 1)
