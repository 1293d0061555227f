from collections.abc import Iterator

from lorelint import Finding, Project, Severity, rule
from lorelint.analysis.directives.reader import Directives


@rule("needs-skill", Severity.NOTE)
def needs_skill(project: Project, *, min_steps: int = 6, min_lines: int = 20) -> Iterator[Finding]:
    """A long procedure loads at every start, though few tasks need it.

    As a skill it would cost one line of description until the agent calls for it.

    Example:
        ## Cutting a release
        1. Update the changelog.
        (and eleven more steps that run commands, on over 20 lines of CLAUDE.md)

    Options:
        min-steps: the fewest numbered steps that make a procedure (6).
        min-lines: the fewest lines that make it long (20).

    Source: Claude Code's memory documentation, which advises a skill for a multi-step procedure.
    """
    for procedure in project.model.get(Directives).procedures:
        steps = procedure.directives
        lines = steps[-1].span.end_line - steps[0].span.line + 1
        if len(steps) >= min_steps and lines >= min_lines:
            name = f"“{procedure.subject}”" if procedure.subject else "this procedure"
            message = f"{name} ({len(steps)} steps, {lines} lines) loads at every start; move it into a skill"
            yield Finding(steps[0].span, message, subject=procedure.subject)
