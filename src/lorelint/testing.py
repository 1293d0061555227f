"""For the tests of a plugin: run rules over a folder, or over a few files."""

import tempfile
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from lorelint.engine.finding import Severity
from lorelint.engine.plugins import load_rules
from lorelint.engine.project import Project
from lorelint.engine.report import Alert
from lorelint.engine.rule import Rule
from lorelint.engine.runner import run
from lorelint.engine.settings import Settings
from lorelint.repo.repository import Repository

__all__ = ["check_files", "check_folder"]


def check_folder(rule: Rule | str, folder: Path, options: Mapping[str, Any] | None = None) -> list[Alert]:
    """Every finding of one rule, notes included, in a project folder. Raises AssertionError if a rule crashes."""
    rules = load_rules() | ({} if isinstance(rule, str) else {rule.name: rule})
    name = rules[rule].name if isinstance(rule, str) else rule.name
    settings = Settings(select=(name,), options={name: options or {}}, min_severity=Severity.NOTE)
    report = run(Project(Repository(folder.resolve()), settings), rules, settings)
    if report.crashes:
        raise AssertionError("\n".join(report.crashes))
    return list(report.alerts)


def check_files(
    rule: Rule | str, files: Mapping[str, str | bytes], options: Mapping[str, Any] | None = None
) -> list[Alert]:
    """The same for a temporary project, without git, that holds just these files."""
    with tempfile.TemporaryDirectory() as folder:
        for name, content in files.items():
            path = Path(folder, name)
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content.encode() if isinstance(content, str) else content)
        return check_folder(rule, Path(folder), options)
