"""All that an audit says, as plain data. Secrets are masked in its quotes and reasons; nothing is escaped yet."""

from dataclasses import dataclass
from datetime import date

from lorelint.analysis.references.freshness import Freshness
from lorelint.engine.report import Alert, Report
from lorelint.hosts.claude_code.memory_index import IndexSize
from lorelint.hosts.session import Loaded
from lorelint.workspace.fixing import Rewrite


@dataclass(frozen=True)
class Quote:
    """A line of a file, cut to a readable length around the `marked` part."""

    path: str
    line: int
    before: str
    marked: str
    after: str

    @property
    def place(self) -> str:
        return f"{self.path}:{self.line}"

    @property
    def text(self) -> str:
        return self.before + self.marked + self.after


@dataclass(frozen=True)
class Item:
    alert: Alert
    quote: Quote
    other: Quote | None
    """The opposite side of a contradiction."""


@dataclass(frozen=True)
class Section:
    key: str
    items: tuple[Item, ...]
    """The most severe first."""
    rules: int
    rules_not_run: int
    lacks_history: bool


@dataclass(frozen=True)
class Budget:
    host: str
    at_start: list[Loaded]
    later: list[Loaded]
    skipped: list[Loaded]

    @property
    def tokens(self) -> int:
        return sum(file.tokens for file in self.at_start)


@dataclass(frozen=True)
class Subject:
    name: str
    quotes: tuple[Quote, ...]


@dataclass(frozen=True)
class Audit:
    project: str
    commit: str | None
    day: date
    report: Report
    is_shareable: bool
    has_user_files: bool
    files_left_out: int
    """Those that a PATH leaves out, or that could not be read in full."""
    passed_over: tuple[str, ...]
    sections: tuple[Section, ...]
    budgets: tuple[Budget, ...]
    indexes: dict[str, IndexSize]
    ages: tuple[Freshness, ...]
    subjects: tuple[Subject, ...]
    rewrites: tuple[Rewrite, ...]
