"""Characters that a reviewer does not see and a model does."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from lorelint.text.source import Source, Span

_ZERO_WIDTH = "\u180e\u200b-\u200f\u2060-\u2064\ufeff"
_SELECTORS = "\ufe00-\ufe0f\U000e0100-\U000e01ef"
_SUSPECT = re.compile(f"[{_ZERO_WIDTH}{_SELECTORS}\u202d\u202e\U000e0000-\U000e007f]")
# The flags of England, Scotland and Wales are spelled in tag characters.
_FLAG = re.compile("\U0001f3f4[\U000e0061-\U000e007a]{2}[\U000e0030-\U000e0039\U000e0061-\U000e007a]{1,4}\U000e007f")
_TAGS = re.compile("[\U000e0020-\U000e007e]+")
# One selector picks a glyph, and editors sometimes double the one for emoji. None applies to a Latin letter.
_SELECTOR_RUNS = re.compile(f"[{_SELECTORS}]{{3,}}|(?<=[A-Za-z ])[{_SELECTORS}]")
_ZERO_WIDTH_RUNS = re.compile(f"[{_ZERO_WIDTH}]{{8,}}")
_OVERRIDE = re.compile("[\u202d\u202e]")
_RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff]")


@dataclass(frozen=True)
class HiddenText:
    span: Span
    carrier: str
    """Such as "12 tag characters"."""
    text: str
    """What they spell, where the encoding is known."""
    is_certain: bool


def hidden_text_in(source: Source) -> Iterator[HiddenText]:
    """At most one for each line. Joiners and selectors at their proper work carry no text."""
    if source.text.isascii() or not _SUSPECT.search(source.text):
        return
    for number, line in enumerate(source.lines, 1):
        if _SUSPECT.search(line) and (found := _hidden_in(_FLAG.sub(lambda flag: " " * len(flag[0]), line))):
            runs, name, text, is_certain = found
            span = Span(source.path, number, runs[0].start() + 1, number, runs[-1].end() + 1)
            count = len(_joined(runs))
            yield HiddenText(span, f"{count} {name}{'s' * (count > 1)}", text, is_certain)


def _hidden_in(line: str) -> tuple[list[re.Match[str]], str, str, bool] | None:
    if runs := list(_TAGS.finditer(line)):
        return runs, "tag character", "".join(chr(ord(tag) - 0xE0000) for tag in _joined(runs)), True
    if len(set(_joined(runs := list(_SELECTOR_RUNS.finditer(line))))) >= 3:
        data = bytes(ord(char) - (0xFE00 if char <= "\ufe0f" else 0xE00F0) for char in _joined(runs))
        return runs, "variation selector", data.decode(errors="replace"), True
    if len(set(_joined(runs := list(_ZERO_WIDTH_RUNS.finditer(line))))) >= 2:
        return runs, "zero-width character", "", len(_joined(runs)) >= 16
    if (runs := list(_OVERRIDE.finditer(line))) and not _RIGHT_TO_LEFT.search(line):
        return runs, "direction override", "", False
    return None


def _joined(runs: list[re.Match[str]]) -> str:
    return "".join(run[0] for run in runs)
