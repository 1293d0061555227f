"""The `paths` patterns that match no file."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from lorelint.hosts.claude_code.rule_paths import files_in_scope, lines_of, scope_lines, written_patterns
from lorelint.hosts.host import Found
from lorelint.hosts.imports import GlobDefect
from lorelint.hosts.wildcards import limit_exceeded
from lorelint.limits import OverLimitError
from lorelint.repo.snapshot import Snapshot, is_outside
from lorelint.text.document import Document
from lorelint.text.source import Span

_FORMS = {
    GlobDefect.DOT_SLASH: r"^\./",
    GlobDefect.OUTSIDE: r"^(?:\.\./|~/|[A-Za-z]:[/\\]|/(?:Users|home|root|tmp)/)",
    GlobDefect.BACKSLASH: r"\\[\w*]",
    GlobDefect.UNQUOTED_LIST: r"^\[.*[*/.].*\]$",
    GlobDefect.SEPARATOR: r"\n|\*[^\s;,]*[;\s]|[;\s][^\s;,]*\*",
    GlobDefect.EXTENDED: r"\{\w+\.\.\w+\}|[@+!?]\(.*\)|\(\w+\|",
}


@dataclass(frozen=True)
class IdleGlob:
    """A pattern that matches none of the project's files. With a `defect`, that is the fault of its form."""

    span: Span
    written: str
    folder: str
    """Where the pattern starts."""
    defect: GlobDefect | None
    correction: str | None
    is_only_hope: bool
    """Whether no other pattern of the file matches either."""

    def matches(self, files: Iterable[str]) -> Iterator[str]:
        return _matches(self.written, self.folder, files)


def idle_globs(found: Found, snapshot: Snapshot) -> Iterator[IdleGlob]:
    document, folder = found.document, found.scope.folder
    patterns = list(dict.fromkeys(written_patterns(document))) if scope_lines(document) else []
    positive = [pattern for pattern in patterns if not pattern.startswith("!")]
    idle = [pattern for pattern in positive or patterns[:1] if not any(_matches(pattern, folder, snapshot.files))]
    for pattern in idle:
        defect, correction = _defect(pattern, folder, snapshot)
        # A personal rule serves other projects too.
        if (defect or not is_outside(found.path)) and not limit_exceeded(pattern):
            yield IdleGlob(
                pattern_span(document, pattern), pattern, folder, defect, correction, len(idle) >= len(positive)
            )


def _matches(pattern: str, folder: str, files: Iterable[str]) -> Iterator[str]:
    try:
        return files_in_scope(tuple(lines_of(pattern)), folder, files)
    except OverLimitError:
        return iter(())


def _defect(pattern: str, folder: str, snapshot: Snapshot) -> tuple[GlobDefect | None, str | None]:
    if pattern.startswith("!"):
        return GlobDefect.LONE_NEGATION, None
    if pattern.startswith(snapshot.absolute("") + "/"):
        return GlobDefect.OUTSIDE, None
    outside_braces = re.sub(r", +", ",", pattern[:300])
    defect = next((defect for defect, form in _FORMS.items() if re.search(form, outside_braces)), None)
    if defect is GlobDefect.DOT_SLASH:
        # The pattern must stay tied to the top folder, and stay valid YAML even without quotes.
        rest = re.sub(r"^(?:\./)+", "", pattern)
        return defect, rest if "/" in rest.removesuffix("/**").rstrip("/") and re.match(r"[\w.]", rest) else f"/{rest}"
    guesses = {GlobDefect.BRACKETS: re.sub(r"(?<!\\)[\[\]]", r"\\\g<0>", pattern)}
    guesses[GlobDefect.WRONG_BASE] = pattern.removeprefix(f"{folder}/")
    for slip, guess in guesses.items():
        if defect is None and guess != pattern and any(_matches(guess, folder, snapshot.files)):
            return slip, guess
    return defect, None


def pattern_span(document: Document, pattern: str) -> Span:
    frontmatter = document.frontmatter
    value = frontmatter.span_of("paths") if frontmatter else None
    if frontmatter is None or value is None:
        return document.line_span(1)
    first, start = pattern.partition("\n")[0], document.offset_of(value.line, value.column)
    for spelling in (first, first.replace("\\", "\\\\")):
        whole = re.compile(rf"""(?<![^\s"',\[]){re.escape(spelling)}(?![^\s"',\]])""")
        if match := whole.search(document.text, start, frontmatter.body_start):
            return document.span(*match.span())
    return document.line_span(value.line)
