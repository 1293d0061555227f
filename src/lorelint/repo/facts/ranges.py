"""Versions, and the ranges that manifests and people write."""

import re
from typing import NamedTuple

Version = tuple[int, ...]

_BOUND = re.compile(r"(\^|~>|~=|~|[<>!=]=?)? ?v?(\d{1,9}(?:\.\d{1,9}){0,3})")


def parse_version(text: str) -> Version:
    return tuple(int(part[:9]) for part in text.split(".")[:4] if part.isdecimal())


def is_before(one: Version, other: Version) -> bool:
    """By the parts that both give: 3 is neither before nor after 3.12."""
    return one[: len(other)] < other[: len(one)]


class Range(NamedTuple):
    """Both ends are included, each with all the versions that begin with it. None is no upper end."""

    low: Version
    high: Version | None

    def __str__(self) -> str:
        return "..".join(".".join(map(str, end or ())) for end in self)

    @classmethod
    def parse(cls, text: str) -> "Range":
        """The reverse of `str`."""
        low, _, high = text.partition("..")
        return cls(parse_version(low), parse_version(high) or None)

    @classmethod
    def of_requirement(cls, text: str) -> "Range | None":
        """The least range that holds what npm, pip, Poetry, Cargo, Bundler or Composer would accept."""
        choices = [_one_requirement(choice) for choice in text[:200].replace("||", "|").split("|")]
        ranges = [choice for choice in choices if choice]
        if len(ranges) < len(choices):
            return None
        highs = [choice.high for choice in ranges if choice.high]
        return cls(min(choice.low for choice in ranges), max(highs) if len(highs) == len(ranges) else None)

    def starts_with(self, version: Version) -> bool:
        return not is_before(self.low, version) and not is_before(version, self.low)

    def overlaps(self, other: "Range") -> bool:
        return not any(one.high and is_before(one.high, two.low) for one, two in ((self, other), (other, self)))


def _one_requirement(text: str) -> Range | None:
    low: Version = ()
    high: Version | None = None
    for operator, number in _BOUND.findall(text) if _BOUND.match(text.strip()) else ():
        version = parse_version(number)
        if operator == "<":
            while len(version) > 1 and version[-1] == 0:
                version = version[:-1]
            high = (*version[:-1], version[-1] - 1)
        elif operator == "<=" or (low and not operator):
            high = version
        elif operator != "!=":
            low = version
            kept = {"^": 1 if version[0] else 2, "~": 2, "~>": len(version) - 1, "~=": len(version) - 1}
            high = high if operator in (">", ">=") else version[: kept.get(operator, len(version)) or 1]
    return Range(low, high) if low else None
