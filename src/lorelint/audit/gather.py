"""Gathers an audit from a workspace."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from lorelint.analysis.directives.reader import Directives
from lorelint.audit.context import ages, budgets, index_sizes
from lorelint.audit.model import Audit, Subject
from lorelint.audit.sections import quote, sections
from lorelint.engine.finding import Severity, Unchecked
from lorelint.engine.report import Report
from lorelint.repo.git import GitError
from lorelint.text.secrets import mask_secrets
from lorelint.workspace.fixing import Rewrite, plan_fixes
from lorelint.workspace.workspace import Workspace


def gather(workspace: Workspace, *, shareable: bool) -> Audit:
    """A `shareable` audit has no word from or about a personal file. The budget is always the whole project's."""
    report, project = workspace.report(), workspace.project
    history = project.model.history
    narrow = Report.shareable if shareable else lambda whole: whole
    # It holds the personal files of the whole project, also where a PATH narrows the report.
    personal = report.personal if shareable else frozenset()
    documents = [doc for doc in project.documents if doc.path not in personal and workspace.covers(doc.path)]
    try:
        freshness = ages(project, documents)
    except GitError as error:
        freshness, failure = [], Unchecked(mask_secrets(f"freshness was not measured: {error}"))
        report = replace(report, unchecked=(*report.unchecked, failure))
    report = narrow(report)
    has_history = history is not None and not any(item.subject or not item.span for item in report.unchecked)
    read = set(report.files) - {item.span.path for item in report.unchecked if item.span and not item.subject}
    return Audit(
        project=project.snapshot.root.name,
        commit=history.head if history else None,
        day=project.today,
        report=report,
        is_shareable=shareable,
        has_user_files=bool(project.snapshot.reach),
        files_left_out=len({document.path for document in project.model.files} - personal - read),
        passed_over=tuple(filter(workspace.covers, sorted({doc.path for doc in project.model.passed_over} - personal))),
        sections=tuple(sections(project, report, workspace.rules.values(), has_history)),
        budgets=tuple(budgets(project, shareable)),
        indexes=index_sizes(project, documents),
        ages=tuple(freshness),
        subjects=tuple(sorted(_subjects(workspace, personal), key=_weight)),
        rewrites=tuple(_rewrites(workspace, narrow)) if any(alert.fix for alert in report.alerts) else (),
    )


def _rewrites(workspace: Workspace, narrow: Callable[[Report], Report]) -> list[Rewrite]:
    """What `--fix` does. Unlike the audit, it does not look at notes unless it is told to."""
    if workspace.options.min_severity is Severity.NOTE:
        workspace = Workspace(workspace.environment, replace(workspace.options, min_severity=None))
    return plan_fixes(workspace, workspace.report(), lambda report: narrow(report).alerts)


def _subjects(workspace: Workspace, personal: frozenset[str]) -> Iterator[Subject]:
    project = workspace.project
    for topic in project.model.get(Directives).topics:
        spans = {(d.span.path, d.span.line): d.span for d in topic.directives if d.span.path not in personal}
        if len(spans) > 1 and any(workspace.covers(path) for path, _ in spans):
            yield Subject(mask_secrets(topic.subject), tuple(quote(project, span) for span in spans.values()))


def _weight(subject: Subject) -> tuple[int, int]:
    """Those that are spread over most files come first, since nobody has read them together."""
    return -len({line.path for line in subject.quotes}), -len(subject.quotes)
