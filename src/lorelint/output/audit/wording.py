"""The sentences and tables that every format of the audit shares."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from lorelint.audit.model import Audit, Budget, Section
from lorelint.engine.finding import Severity
from lorelint.engine.report import Alert
from lorelint.output.summary import counted

BUDGET = "What each file adds to the context of a session started at the project's root. Tokens are estimates."
FRESHNESS = (
    "The age of each file's lines, and the commits that have since touched the files it cites. Age alone is no fault."
)
AGE_COLUMNS = ("File", "Newest", "Median", "Oldest", "Files cited", "Commits")
INDEXES = "Memory indexes against the size at which the host cuts them"
SUBJECTS = "These load together and speak of one thing. They may well agree: judge them side by side."
FIXES = "Only where the right text is certain. Nothing has been changed; `lorelint --fix` applies them."

_TROUBLES = {
    "gone": ("dead reference", "dead references"),
    "contradictions": ("contradiction", "contradictions"),
    "unloaded": ("fault in loading", "faults in loading"),
    "stale": ("stale memory line", "stale memory lines"),
    "other": ("other fault", "other faults"),
}


@dataclass(frozen=True)
class Table:
    """The first column holds paths. Those named in `numeric` are set flush right."""

    caption: str
    header: tuple[str, ...]
    rows: Sequence[tuple[str, ...]]
    numeric: range


def headline(audit: Audit) -> str:
    report = audit.report
    faults = [alert for alert in report.alerts if alert.severity > Severity.NOTE]
    if not faults:
        return f"No faults in {counted(len(report.files), 'file')}" if report.files else "No files to audit"
    return f"{tally(faults)} in {len({alert.span.path for alert in faults}):,} of {counted(len(report.files), 'file')}"


def verdict(audit: Audit) -> str:
    """What is wrong, what it costs, and what can be done at once."""
    sentences = ["This audit is incomplete, because a rule crashed."] if audit.report.crashes else []
    if any(alert.rule.name == "secret" and alert.severity is Severity.ERROR for alert in audit.report.alerts):
        sentences.append("A credential is exposed: revoke it first.")
    troubles = [
        f"{number:,} {_TROUBLES[section.key][number > 1]}" for section in audit.sections if (number := faults(section))
    ]
    if troubles:
        sentences.append(f"Found {' and '.join(filter(None, [', '.join(troubles[:-1]), troubles[-1]]))}.")
    if dearest := max(audit.budgets, key=lambda budget: budget.tokens, default=None):
        sentences.append(f"{start_cost(dearest)}.")
    if number := sum(rewrite.fixes for rewrite in audit.rewrites):
        sentences.append(f"`lorelint --fix` can mend {counted(number, 'finding')}.")
    return " ".join(sentences)


def faults(section: Section) -> int:
    return sum(item.alert.severity > Severity.NOTE for item in section.items)


def tally(alerts: Iterable[Alert]) -> str:
    counts = Counter(alert.severity for alert in alerts)
    return ", ".join(counted(counts[severity], str(severity)) for severity in reversed(Severity) if counts[severity])


def provenance(audit: Audit) -> str:
    references = audit.report.references
    commit = [f"commit {audit.commit[:7]}"] if audit.commit else []
    checked = [f"{counted(references, 'reference')} checked"] if references else []
    return " · ".join([str(audit.day), *commit, *checked])


def start_cost(budget: Budget) -> str:
    if not budget.at_start:
        return f"{budget.host} loads none of these files at its start"
    rounded = round(budget.tokens, min(0, 2 - len(str(budget.tokens))))
    return f"{budget.host} loads about {counted(rounded, 'token')} at every start"


def age(days: int) -> str:
    if days < 60:
        return counted(days, "day") if days else "today"
    return counted(days // 30, "month") if days < 730 else counted(days // 365, "year")


def budget_tables(audit: Audit) -> Iterator[Table]:
    for budget in audit.budgets:
        rows = [
            ("  " * (cost.depth - 1) + "└ " * bool(cost.depth) + cost.path, f"{cost.lines:,}", f"{cost.tokens:,}", when)
            for costs, prefix in ((budget.at_start, "at start"), (budget.later, "later"), (budget.skipped, "never"))
            for cost in costs
            for when in [f"{prefix}: {cost.reason}"]
        ]
        yield Table(start_cost(budget), ("File", "Lines", "Tokens", "Loads"), rows, range(1, 3))
    if audit.indexes:
        rows = [
            (use.path, f"{use.lines:,} of {use.most_lines:,}", f"{use.characters:,} of {use.most_characters:,}", share)
            for use in audit.indexes
            for share in [f"{use.share:.0%}"]
        ]
        yield Table(INDEXES, ("Index", "Lines", "Characters", "Used"), rows, range(1, 4))


def freshness_table(audit: Audit) -> Table:
    rows = [
        (row.path, age(row.newest), age(row.median), age(row.oldest), f"{row.cited:,}", f"{row.commits:,}")
        for row in audit.ages
    ]
    return Table("", AGE_COLUMNS, rows, range(1, 6))
