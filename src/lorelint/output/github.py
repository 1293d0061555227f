"""Workflow commands that GitHub Actions shows as annotations."""

from lorelint.engine.finding import Severity
from lorelint.engine.report import Alert, Report
from lorelint.output.escape import printable, visible
from lorelint.output.summary import summary_line
from lorelint.output.text import explanations

_COMMANDS = {Severity.ERROR: "error", Severity.WARNING: "warning", Severity.NOTE: "notice"}


def render(report: Report) -> str:
    return "\n".join([*map(_annotation, report.alerts), summary_line(report)])


def _annotation(alert: Alert) -> str:
    span = alert.span
    properties = {"title": f"lorelint ({alert.rule.name})", "file": span.path, "line": span.line}
    if span.line == span.end_line:  # the runner refuses columns otherwise
        properties |= {"col": span.column, "endColumn": span.end_column}
    properties["endLine"] = span.end_line
    settings = ",".join(f"{name}={_property(str(value))}" for name, value in properties.items())
    # The log shows the message alone, so it names the place too.
    lines = [f"{span.path}:{span.line}: {alert.message}", *explanations(alert)]
    message = "%0A".join(printable(line).replace("%", "%25") for line in lines)
    return f"::{_COMMANDS[alert.severity]} {settings}::{message}"


def _property(value: str) -> str:
    return visible(value).replace("%", "%25").replace(":", "%3A").replace(",", "%2C").replace("##[", "##\\[")
