"""SARIF 2.1.0, as GitHub's code scanning reads it."""

import os
from typing import Any
from urllib.parse import quote

import sarif_om as om

from lorelint.engine.finding import Fix, Severity
from lorelint.engine.report import Alert, Report
from lorelint.engine.rule import Rule
from lorelint.output.escape import json_text, visible
from lorelint.output.manual import as_markdown
from lorelint.repo.snapshot import is_outside
from lorelint.text.source import Span
from lorelint.version import __version__

_SCHEMA = "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json"
_PRECISION = {Severity.ERROR: "very-high", Severity.WARNING: "high", Severity.NOTE: "medium"}
_LONGEST_DESCRIPTION = 1024
_MESSAGE_ESCAPES = str.maketrans({"{": "{{", "}": "}}", "[": "\\[", "]": "\\]", "\\": "\\\\"})


def render(report: Report) -> str:
    """Findings outside the project are left out: they are private, and match no file of the repository."""
    indexes = {rule.name: index for index, rule in enumerate(report.rules)}
    driver = om.ToolComponent(
        name="lorelint", version=__version__, semantic_version=__version__, rules=list(map(_rule, report.rules))
    )
    crashes = [om.Notification(_message(crash), level="error") for crash in report.crashes]
    run = om.Run(
        om.Tool(driver),
        column_kind="unicodeCodePoints",
        invocations=[om.Invocation(not crashes, tool_execution_notifications=crashes or None)],
        results=[
            _result(alert, indexes[alert.rule.name]) for alert in report.alerts if not is_outside(alert.span.path)
        ],
    )
    return json_text(_plain(om.SarifLog([run], "2.1.0", schema_uri=_SCHEMA)))


def _rule(rule: Rule) -> Any:
    description = " ".join(" ".join(rule.manual.split("\n\n")[:2]).split())
    return om.ReportingDescriptor(
        rule.name,
        short_description=om.MultiformatMessageString(rule.summary[:_LONGEST_DESCRIPTION]),
        full_description=om.MultiformatMessageString(description[:_LONGEST_DESCRIPTION]),
        help=om.MultiformatMessageString(rule.manual, markdown=as_markdown(rule)),
        default_configuration={"level": str(rule.severity)},
        properties={"tags": [rule.group], "precision": _PRECISION[rule.severity]},
    )


def _result(alert: Alert, rule_index: int) -> Any:
    lines = [_escaped(alert.message)]
    related: list[Any] = []
    for item in alert.evidence:
        lines.append(_escaped(item.message))
        if item.span and not is_outside(item.span.path):
            related.append(om.Location(id=len(related) + 1, physical_location=_place(item.span)))
            # Code scanning shows a related location only where the message links to it.
            lines[-1] += f" ([{_escaped(item.span.path)}:{item.span.line}]({len(related)}))"
    result = om.Result(
        om.Message(text="\n".join(lines)),
        rule_id=alert.rule.name,
        rule_index=rule_index,
        locations=[om.Location(physical_location=_place(alert.span))],
        related_locations=related or None,
        # GitHub's own key is left for its upload step to fill in.
        partial_fingerprints={"lorelint/v1": alert.fingerprint},
        fixes=[_fix(alert.fix)] if alert.fix and not is_outside(alert.fix.span.path) else None,
    )
    # Stated even where it equals the standard's default, which the rule's level would override.
    return _plain(result) | {"level": str(alert.severity)}


def _fix(fix: Fix) -> Any:
    replacement = om.Replacement(_region(fix.span), inserted_content=om.ArtifactContent(text=fix.text))
    return om.Fix([om.ArtifactChange(_file(fix.span), [replacement])], description=_message(fix.description))


def _place(span: Span) -> Any:
    return om.PhysicalLocation(artifact_location=_file(span), region=_region(span))


def _file(span: Span) -> Any:
    return om.ArtifactLocation(uri=quote(os.fsencode(span.path)))


def _region(span: Span) -> Any:
    return om.Region(start_line=span.line, start_column=span.column, end_line=span.end_line, end_column=span.end_column)


def _message(text: str) -> Any:
    return om.Message(text=_escaped(text))


def _escaped(text: str) -> str:
    """In a SARIF message, braces are placeholders and brackets are links."""
    return visible(text).translate(_MESSAGE_ESCAPES)


def _plain(value: Any) -> Any:
    """sarif-om's objects as JSON values, less the properties that have their defaults."""
    if isinstance(value, list):
        return list(map(_plain, value))
    if not hasattr(value, "__attrs_attrs__"):
        return value
    return {
        field.metadata["schema_property_name"]: _plain(item)
        for field in value.__attrs_attrs__
        if (item := getattr(value, field.name)) != _default(field)
    }


def _default(field: Any) -> Any:
    return field.default.factory() if hasattr(field.default, "factory") else field.default
