"""The ways in which an import or a pattern goes wrong."""

import posixpath
import re
from dataclasses import dataclass
from enum import Enum, auto

from lorelint.text.source import Span


class Slip(Enum):
    MISSING = auto()
    PERHAPS_MISSING = auto()
    """Nothing is there, but it may as well be a package or a decorator."""
    WRONG_BASE = auto()
    WRONG_CASE = auto()
    EXTENSION = auto()
    NO_EXTENSION = auto()
    FOLDER = auto()
    KEYWORD = auto()
    IN_HTML = auto()
    GLUED_BEFORE = auto()
    GLUED_AFTER = auto()
    FIRST_LETTER = auto()
    SPELLING = auto()
    STRAY_BACKTICK = auto()
    OUT_OF_BOUNDS = auto()
    TOO_DEEP = auto()
    CYCLE = auto()
    EXTERNAL = auto()
    ABOVE_OWN_FOLDER = auto()
    ABSOLUTE = auto()


@dataclass(frozen=True)
class Import:
    """An `@path` that its author meant as one. `slip` is None if nothing is wrong with it."""

    span: Span
    written: str
    target: str
    """The file that was meant, or else where the host looks."""
    slip: Slip | None
    host: str = ""
    """The host's title."""
    correction: str | None = None
    """Text for the span with which the host would load `target`."""
    chain: tuple[Span, ...] = ()
    """The imports that lead here."""
    matters: bool = True
    """False if the host does not read the importing file at all."""
    loads_anyway: bool = False


class GlobDefect(Enum):
    DOT_SLASH = auto()
    OUTSIDE = auto()
    BACKSLASH = auto()
    UNQUOTED_LIST = auto()
    SEPARATOR = auto()
    EXTENDED = auto()
    LONE_NEGATION = auto()
    BRACKETS = auto()
    WRONG_BASE = auto()


def spell_import(target: str, importer: str) -> str:
    """The import of one file from another, in a form that passes every host's test of the first letter."""
    relative = posixpath.relpath(target, posixpath.dirname(importer) or ".").replace(" ", "\\ ")
    return f"@{relative}" if re.match(r"[A-Za-z.]", relative) else f"@./{relative}"
