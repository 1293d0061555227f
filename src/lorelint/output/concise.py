"""One line for each finding, as editors and `grep` like them."""

from lorelint.engine.report import Report
from lorelint.output.escape import printable
from lorelint.output.summary import shortfalls, summary_line


def render(report: Report) -> str:
    lines = [
        f"{alert.span.path}:{alert.span.line}:{alert.span.column}: {alert.severity}[{alert.rule.name}]: {alert.message}"
        for alert in report.alerts
    ]
    lines += [f"incomplete: {line}" for line in shortfalls(report)]
    return "\n".join([*map(printable, lines), summary_line(report)])
