"""A line of a file, cut to fit, with carets under a span."""

from lorelint.output.escape import defuse, visible

_WIDTH = 140
_LEAD = 30
_CUT = "..."


def underlined(line: str, start: int, end: int) -> tuple[str, str]:
    """The line as it is shown, and the row that marks `line[start:end]`."""
    # Slow to import, and a clean run does not need it.
    from rich.cells import cell_len, set_cell_size

    def fitted(text: str, cells: int) -> str:
        return text if cell_len(text) <= cells else set_cell_size(text, cells - len(_CUT)) + _CUT

    line = line[: max(end, len(line.rstrip()))]
    # Cut before measuring, since a line can be a megabyte long.
    before, marked, after = map(
        _shown, (line[:start][-2 * _WIDTH :], line[start:end][: 2 * _WIDTH], line[end:][: _WIDTH * 2])
    )
    if cell_len(before + marked + after) > _WIDTH:
        marked = fitted(marked, _WIDTH - _LEAD - 2 * len(_CUT))
        room = _WIDTH - cell_len(marked)
        before = fitted(before[::-1], room - min(cell_len(after), room // 2))[::-1]
        after = fitted(after, room - cell_len(before))
    # Defusing only inserts, so what it adds before the span moves the carets with it.
    left, right = (cell_len(defuse(f"|{text}")) - 1 for text in (before, before + marked))
    return defuse(f"|{before}{marked}{after}")[1:], " " * left + "^" * max(1, right - left)


def _shown(text: str) -> str:
    return visible(text).replace("\t", "    ")
