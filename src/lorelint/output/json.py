"""The JSON report."""

from collections import Counter
from dataclasses import asdict
from typing import Any

from lorelint.engine.finding import Severity
from lorelint.engine.report import Alert, Report
from lorelint.output.escape import json_text
from lorelint.output.summary import fixable


def render(report: Report) -> str:
    return json_text({"version": 1, "findings": list(map(_finding, report.alerts)), "summary": _summary(report)})


def _summary(report: Report) -> dict[str, Any]:
    severities = Counter(alert.severity for alert in report.alerts)
    return {
        **{f"{severity}s": severities[severity] for severity in reversed(Severity)},
        "fixable": fixable(report),
        "files": len(report.files),
        "references": report.references,
        "by_rule": Counter(sorted(alert.rule.name for alert in report.alerts)),
        "crashes": report.crashes,
    }


def _finding(alert: Alert) -> dict[str, Any]:
    evidence = [
        {
            "message": item.message,
            "commit": item.commit,
            "path": item.span and item.span.path,
            "line": item.span and item.span.line,
        }
        for item in alert.evidence
    ]
    fix = alert.fix and {"description": alert.fix.description, **asdict(alert.fix.span), "text": alert.fix.text}
    return {
        "rule": alert.rule.name,
        "severity": str(alert.severity),
        **asdict(alert.span),
        "message": alert.message,
        "basis": alert.basis,
        "doubts": alert.doubts,
        "evidence": evidence,
        "fix": fix,
        "fingerprint": alert.fingerprint,
    }
