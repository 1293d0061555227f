"""The line that closes a report."""

from collections import Counter

from lorelint.engine.finding import Severity
from lorelint.engine.report import Report


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def fixable(report: Report) -> int:
    return sum(alert.fix is not None for alert in report.alerts)


def shortfalls(report: Report) -> list[str]:
    """A line for each thing that the run could not check."""
    unchecked = (f"{item.span.path}: {item.reason}" if item.span else item.reason for item in report.unchecked)
    return [*dict.fromkeys(unchecked), *report.crashes]


def summary_line(report: Report) -> str:
    if not report.files and not report.alerts:
        return "No instruction or memory files found."
    counts = Counter(alert.severity for alert in report.alerts)
    found = ", ".join(counted(counts[severity], str(severity)) for severity in reversed(Severity) if counts[severity])
    references = f" ({counted(report.references, 'reference')} checked)" if report.references else ""
    fixes = f" {number:,} can be fixed with --fix." if (number := fixable(report)) else ""
    return f"{found or 'No findings'} in {counted(len(report.files), 'file')}{references}.{fixes}"
