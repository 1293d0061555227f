"""SARIF 2.1.0, as GitHub's code scanning reads it."""

import os
from dataclasses import replace
from itertools import groupby
from typing import Any
from urllib.parse import quote

import sarif_om as om

from lorelint.engine.alerts import merge_by_cause
from lorelint.engine.finding import Fix, Severity
from lorelint.engine.report import Alert, Report
from lorelint.engine.rule import Rule
from lorelint.output.escape import json_text, visible
from lorelint.output.manual import as_markdown
from lorelint.output.summary import shortfalls, unproven
from lorelint.text.source import Span
from lorelint.version import __version__

_SCHEMA = "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json"
_PRECISION = {Severity.ERROR: "very-high", Severity.WARNING: "high", Severity.NOTE: "medium"}
_LONGEST_DESCRIPTION = 1024
_MESSAGE_ESCAPES = str.maketrans({"{": "{{", "}": "}}", "[": "\\[", "]": "\\]", "\\": "\\\\"})


def render(report: Report) -> str:
    report = report.shareable()
    # Code scanning keeps one alert for each fingerprint.
    alerts = merge_by_cause(replace(alert, cause=alert.fingerprint) for alert in report.alerts)
    indexes = {rule.name: index for index, rule in enumerate(report.rules)}
    driver = om.ToolComponent(
        name="lorelint", version=__version__, semantic_version=__version__, rules=list(map(_rule, report.rules))
    )
    notifications = [
        om.Notification(_message(line), level="error", locations=span and [_location(span)])
        for line, span in shortfalls(report).items()
    ]
    if report.unproven:
        notifications.append(om.Notification(_message(unproven(report)), level="note"))
    run = om.Run(
        om.Tool(driver),
        column_kind="unicodeCodePoints",
        invocations=[om.Invocation(report.is_complete, tool_execution_notifications=notifications or None)],
        results=[_result(alert, indexes[alert.rule.name]) for alert in alerts],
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
        if item.span:
            related.append(_location(item.span, id=len(related) + 1))
            # Code scanning shows a related location only where the message links to it.
            lines[-1] += f" ([{_escaped(item.span.path)}:{item.span.line}]({len(related)}))"
    result = om.Result(
        om.Message(text="\n".join(lines)),
        rule_id=alert.rule.name,
        rule_index=rule_index,
        locations=[_location(alert.span)],
        related_locations=related or None,
        # GitHub's own key is left for its upload step to fill in.
        partial_fingerprints={"lorelint/v1": alert.fingerprint},
        fixes=alert.fix and [_fix(alert.fix)],
    )
    # Stated even where it equals the standard's default, which the rule's level would override.
    return _plain(result) | {"level": str(alert.severity)}


def _fix(fix: Fix) -> Any:
    changes = []
    for path, edits in groupby(sorted(fix.edits), lambda edit: edit.span.path):
        replacements = [om.Replacement(_region(edit.span), om.ArtifactContent(text=edit.text)) for edit in edits]
        changes.append(om.ArtifactChange(_file(path), replacements))
    return om.Fix(changes, description=_message(fix.description))


def _location(span: Span, **more: int) -> Any:
    place = om.PhysicalLocation(artifact_location=_file(span.path), region=_region(span))
    return om.Location(physical_location=place, **more)


def _file(path: str) -> Any:
    return om.ArtifactLocation(uri=quote(os.fsencode(path)))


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
