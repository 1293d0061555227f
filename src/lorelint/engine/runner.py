"""Runs the selected rules and decides which of their findings are reported, and how loudly."""

import hashlib
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import lru_cache

from lorelint.engine.finding import Finding, Severity
from lorelint.engine.project import Project
from lorelint.engine.report import Alert, Report
from lorelint.engine.rule import Rule
from lorelint.engine.settings import Settings
from lorelint.engine.suppression import Ignore, inline_ignores
from lorelint.repo.globs import path_matcher
from lorelint.text.secrets import mask_secrets
from lorelint.text.source import Span


def run(project: Project, rules: Mapping[str, Rule], settings: Settings, baseline: Iterable[Ignore] = ()) -> Report:
    return _Run(project, rules, settings, baseline).report()


class _Run:
    def __init__(
        self, project: Project, rules: Mapping[str, Rule], settings: Settings, baseline: Iterable[Ignore]
    ) -> None:
        self._project = project
        self._rules = rules
        self._settings = settings
        self._findings: dict[str, list[Finding]] = {}
        self._crashes: dict[str, str] = {}
        self._excluded = path_matcher(settings.exclude)
        self._per_file = [(path_matcher([pattern]), names) for pattern, names in settings.per_file_ignores.items()]
        self._masked = lru_cache(maxsize=64)(mask_secrets)
        self._ignores: dict[tuple[str, str, int | str | None], list[Ignore]] = defaultdict(list)
        self._used: set[Ignore] = set()
        for ignore in (*(ignore for doc in project.documents for ignore in inline_ignores(doc)), *baseline):
            self._ignores[ignore.rule, ignore.path, ignore.line or ignore.fingerprint].append(ignore)

    def report(self) -> Report:
        settings = self._settings
        selected = [rule for rule in self._rules.values() if settings.selects(rule.name)]
        audible = [
            rule for rule in selected if settings.severities.get(rule.name, rule.severity) >= settings.min_severity
        ]
        alerts = [alert for rule in audible if not rule.runs_last for alert in self._alerts(rule)]
        judged = {rule.name for rule in audible if not rule.runs_last} - self._crashes.keys()
        self._project.unused_ignores = [
            ignore
            for ignores in self._ignores.values()
            for ignore in ignores
            if ignore not in self._used and (ignore.rule in judged or ignore.rule not in self._rules)
        ]
        alerts += [alert for rule in audible if rule.runs_last for alert in self._alerts(rule)]
        ignored = self._project.ignored({alert.span.path for alert in alerts})
        alerts = [
            replace(alert, severity=min(alert.severity, Severity.WARNING)) if alert.span.path in ignored else alert
            for alert in sorted(alerts, key=lambda alert: (alert.span, alert.rule.name))
        ]
        return Report(
            tuple(alert for alert in alerts if alert.severity >= settings.min_severity),
            tuple(selected),
            tuple(document.path for document in self._project.kinds),
            self._project.references.checked,
            tuple(self._crashes.values()),
        )

    def _check(self, rule: Rule) -> list[Finding]:
        if rule.name not in self._findings:
            options = {
                name.replace("-", "_"): value for name, value in self._settings.options.get(rule.name, {}).items()
            }
            try:
                found = {(finding.span, finding.message): finding for finding in rule.check(self._project, **options)}
                self._findings[rule.name] = sorted(found.values(), key=lambda finding: finding.span)
            except (Exception, SystemExit) as error:
                self._findings[rule.name] = []
                self._crashes[rule.name] = mask_secrets(
                    f"the rule `{rule.name}` crashed: {type(error).__name__}: {error}"
                )
        return self._findings[rule.name]

    def _alerts(self, rule: Rule) -> list[Alert]:
        findings = self._check(rule)
        # A more specific rule speaks for its span even when it is not selected.
        taken: dict[tuple[str, int], list[Span]] = defaultdict(list)
        for other in self._rules.values():
            for finding in self._check(other) if findings and rule.name in other.supersedes else ():
                taken[finding.span.path, finding.span.line].append(finding.span)
        repeats: Counter[tuple[str, str]] = Counter()
        alerts = [
            self._alert(rule, finding, repeats)
            for finding in findings
            if not any(map(finding.span.overlaps, taken.get((finding.span.path, finding.span.line), ())))
        ]
        return [alert for alert in alerts if not self._is_accepted(alert)]

    def _alert(self, rule: Rule, finding: Finding, repeats: Counter[tuple[str, str]]) -> Alert:
        span = finding.span
        document = self._project.document(span.path)
        line = document.lines[span.line - 1] if document and span.line <= len(document.lines) else ""
        # In UTF-16 a secret cannot be recognised, but can still be read.
        line = "" if line.count("\0") * 3 > len(line) else line
        excerpt = self._masked(line)
        columns = slice(span.column - 1, span.end_column - 1 if span.end_line == span.line else None)

        def masked(text: str) -> str:
            # Quoted alone, a part of a secret no longer looks like one.
            return mask_secrets(text).replace(line[columns], excerpt[columns])

        subject = excerpt[columns].strip() if finding.subject is None else masked(finding.subject)
        repeats[span.path, subject] += 1
        identity = "\0".join((rule.name, span.path, subject, str(repeats[span.path, subject])))
        severity = min(finding.severity, rule.severity)
        if (configured := self._settings.severities.get(rule.name)) is not None:
            # Configuration moves the rule's ceiling. Weaker evidence is never raised with it.
            severity = configured if severity == rule.severity else min(severity, configured)
        return Alert(
            rule,
            severity,
            span,
            masked(finding.message),
            tuple(replace(item, message=masked(item.message)) for item in finding.evidence),
            finding.fix if finding.fix and masked(finding.fix.text) == finding.fix.text else None,
            subject,
            hashlib.sha256(identity.encode(errors="replace")).hexdigest()[:16],
            excerpt,
        )

    def _is_accepted(self, alert: Alert) -> bool:
        path, name = alert.span.path, alert.rule.name
        marks = (None, alert.span.line, alert.fingerprint)
        ignores = [ignore for mark in marks for ignore in self._ignores.get((name, path, mark), ())]
        self._used.update(ignores)
        return (
            bool(ignores)
            or self._excluded(path)
            or any(name in names and matches(path) for matches, names in self._per_file)
        )
