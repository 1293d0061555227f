from collections.abc import Iterator

from lorelint import Evidence, Finding, Kind, Project, Severity, rule
from lorelint.analysis.memory.deadlines import deadlines


@rule("expired-date", Severity.WARNING, section="memory")
def expired_date(project: Project) -> Iterator[Finding]:
    """A deadline or freeze is still written as open, and its date has passed.

    The agent goes on holding back for a freeze that is over. Records of what happened when are left
    alone. A date such as 03/04/2026 gets a warning once both of its readings have passed, and a note
    before that. A date without a year means the first such day after git says it was written.

    Example:
        Merges are frozen until 2024-05-10.

    Source: Claude Code 2.1.358 tells the model to write absolute dates into memory, and never revisits them.
    """
    documents = project.documents_of(Kind.MEMORY, Kind.MEMORY_INDEX, Kind.INSTRUCTIONS, Kind.RULE)
    found = [deadline for document in documents for deadline in deadlines(document)]
    yearless = [deadline.span for deadline in found if not deadline.has_year]
    commits = {span: project.blame(span) for span in yearless}
    for deadline in found:
        commit = commits.get(deadline.span)
        days = deadline.days(commit.date if commit else None)
        if not days or days[0] >= project.today:
            continue
        evidence = []
        if commit:
            reason = f"it has no year, and was written in {commit.short} ({commit.date}), so it means {days[0]}"
            evidence.append(Evidence(reason, commit.id))
        if len(days) > 1:
            evidence.append(Evidence(f"it can mean {days[0]} or {days[1]}; YYYY-MM-DD would leave no doubt"))
        is_past = days[-1] < project.today
        yield Finding(
            deadline.span,
            f"`{deadline.text}` {'has' if is_past else 'may have'} passed, but the line still reads as open: "
            "say what happened, or set a new date",
            Severity.WARNING if is_past else Severity.NOTE,
            evidence,
        )
