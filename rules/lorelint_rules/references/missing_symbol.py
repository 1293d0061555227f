from collections.abc import Iterator

from lorelint import Finding, Project, Severity, rule
from lorelint.analysis.references.checker import References
from lorelint.text.mentions.cues import Cue
from lorelint_rules.references._grading import PROOF, RECORD, finding, worth_grading


@rule("missing-symbol", Severity.WARNING, section="references")
def missing_symbol(project: Project) -> Iterator[Finding]:
    """A name was in the code when the line was written, and is nowhere now.

    The agent will call a function that is gone, or write it again. It is a warning when the
    project itself defined the name, and a note when it only used it, since a library may still
    have it. A name that was never in the code, or that the line forbids, stays quiet.

    Example:
        Convert user input with `dollars_to_cents()`.
        (after the function was renamed to `to_minor_units`)

    Source: the method of https://link.springer.com/article/10.1007/s10664-023-10397-6, dated by git blame.
    """
    for dead in worth_grading(project, project.model.get(References).symbols):
        is_weak = dead.vague or dead.basis not in PROOF or dead.cues & (RECORD | Cue.EXAMPLE | Cue.ELSEWHERE)
        yield finding(dead, Severity.NOTE if is_weak else Severity.WARNING)
