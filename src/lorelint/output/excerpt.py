"""A line of a file, cut to fit, with carets under a span."""

import unicodedata

from lorelint.output.escape import defuse, visible

_WIDTH = 140
_LEAD = 30
_CUT = "..."


def underlined(line: str, start: int, end: int) -> tuple[str, str]:
    """The line as it is shown, and the row that marks `line[start:end]`."""
    line = line[: max(end, len(line.rstrip()))]
    # Cut before measuring, since a line can be a megabyte long.
    before, marked, after = map(
        _shown, (line[:start][-2 * _WIDTH :], line[start:end][: 2 * _WIDTH], line[end:][: _WIDTH * 2])
    )
    if width(before + marked + after) > _WIDTH:
        marked = _fitted(marked, _WIDTH - _LEAD - 2 * len(_CUT))
        room = _WIDTH - width(marked)
        before = _fitted(before[::-1], room - min(width(after), room // 2))[::-1]
        after = _fitted(after, room - width(before))
    # Defusing only inserts, so what it adds before the span moves the carets with it.
    left, right = (width(defuse(f"|{text}")) - 1 for text in (before, before + marked))
    return defuse(f"|{before}{marked}{after}")[1:], " " * left + "^" * max(1, right - left)


def width(text: str) -> int:
    """The number of terminal cells that the text takes."""
    return len(text) if text.isascii() else sum(map(_cells, text))


def _cells(character: str) -> int:
    # The vowel and final of a decomposed Hangul syllable share the cells of its initial.
    if unicodedata.category(character) in ("Mn", "Me", "Cf") or "\u1160" <= character <= "\u11ff":
        return 0
    return 2 if unicodedata.east_asian_width(character) in "WF" else 1


def _shown(text: str) -> str:
    return visible(text).replace("\t", "    ")


def _fitted(text: str, cells: int) -> str:
    if width(text) <= cells:
        return text
    used = len(_CUT)
    for index, character in enumerate(text):
        if (used := used + _cells(character)) > cells:
            return text[:index] + _CUT
    return text
