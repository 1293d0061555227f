"""All that an audit says, as plain data. Secrets are masked in its text; nothing is escaped yet."""

from dataclasses import dataclass
from datetime import date

from lorelint.engine.report import Alert, Report
from lorelint.hosts.claude_code.memory_index import IndexSize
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
class Cost:
    """One file in a host's load tree."""

    path: str
    reason: str
    depth: int
    """How many imports lead to it."""
    lines: int
    tokens: int
    """An estimate."""


@dataclass(frozen=True)
class Budget:
    host: str
    at_start: tuple[Cost, ...]
    later: tuple[Cost, ...]
    skipped: tuple[Cost, ...]

    @property
    def tokens(self) -> int:
        return sum(cost.tokens for cost in self.at_start)


@dataclass(frozen=True)
class Age:
    """How old a file's lines are, in days, and how far the code that it cites has moved on."""

    path: str
    newest: int
    median: int
    oldest: int
    cited: int
    commits: int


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
    ages: tuple[Age, ...]
    subjects: tuple[Subject, ...]
    rewrites: tuple[Rewrite, ...]
