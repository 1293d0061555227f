"""Turns the fixes of findings into new file contents, and writes them."""

import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cache
from itertools import accumulate
from pathlib import Path

from lorelint.engine.atomic import write_atomically
from lorelint.engine.finding import Fix
from lorelint.engine.project import Project
from lorelint.engine.report import Alert, Report
from lorelint.errors import LorelintError
from lorelint.text.document import Document
from lorelint.text.evidence import Evidence
from lorelint.text.secrets import mask_secrets
from lorelint.text.source import Span

_BOM = "\ufeff"


@dataclass(frozen=True)
class Rewrite:
    path: str
    before: bytes
    after: bytes
    fixes: tuple[Fix, ...]


def without_refused_fixes(project: Project, report: Report) -> Report:
    """The report with each fix that must not be applied turned into advice."""
    file_refusal = cache(lambda path: _file_refusal(project.document(path)))

    def refusal(span: Span) -> str | None:
        source = project.loading.engram.source_of(span)
        return f"Engram generated this from {mask_secrets(source)}" if source else file_refusal(span.path)

    def vetted(alert: Alert) -> Alert:
        if alert.fix is None or not (reason := refusal(alert.fix.span)):
            return alert
        advice = Evidence(f"{alert.fix.description} (not with --fix: {reason})")
        return replace(alert, fix=None, evidence=(*alert.evidence, advice))

    return replace(report, alerts=tuple(map(vetted, report.alerts)))


def _file_refusal(document: Document | None) -> str | None:
    if document is None:
        return "the file cannot be read"
    if ".git" in document.path.lower().split("/"):
        return "the file belongs to git"
    if ".engram" in document.path.split("/"):
        return "Engram withholds an edited memory until `engram rehash`"
    if document.too_large:
        return "the file is too large"
    if b"\0" in document.data or document.data.decode(errors="replace").encode() != document.data:
        return "the file is not UTF-8"
    return None


def plan_rewrites(project: Project, alerts: Iterable[Alert]) -> list[Rewrite]:
    """What --fix would do for the alerts of a report that `without_refused_fixes` has seen."""
    by_file: dict[Document, list[Fix]] = defaultdict(list)
    for fix in (alert.fix for alert in alerts if alert.fix):
        if document := project.document(fix.span.path):
            by_file[document].append(fix)
    rewrites = (rewrite(document.path, document.data, fixes) for document, fixes in by_file.items())
    return sorted((item for item in rewrites if item.after != item.before), key=lambda item: item.path)


def rewrite(path: str, data: bytes, fixes: Iterable[Fix]) -> Rewrite:
    """Applies the fixes to UTF-8 `data`. Of two that overlap the later waits; inserts at one place keep their order."""
    text = data.decode()
    parts = re.split(r"(\r\n|\r|\n)", text.removeprefix(_BOM))
    lines, ends = parts[::2], parts[1::2]
    starts = list(accumulate(map(len, parts), initial=int(text.startswith(_BOM))))[::2]

    def offset(line: int, column: int) -> int:
        if line > len(lines):
            return len(text)
        return starts[line - 1] + min(column - 1, len(lines[line - 1]))

    pieces, applied, done = [], [], 0
    for fix in sorted({(fix.span, fix.text): fix for fix in fixes}.values(), key=lambda fix: fix.span):
        span = fix.span
        start, end = offset(span.line, span.column), offset(span.end_line, span.end_column)
        if done <= start <= end:
            line_end = ends[min(span.line, len(ends)) - 1] if ends else "\n"
            pieces += [text[done:start], fix.text.replace("\n", line_end)]
            applied.append(fix)
            done = end
    after = "".join([*pieces, text[done:]])
    return Rewrite(path, data, after.encode(errors="surrogateescape"), tuple(applied))


def write_rewrite(project: Project, change: Rewrite) -> None:
    file = Path(project.snapshot.absolute(change.path))
    if not file.is_file() or file.read_bytes() != change.before:
        raise LorelintError(f"{change.path} was not fixed: it changed during the run, or is not checked out")
    write_atomically(file, change.after)
