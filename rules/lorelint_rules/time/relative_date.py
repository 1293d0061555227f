from collections.abc import Iterator

from lorelint import Finding, Kind, Project, Severity, rule
from lorelint.analysis.memory.deadlines import relative_dates


@rule("relative-date", Severity.NOTE)
def relative_date(project: Project) -> Iterator[Finding]:
    """A memory looks ahead to a day such as "next Friday", and gives no date.

    Whenever the agent reads it, that day is still to come. Quotations, records of the past and
    "today" in the sense of "at present" are left alone.

    Example:
        The demo is next Thursday, so hold risky changes.

    Source: Claude Code 2.1.358 tells the model to turn relative dates into absolute ones when it saves a memory.
    """
    for document in project.documents_of(Kind.MEMORY, Kind.MEMORY_INDEX):
        for span in relative_dates(document):
            yield Finding(span, f"`{document.quote(span)}` means another day each time it is read: write the date")
