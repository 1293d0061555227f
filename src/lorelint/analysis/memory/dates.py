"""Dates as people type them."""

import calendar
import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import date
from functools import cache
from typing import NamedTuple

from lorelint.text.vocabulary import patterns


class Reading(NamedTuple):
    """The last day that a date covers. Without a year, it recurs."""

    year: int | None
    month: int
    day: int

    def on_or_after(self, written: date | None) -> date | None:
        """The day meant by someone who looked ahead from `written`."""
        years = [self.year] if self.year else range(written.year, written.year + 9) if written else ()
        for year in years:
            with suppress(ValueError):
                day = date(year, self.month, self.day)
                if self.year or (written and day >= written):
                    return day
        return None


class TypedDate(NamedTuple):
    start: int
    end: int
    readings: tuple[Reading, ...]
    """Two for 03/04/2026."""


def typed_dates(text: str) -> list[TypedDate]:
    """The dates in a sentence, in order. Where spellings overlap, the one that says most wins."""
    found = [
        TypedDate(*match.span(), readings)
        for spelling in _spellings()
        for match in spelling.finditer(text)
        if (readings := tuple(dict.fromkeys(_readings(match.groupdict()))))
    ]
    dates: list[TypedDate] = []
    for typed in sorted(found, key=lambda typed: (typed.start, -typed.end)):
        if dates and typed.start < dates[-1].end:
            dates[-1] = max(dates[-1], typed, key=lambda one: one.end - one.start)
        else:
            dates.append(typed)
    return dates


@cache
def _spellings() -> list[re.Pattern[str]]:
    # A date glued into a version, a path or an identifier is part of a name.
    before, after = r"(?<![a-z0-9_/@=-])(?<!\d\.)", r"(?![a-z0-9_/]|[.-][a-z0-9])"
    return [re.compile(f"{before}(?:{spelling}){after}", re.IGNORECASE) for spelling in patterns("time", "dates")]


def _readings(parts: dict[str, str | None]) -> Iterator[Reading]:
    name = parts.pop("name", None)
    numbers = {key: int(value) for key, value in parts.items() if value}
    year = numbers["year"] % 100 + 2000 if "year" in numbers else None
    if "one" in numbers:
        pairs = [(numbers["one"], numbers["other"]), (numbers["other"], numbers["one"])]
    else:
        month = _month_named(name) if name else numbers.get("month", numbers.get("quarter", 4) * 3)
        pairs = [(month, numbers.get("day", -1))]
    for month, day in pairs:
        length = calendar.monthrange(year or 2000, month)[1] if 1 <= month <= 12 else 0
        if length and day and day <= length:
            yield Reading(year, month, length if day < 0 else day)


def _month_named(name: str) -> int:
    names = enumerate(patterns("time", "months"))
    return next((number % 12 + 1 for number, month in names if re.fullmatch(month, name, re.IGNORECASE)), 0)
