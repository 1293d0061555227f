"""What the user has chosen, from the configuration file and the command line."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from lorelint.engine.finding import Severity


@dataclass(frozen=True)
class Settings:
    """Patterns are gitignore lines, relative to the project root."""

    select: tuple[str, ...] = ()
    """Rule names; all rules if empty."""
    ignore: tuple[str, ...] = ()
    include: tuple[str, ...] = ()
    """Patterns for more files to check as instructions."""
    exclude: tuple[str, ...] = ()
    hosts: tuple[str, ...] = ()
    memory_dirs: tuple[str, ...] = ()
    per_file_ignores: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    severities: Mapping[str, Severity] = field(default_factory=dict)
    options: Mapping[str, Mapping[str, Any]] = field(default_factory=dict)
    min_severity: Severity = Severity.WARNING

    def selects(self, rule: str) -> bool:
        return (not self.select or rule in self.select) and rule not in self.ignore
