"""One declared fact, and the file that declares it."""

import re
from typing import Any, NamedTuple

from lorelint.repo.snapshot import Snapshot


class Fact(NamedTuple):
    """`subject` is a setting's name, or a package's for a version, whose `value` is then the requirement as written."""

    subject: str
    value: str
    path: str
    line: int
    language: str = ""
    """The programming language that a style is for; "" for all."""
    is_minimum: bool = False
    """The project refuses older versions of this runtime."""


class Declaration:
    """A file that facts are read from."""

    def __init__(self, snapshot: Snapshot, path: str) -> None:
        self.path = path
        self._snapshot = snapshot

    @property
    def text(self) -> str:
        return self._snapshot.read_text(self.path) or ""

    @property
    def table(self) -> dict[str, Any]:
        return self._snapshot.read_table(self.path) or {}

    def fact(self, subject: str, value: object, key: str, language: str = "", is_minimum: bool = False) -> Fact:
        """A fact on the first line that holds `key`, or better, both `key` and the value."""
        lines = [(number, line) for number, line in enumerate(self.text.split("\n"), 1) if key in line] if key else []
        line = next((number for number, line in lines if str(value) in line), lines[0][0] if lines else 1)
        return Fact(subject, str(value), self.path, line, language, is_minimum)

    def find(self, subject: str, pattern: str, is_minimum: bool = False) -> list[Fact]:
        """The fact in the first group of a pattern's first match."""
        text = self.text
        match = re.search(pattern, text, re.MULTILINE | re.IGNORECASE)
        if match is None:
            return []
        return [Fact(subject, match[1].strip(), self.path, text.count("\n", 0, match.start(1)) + 1, "", is_minimum)]
