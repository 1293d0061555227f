from collections.abc import Iterator

from lorelint import Evidence, Finding, Project, Severity, rule
from lorelint.analysis.directives.reader import Directives


@rule("contradiction", Severity.WARNING, section="contradictions")
def contradiction(project: Project) -> Iterator[Finding]:
    """Two directives load together and cannot both be followed.

    The agent picks one of them, and not always the same one. The usual cause is an update made in
    one place only, so the finding says which line is newer. A directive for a narrower scope is an
    override, unless the wider one allows no exception. It is a note where one side is in a skill,
    command, subagent or memory note, or is only shown by a command, since those often differ on purpose.

    Example:
        CLAUDE.md:                 Merge pull requests with "Squash and merge".
        .claude/rules/review.md:   PRs are merged with a merge commit.

    Source: Claude Code's memory documentation, which says that Claude may pick either of two
    conflicting rules. docs/directives.md lists what is compared.
    """
    conflicts = project.model.get(Directives).conflicts
    commits = [project.blame(side.span) for conflict in conflicts for side in (conflict.directive, conflict.other)]
    for conflict, here, there in zip(conflicts, commits[::2], commits[1::2], strict=True):
        other = conflict.other
        evidence = [Evidence(f"the other directive: {other.text}", span=other.span)]
        if here and there and here.time != there.time:
            which, newer, older = ("this", here, there) if here.time > there.time else ("the other", there, here)
            dates = f"{newer.short} ({newer.date}) against {older.short} ({older.date})"
            evidence.append(Evidence(f"{which} line is newer: {dates}", newer.id))
        elif bool(here) != bool(there):
            evidence.append(Evidence(f"{'the other' if here else 'this'} line is not committed"))
        yield Finding(
            conflict.directive.span,
            f"“{conflict.directive.text}” contradicts {other.span.path}:{other.span.line} ({conflict.subject}); "
            "keep one, or say where each applies",
            Severity.NOTE if conflict.may_be_meant else Severity.WARNING,
            evidence=evidence,
            subject=f"{conflict.subject} against {other.span.path}",
        )
