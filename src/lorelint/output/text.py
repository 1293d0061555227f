"""The annotated report that a person reads."""

from collections.abc import Hashable, Iterable, Iterator
from typing import Protocol

import click

from lorelint.engine.finding import Severity
from lorelint.engine.report import Alert, Report
from lorelint.output.escape import printable
from lorelint.output.excerpt import underlined
from lorelint.output.summary import summary_line

_COLOURS = {Severity.ERROR: "red", Severity.WARNING: "yellow", Severity.NOTE: "cyan"}
_SMALLEST_GROUP = 3


class _Paint(Protocol):
    def __call__(self, text: str, fg: str | None = None) -> str: ...


def render(report: Report, colour: bool = False) -> str:
    def paint(text: str, fg: str | None = None) -> str:
        return click.style(text, fg=fg, bold=True) if colour else text

    blocks = ["\n".join(_block(group, paint)) for group in _groups(report.alerts)]
    return "\n\n".join([*blocks, paint(summary_line(report))])


def explanations(alert: Alert) -> Iterator[str]:
    """The evidence and the fix, a line each, not yet escaped."""
    for item in alert.evidence:
        place = f"{item.span.path}:{item.span.line}" if item.span else ""
        yield item.message if place in item.message else f"{item.message} ({place})"
    if alert.fix:
        yield f"fix: {alert.fix.description} (--fix)"


def _breaking_commit(alert: Alert) -> str | None:
    return next((item.commit for item in reversed(alert.evidence) if item.commit), None)


def _groups(alerts: Iterable[Alert]) -> list[list[Alert]]:
    """Findings of one rule and file that one commit caused go together, unless they need another place shown."""
    by_cause: dict[Hashable, list[Alert]] = {}
    for number, alert in enumerate(alerts):
        commit = None if any(item.span for item in alert.evidence) else _breaking_commit(alert)
        by_cause.setdefault((alert.span.path, alert.rule.name, alert.severity, commit or number), []).append(alert)
    groups = []
    for group in by_cause.values():
        groups += [group] if len(group) >= _SMALLEST_GROUP else [[alert] for alert in group]
    return sorted(groups, key=lambda group: group[0].span)


def _block(group: list[Alert], paint: _Paint) -> Iterator[str]:
    alert, *others = group
    span, colour = alert.span, _COLOURS[alert.severity]
    number = f"{span.line:>2}"
    margin = " " * len(number)
    yield paint(f"{alert.severity}[{alert.rule.name}]", colour) + paint(printable(f": {alert.message}"))
    yield margin + paint("-->", "blue") + printable(f" {span.path}:{span.line}:{span.column}")
    # A finding about a whole file has nothing to underline.
    if alert.excerpt.strip() and (span.end_line, span.end_column) != (1, 1):
        end = span.end_column - 1 if span.end_line == span.line else len(alert.excerpt)
        line, carets = underlined(alert.excerpt, span.column - 1, end)
        yield paint(f"{margin} |", "blue")
        yield f"{paint(f'{number} |', 'blue')} {line}"
        yield f"{paint(f'{margin} |', 'blue')} {paint(carets, colour)}"
    bullet = paint(f"{margin} =", "blue")
    for explanation in explanations(alert):
        yield f"{bullet} {printable(explanation)}"
    if others:
        yield f"{bullet} {len(others)} more in this file trace to {(_breaking_commit(alert) or '')[:7]}:"
    for other in others:
        fix = f"; fix: {other.fix.description}" if other.fix else ""
        place = paint(f"{other.span.line:>4}:{other.span.column:<3}", "blue")
        yield f"{margin}  {place} {printable(other.message + fix)}"
