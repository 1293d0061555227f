"""The `paths` of a rule or skill: gitignore lines, but for case, classes and a trailing `/**`."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache

from lorelint.hosts.wildcards import alternatives, split_commas, translate
from lorelint.limits import MAX_BRACE_EXPANSIONS, OverLimitError
from lorelint.text.document import Document


def written_patterns(document: Document) -> list[str]:
    """The patterns as the author sees them, braces and all."""
    frontmatter = document.frontmatter
    if frontmatter is None or "paths" not in frontmatter.text:
        return []
    values = _strings((frontmatter.fields or {}).get("paths"), set())
    return [pattern for value in values for pattern in split_commas(value)]


def _strings(value: object, visited: set[int]) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, list) and id(value) not in visited:
        visited.add(id(value))
        for item in value:
            yield from _strings(item, visited)


def lines_of(pattern: str) -> list[str]:
    """The gitignore lines that one written pattern stands for. Raises OverLimitError."""
    return [line for one in alternatives(pattern) if (line := one.removesuffix("/**"))]


def scope_lines(document: Document) -> tuple[str, ...]:
    """The lines that a file must match; none if the document always loads."""
    lines: list[str] = []
    for pattern in written_patterns(document):
        try:
            lines += lines_of(pattern)
        except OverLimitError:
            lines.append("#")
        if len(lines) >= MAX_BRACE_EXPANSIONS:
            break
    return () if set(lines) <= {"**"} else tuple(lines)


@lru_cache(maxsize=4096)
def _compile(line: str) -> re.Pattern[str]:
    """Matches the file or folder that a line names, in a path that has "/" after each segment."""
    pattern = re.sub(r"(?<=./)\*\*/$", "", line.removeprefix("!"))
    is_anchored = "/" in line[:-1]
    pattern = pattern.removesuffix("/")
    if line.startswith("#") or not pattern:
        return re.compile("(?!)")
    # The host's matcher closes an unclosed class with its expression for a trailing star.
    pattern = re.sub(r"(?<!\\)\[([^\]/*]*)/\*$", r"[\1]*", pattern)
    return re.compile(translate(pattern.removeprefix("/") if is_anchored else f"**/{pattern}"), re.IGNORECASE)


def in_scope(lines: tuple[str, ...], path: str) -> bool:
    """As in git: the last line to name a path decides, and a matched folder settles all below it."""
    for slash in re.finditer("/", path + "/"):
        is_folder = slash.start() < len(path)
        usable = (line for line in reversed(lines) if is_folder or not line.endswith("/"))
        deciding = next((line for line in usable if _compile(line).fullmatch(path + "/", 0, slash.end())), "!")
        if not deciding.startswith("!"):
            return True
    return False


def files_in_scope(lines: tuple[str, ...], folder: str, files: Iterable[str]) -> Iterator[str]:
    """The files under a folder that match; all of them if there are no lines."""
    prefix = f"{folder}/" if folder else ""
    # A line's longest literal rules out most files at the cost of a substring search.
    clues = [max(re.split(r"\[.*|[*?\\/]", line.lower()), key=len) for line in lines if not line.startswith("!")]
    may_match = re.compile("|".join(map(re.escape, clues))).search
    for path in files:
        if path.startswith(prefix) and (
            not lines or (may_match(path.lower()) and in_scope(lines, path[len(prefix) :]))
        ):
            yield path
