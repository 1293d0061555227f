from collections.abc import Iterator

from lorelint import Evidence, Finding, Project, Severity, rule
from lorelint.hosts.imports import Slip


@rule("import-too-deep", Severity.ERROR, supersedes=("missing-path", "broken-link", "stale-memory"), section="loading")
def import_too_deep(project: Project) -> Iterator[Finding]:
    """An import lies past the last hop that the host follows.

    Claude Code follows four imports in a row, and Gemini CLI five. Claude Code expands a file only
    the first time that it meets it, so a shorter route that comes later does not help.

    Example:
        CLAUDE.md:   @a.md
        a.md:        @b.md
        b.md:        @c.md
        c.md:        @d.md
        d.md:        @e.md

    Source: observed in Claude Code 2.1.358 and Gemini CLI 0.72.0.
    """
    for one in project.hosts.faults.imports:
        if one.slip is Slip.TOO_DEEP:
            yield Finding(
                one.span,
                f"`{one.written}` is one import deeper than {one.host} goes: import it from a file higher up",
                Severity.ERROR if one.matters else Severity.NOTE,
                [Evidence(f"hop {number}", span=span) for number, span in enumerate(one.chain, 1)],
            )
