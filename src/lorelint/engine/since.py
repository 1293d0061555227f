"""Tells the findings that a change introduced from those that were there before it."""

from collections import defaultdict
from dataclasses import replace

from lorelint.engine.report import Alert, Report


def introduced(new: Report, old: Report) -> Report:
    """The new report, less the findings that the old one has at the same severity or a higher one."""
    before: dict[tuple[str, str, str], Alert] = {}
    for alert in sorted(old.alerts, key=lambda alert: alert.severity):
        before[alert.identity] = alert
    vanished: dict[tuple[str, str], list[Alert]] = defaultdict(list)
    for identity in sorted(before.keys() - {alert.identity for alert in new.alerts}):
        vanished[before[identity].rule.name, before[identity].subject].append(before[identity])

    # A finding that left one file and turned up in another went with its line, or with its file.
    renamed = set(new.files) ^ set(old.files)
    for alert in new.alerts:
        candidates = vanished[alert.rule.name, alert.subject] if alert.identity not in before else []
        for former in candidates:
            if former.excerpt.strip() == alert.excerpt.strip() or {former.span.path, alert.span.path} <= renamed:
                before[alert.identity] = former
                candidates.remove(former)
                break
    alerts = (a for a in new.alerts if a.identity not in before or before[a.identity].severity < a.severity)

    # A mention that led nowhere before the change is not the change's, whatever its history would say.
    dead = {(item.span.path, item.subject) for item in old.unchecked if item.span and item.subject}
    unchecked = [item for item in new.unchecked if not (item.span and (item.span.path, item.subject) in dead)]
    unchecked += [item for item in old.unchecked if item.span is None and item not in unchecked]
    crashes = tuple(dict.fromkeys((*new.crashes, *old.crashes)))
    return replace(new, alerts=tuple(alerts), unchecked=tuple(unchecked), crashes=crashes)
