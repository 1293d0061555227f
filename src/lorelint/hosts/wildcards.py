"""Globs as regular expressions. The hosts' matchers each depart from git's, so no library's will do."""

import re
from functools import lru_cache

from lorelint.limits import MAX_BRACE_EXPANSIONS, OverLimitError
from lorelint.repo.globs import check_pattern_cost

_PIECE = re.compile(r"\\.|\[[^\]]*\]|\*+|.", re.DOTALL)
_INNERMOST_BRACES = re.compile(r"\{([^{}]+)\}")
_NOTHING = "(?!)"


def split_commas(text: str) -> list[str]:
    """The trimmed parts between the commas that stand outside braces."""
    parts, depth, start = [], 0, 0
    for mark in re.finditer("[{},]", text):
        depth += (mark[0] == "{") - (mark[0] == "}")
        if mark[0] == "," and depth == 0:
            parts.append(text[start : mark.start()])
            start = mark.end()
    return [part.strip() for part in (*parts, text[start:]) if part.strip()]


def alternatives(pattern: str) -> list[str]:
    """Braces multiplied out. They know no ranges, and need no comma. Raises OverLimitError."""
    check_pattern_cost(pattern)
    patterns = [pattern]
    while any(groups := [_INNERMOST_BRACES.search(pattern) for pattern in patterns]):
        expanded: list[str] = []
        for text, group in zip(patterns, groups, strict=True):
            if group:
                expanded += [text[: group.start()] + part.strip() + text[group.end() :] for part in group[1].split(",")]
            else:
                expanded.append(text)
        patterns = list(dict.fromkeys(expanded))
        if len(patterns) > MAX_BRACE_EXPANSIONS:
            raise OverLimitError(f"braces expand to more than {MAX_BRACE_EXPANSIONS} patterns")
    return patterns


def limit_exceeded(pattern: str) -> str | None:
    """Why a pattern is not tried, if it is not."""
    try:
        alternatives(pattern)
    except OverLimitError as error:
        return str(error)
    return None


def translate(pattern: str, negators: str = "") -> str:
    """An expression for the path, less any end anchor, with "/" after each of its segments.

    A class that opens with one of `negators` is negated. Each wildcard but the last of its sort
    commits to its first fit, which finds the same matches without backtracking.
    """
    runs = [""]
    segments = pattern.split("/")
    for segment in segments:
        if segment == "**":
            runs.append("")
        else:
            runs[-1] += _segment(segment, negators) + "/"
    if segments[-1] == "**":
        runs[-1] = "[^/]+/"
    middle = "".join(f"(?>(?:[^/]*+/)*?{run})" for run in runs[1:-1])
    return runs[0] + middle + (f"(?:[^/]*+/)*?{runs[-1]}" if len(runs) > 1 else "")


def _segment(segment: str, negators: str) -> str:
    runs = [""]
    for piece in _PIECE.findall(segment):
        if piece[0] == "*":
            runs.append("")
        elif piece[0] == "[":
            runs[-1] += _character_class(piece[1:-1], negators)
        else:
            runs[-1] += "[^/]" if piece == "?" else re.escape(piece[-1])
    middle = "".join(f"(?>[^/]*?{run})" for run in runs[1:-1])
    return runs[0] + middle + (f"[^/]*{runs[-1]}" if len(runs) > 1 else "")


def _character_class(members: str, negators: str) -> str:
    negated = members.startswith(tuple(negators))
    ranges = re.findall(r"(.)(?:-(.))?", members[negated:].replace("\\", ""), re.DOTALL)
    body = "".join(f"{re.escape(low)}-{re.escape(high or low)}" for low, high in ranges if low <= (high or low))
    return _NOTHING if not body else f"[^/{body}]" if negated else f"[{body}]"


@lru_cache(maxsize=512)
def _whole_path(pattern: str) -> re.Pattern[str]:
    try:
        return re.compile("|".join(translate(choice, negators="^") for choice in alternatives(pattern)))
    except OverLimitError:
        return re.compile(_NOTHING)


def matches(pattern: str, path: str) -> bool:
    """Whether an ordinary glob, in which only `**` crosses folders, covers the whole path."""
    return _whole_path(pattern).fullmatch(path + "/") is not None
