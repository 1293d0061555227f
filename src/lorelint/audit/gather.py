"""Gathers an audit from a project and its report."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cache

from lorelint.analysis.directives.reader import Directives
from lorelint.audit.context import ages, budgets, index_uses
from lorelint.audit.model import Audit, Item, Quote, Section, Subject
from lorelint.engine.finding import Severity
from lorelint.engine.project import Project
from lorelint.engine.report import Alert, Report
from lorelint.text.secrets import mask_secrets
from lorelint.text.source import Span
from lorelint.workspace.fixing import plan_fixes
from lorelint.workspace.workspace import Workspace

# Each section with the rules, or whole groups of rules, that it holds. A rule's name counts before its group.
_SECTIONS = {
    "gone": ("Dead references", ("references", "dead-index-entry", "missing-hook-script")),
    "contradictions": ("Contradictions", ("contradiction", "contradicts-repo")),
    "unloaded": ("Text that never loads", ("imports", "loading", "schema", "oversize-index", "orphan-memory")),
    "stale": ("Stale memory", ("stale-memory", "expired-date", "engram-drift")),
    "other": ("Other faults", ()),
    "advice": ("Dated prompting and other advice", ()),
}
_SECTION_OF = {member: key for key, (_, members) in _SECTIONS.items() for member in members}
_MOST_LINES, _LONGEST_MARK, _CONTEXT = 4, 300, 110

_Quoter = Callable[[Span], Quote]


def gather(workspace: Workspace, report: Report) -> Audit:
    """The budget is always that of the whole project."""
    project, covers = workspace.project, workspace.covers
    commit = project.model.history.head if project.model.history else None
    caveats = list(report.notices)
    if not project.snapshot.reach:
        caveats.append("Auto memory and your own files were not read. Add --user.")
    quote = _quoter(project)
    items: dict[str, list[Item]] = {key: [] for key in _SECTIONS}
    notes = Counter(alert.rule.name for alert in report.alerts if alert.severity is Severity.NOTE)

    def rank(alert: Alert) -> tuple[int, int, str]:
        """Notes go rule by rule, the rarest first, so that a hundred of one kind do not bury the rest."""
        name = alert.rule.name if alert.severity is Severity.NOTE else ""
        return -alert.severity, notes[name], name

    for alert in sorted(report.alerts, key=rank):
        key = _section_of(alert)
        other = next((item.span for item in alert.evidence if item.span), None) if key == "contradictions" else None
        # The other side is shown in full, so the evidence need not repeat it.
        evidence = tuple(item for item in alert.evidence if not other or item.span != other)
        items[key].append(Item(replace(alert, evidence=evidence), quote(alert.span), quote(other) if other else None))
    return Audit(
        project=project.snapshot.root.name,
        commit=commit,
        day=project.today,
        report=report,
        sections=tuple(Section(key, _SECTIONS[key][0], tuple(found)) for key, found in items.items()),
        budgets=tuple(budgets(project)),
        indexes=tuple(use for use in index_uses(project) if covers(use.path)),
        ages=tuple(ages(project, [document for document in project.documents if covers(document.path)])),
        subjects=tuple(sorted(_subjects(project, covers, quote), key=_weight)),
        rewrites=tuple(
            plan_fixes(workspace, report, lambda now: (a for a in now.alerts if a.severity > Severity.NOTE))
        ),
        caveats=tuple(map(mask_secrets, (*report.crashes, *caveats))),
    )


def _section_of(alert: Alert) -> str:
    rule, is_note = alert.rule, alert.severity is Severity.NOTE
    if rule.name == "oversize-instructions" and not is_note:
        return "unloaded"
    return _SECTION_OF.get(rule.name) or _SECTION_OF.get(rule.group) or ("advice" if is_note else "other")


def _subjects(project: Project, covers: Callable[[str], bool], quote: _Quoter) -> Iterator[Subject]:
    for topic in project.model.get(Directives).topics:
        spans = {(directive.span.path, directive.span.line): directive.span for directive in topic.directives}
        if len(spans) > 1 and any(covers(path) for path, _ in spans):
            yield Subject(mask_secrets(topic.subject), tuple(map(quote, spans.values())))


def _weight(subject: Subject) -> tuple[int, int]:
    """Those that are spread over most files come first, since nobody has read them together."""
    return -len({quote.path for quote in subject.quotes}), -len(subject.quotes)


def _quoter(project: Project) -> _Quoter:
    @cache
    def masked(path: str, line: int) -> str:
        document = project.document(path)
        return mask_secrets(document.lines[line - 1]) if document and line <= len(document.lines) else ""

    def quote(span: Span) -> Quote:
        is_whole_file = (span.end_line, span.end_column) == (1, 1)
        numbers = range(0) if is_whole_file else range(span.line, span.end_line + 1)[:_MOST_LINES]
        lines = [masked(span.path, number) for number in numbers]
        text = " ".join(lines)
        start, end = span.column - 1, len(text)
        if span.end_line in numbers:
            end -= max(0, len(lines[-1]) - span.end_column + 1)
        end = min(end, start + _LONGEST_MARK)
        before = "…" * (start > _CONTEXT) + text[max(0, start - _CONTEXT) : start].lstrip()
        after = text[end : end + _CONTEXT].rstrip() + "…" * (len(text) > end + _CONTEXT)
        return Quote(span.path, span.line, before, text[start:end], after)

    return quote
