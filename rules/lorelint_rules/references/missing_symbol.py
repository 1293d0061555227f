from collections.abc import Iterator

from lorelint import Finding, Grades, Project, Severity, Unchecked, rule
from lorelint.analysis.references.claims import Basis, DeadReference
from lorelint.text.mentions.doubts import Doubt
from lorelint.text.mentions.mention import MentionKind
from lorelint_rules.references._reporting import dead_in_instructions, report

_GRADES = Grades(
    {
        Basis.GONE_SINCE_WRITTEN: Severity.WARNING,
        Basis.GONE_SINCE_REWORDED: Severity.WARNING,
        Basis.GONE_BEFORE_WRITTEN: Severity.NOTE,
    },
    note_if=(
        Doubt.LIBRARY_NAME,
        Doubt.AMONG_SAMPLES,
        Doubt.STILL_FOUND,
        Doubt.EXAMPLE,
        Doubt.OTHER_PROJECT,
        Doubt.CHANGE_NEARBY,
        Doubt.DATED,
        Doubt.COPIED_IN,
    ),
)


@rule("missing-symbol", Severity.WARNING, _GRADES, section="references")
def missing_symbol(project: Project) -> Iterator[Finding | Unchecked]:
    """A name was in the code when the line was written, and is nowhere now.

    The agent will call a function that is gone, or write it again. It is a warning when the
    project itself defined the name, and a note when it only used it, since a library may still
    have it. A name that was never in the code, or that the line forbids, stays quiet.

    Example:
        Convert user input with `dollars_to_cents()`.
        (after the function was renamed to `to_minor_units`)

    Source: the method of https://link.springer.com/article/10.1007/s10664-023-10397-6, dated by git blame.
    """
    references = dead_in_instructions(project, MentionKind.SYMBOL)
    return report((dead for dead in references if not _records_its_going(dead)), _GRADES, symbol_problem)


def _records_its_going(dead: DeadReference) -> bool:
    return dead.basis is Basis.GONE_BEFORE_WRITTEN and Doubt.CHANGE_NEARBY in dead.doubts


def symbol_problem(dead: DeadReference) -> str:
    return f"is no longer in {dead.file}, or anywhere in the code"
