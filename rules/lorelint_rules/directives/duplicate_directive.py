from collections import defaultdict
from collections.abc import Iterator

from lorelint import Evidence, Finding, Project, Severity, rule
from lorelint.analysis.directives.directive import Directive
from lorelint.analysis.directives.reader import Directives

_MOST_SINGLE_REPEATS = 3


@rule("duplicate-directive", Severity.NOTE)
def duplicate_directive(project: Project) -> Iterator[Finding]:
    """The same directive stands in two places that load together.

    The agent reads it twice, and when one copy is updated the two contradict each other.

    Example:
        CLAUDE.md:              Never edit a migration that has been applied.
        .claude/rules/db.md:    Never edit a migration that has been applied.

    Source: the contradictions found in public repositories, many of which began as two copies.
    """
    by_files: dict[tuple[str, str], list[tuple[Directive, Directive]]] = defaultdict(list)
    for repeat in project.model.get(Directives).repeats:
        first, *others = repeat.directives
        for again in others:
            by_files[first.span.path, again.span.path].append((first, again))
    for pairs in by_files.values():
        # A copied file or section is one finding.
        is_copy = len(pairs) > _MOST_SINGLE_REPEATS
        more = f", like {len(pairs) - 1} more directives here" if is_copy else ""
        for first, again in pairs[:1] if is_copy else pairs:
            yield Finding(
                again.span,
                f"“{again.text}” is already said at {first.span.path}:{first.span.line}{more}; keep one copy",
                evidence=[Evidence("first said here", span=first.span)],
            )
