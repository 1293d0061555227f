"""Brace expansion and gitignore patterns, at a bounded cost."""

import re
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING, Any

from lorelint.limits import MAX_BRACE_EXPANSIONS, MAX_PATTERN_LENGTH, MAX_PATTERN_WILDCARDS, OverLimitError
from lorelint.repo.file_index import composed

if TYPE_CHECKING:
    from pathspec import GitIgnoreSpec


def check_pattern_cost(pattern: str) -> None:
    if len(pattern) > MAX_PATTERN_LENGTH:
        raise OverLimitError(f"a pattern is longer than {MAX_PATTERN_LENGTH} characters")
    if len(re.findall(r"\*+", pattern)) > MAX_PATTERN_WILDCARDS:
        raise OverLimitError(f"a pattern has more than {MAX_PATTERN_WILDCARDS} wildcards")


def expand_braces(pattern: str) -> list[str]:
    if "{" not in pattern:
        return [pattern]
    import bracex

    try:
        return bracex.expand(pattern, keep_escapes=True, limit=MAX_BRACE_EXPANSIONS)
    except (bracex.ExpansionLimitException, RecursionError):
        raise OverLimitError(f"braces expand to more than {MAX_BRACE_EXPANSIONS} patterns") from None


def gitignore_spec(lines: Iterable[str]) -> "GitIgnoreSpec":
    """Like git, passes over a line that is no valid pattern."""
    from pathspec import GitIgnoreSpec

    patterns: list[Any] = []
    for line in lines:
        with suppress(ValueError, re.error, OverLimitError):
            check_pattern_cost(line)
            patterns += GitIgnoreSpec.from_lines([line], backend="simple").patterns
    return GitIgnoreSpec(patterns, backend="simple")


def path_matcher(patterns: Sequence[str]) -> Callable[[str], bool]:
    """Tests a path against gitignore lines, in whichever Unicode form either is written."""
    if not patterns:
        return lambda _: False
    spec = gitignore_spec(map(composed, patterns))
    return lambda path: spec.match_file(composed(path))
