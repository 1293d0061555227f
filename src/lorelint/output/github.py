"""Workflow commands that GitHub Actions shows as annotations."""

from lorelint.engine.finding import Severity
from lorelint.engine.report import Report
from lorelint.output.escape import printable, visible
from lorelint.output.summary import shortfalls, summary_line
from lorelint.output.text import explanations
from lorelint.text.source import Span

_COMMANDS = {Severity.ERROR: "error", Severity.WARNING: "warning", Severity.NOTE: "notice"}


def render(report: Report) -> str:
    # These come first, since GitHub shows only ten errors.
    annotations = [_annotation("error", "incomplete", span, [line]) for line, span in shortfalls(report).items()]
    for alert in report.alerts:
        # The log shows the message alone, so it names the place too.
        lines = [f"{alert.span.path}:{alert.span.line}: {alert.message}", *explanations(alert)]
        annotations.append(_annotation(_COMMANDS[alert.severity], alert.rule.name, alert.span, lines))
    return "\n".join([*annotations, summary_line(report)])


def _annotation(command: str, title: str, span: Span | None, lines: list[str]) -> str:
    properties: dict[str, object] = {"title": f"lorelint ({title})"}
    if span:
        # The runner refuses columns on a span of several lines.
        columns = {"col": span.column, "endColumn": span.end_column} if span.line == span.end_line else {}
        properties |= {"file": span.path, "line": span.line, **columns, "endLine": span.end_line}
    settings = ",".join(f"{name}={_property(str(value))}" for name, value in properties.items())
    message = "%0A".join(printable(line).replace("%", "%25") for line in lines)
    return f"::{command} {settings}::{message}"


def _property(value: str) -> str:
    return visible(value).replace("%", "%25").replace(":", "%3A").replace(",", "%2C").replace("##[", "##\\[")
