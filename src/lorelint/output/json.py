"""The JSON report."""

import json
from dataclasses import asdict
from typing import Any

from lorelint.engine.report import Alert, Report


def render(report: Report) -> str:
    return json.dumps({"version": 1, "findings": list(map(_finding, report.alerts)), "summary": {}}, indent=2)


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
        "evidence": evidence,
        "fix": fix,
        "fingerprint": alert.fingerprint,
    }
