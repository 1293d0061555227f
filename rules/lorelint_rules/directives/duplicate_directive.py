from collections.abc import Iterator

from lorelint import Evidence, Finding, Project, Severity, rule


@rule("duplicate-directive", Severity.NOTE)
def duplicate_directive(project: Project) -> Iterator[Finding]:
    """The same directive stands in two places that load together.

    The agent reads it twice, and when one copy is updated the two contradict each other.

    Example:
        CLAUDE.md:              Never edit a migration that has been applied.
        .claude/rules/db.md:    Never edit a migration that has been applied.

    Source: the contradictions found in public repositories, many of which began as two copies.
    """
    for repeat in project.directives.repeats:
        first, *others = repeat.directives
        for again in others:
            yield Finding(
                again.span,
                f"“{again.text}” is already said at {first.span.path}:{first.span.line}; keep one",
                evidence=[Evidence("first said here", span=first.span)],
            )
