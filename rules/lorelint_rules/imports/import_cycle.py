from collections.abc import Iterator

from lorelint import Finding, Project, Severity, rule
from lorelint.hosts.imports import Slip


@rule("import-cycle", Severity.WARNING, section="loading")
def import_cycle(project: Project) -> Iterator[Finding]:
    """An import leads back to a file that imports this one.

    Claude Code loads each file once, so there it is only a note. Gemini CLI sends the first file twice.

    Example:
        GEMINI.md:   @style.md
        style.md:    @GEMINI.md

    Source: observed in Claude Code 2.1.358 and Gemini CLI 0.72.0.
    """
    for one in project.hosts.faults.imports:
        if one.slip is Slip.CYCLE:
            repeats = one.host == "Gemini CLI"
            effect = "can send the text twice" if repeats else "ignores it"
            message = f"`{one.written}` closes a cycle of imports, and {one.host} {effect}: remove the `@`"
            yield Finding(one.span, message, Severity.WARNING if repeats else Severity.NOTE)
