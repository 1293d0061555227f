"""For the tests of a plugin: run a rule over a folder, or over a few files."""

import os
import subprocess
import tempfile
import time
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from datetime import date
from pathlib import Path
from typing import Any, NamedTuple

from lorelint.engine.finding import Severity
from lorelint.engine.report import Alert, Report
from lorelint.engine.rule import Rule
from lorelint.environment import Environment
from lorelint.workspace.fixing import plan_fixes
from lorelint.workspace.workspace import Options, Workspace

__all__ = ["Alert", "Step", "check_files", "check_folder", "fix_files"]

Files = Mapping[str, str | bytes | None]
"""Contents by path. None deletes a file."""
RuleOptions = Mapping[str, Any] | None


class Step(NamedTuple):
    """A commit that changes some files."""

    files: Files
    days_ago: float = 0


def check_folder(rule: Rule | str, folder: Path, options: RuleOptions = None) -> list[Alert]:
    """Every finding of one rule, notes included, in a project folder. Raises AssertionError if a rule crashes."""
    return list(_check(rule, folder, options)[1].alerts)


def check_files(
    rule: Rule | str, files: Files, options: RuleOptions = None, history: Sequence[Step] = ()
) -> list[Alert]:
    """The same for a temporary project. After a `history`, oldest first, `files` are its last commit."""
    with _project(files, history) as folder:
        return check_folder(rule, folder, options)


def fix_files(
    rule: Rule | str, files: Files, options: RuleOptions = None, history: Sequence[Step] = ()
) -> dict[str, str]:
    """The new text of each file that `--fix` changes in such a project."""
    with _project(files, history) as folder:
        return {rewrite.path: rewrite.after.decode() for rewrite in plan_fixes(*_check(rule, folder, options))}


def _check(rule: Rule | str, folder: Path, options: RuleOptions) -> tuple[Workspace, Report]:
    name, rules = (rule, []) if isinstance(rule, str) else (rule.name, [rule])
    workspace = Workspace(
        Environment(folder.resolve(), Path.home(), dict(os.environ), date.today()),
        Options(
            select=[name], min_severity=Severity.NOTE, no_cache=True, rules=rules, rule_options={name: options or {}}
        ),
    )
    report = workspace.report()
    if report.crashes:
        raise AssertionError("\n".join(report.crashes))
    return workspace, report


@contextmanager
def _project(files: Files, history: Sequence[Step]) -> Iterator[Path]:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        _git(folder, 0, [["init"]])
        for step in (*history, Step(files)):
            for path, content in step.files.items():
                (folder / path).parent.mkdir(parents=True, exist_ok=True)
                if content is None:
                    (folder / path).unlink()
                else:
                    (folder / path).write_bytes(content.encode() if isinstance(content, str) else content)
            if history:
                _git(folder, step.days_ago, [["add", "-A"], ["commit", "--allow-empty", "-m", "change"]])
        yield folder


def _git(folder: Path, days_ago: float, commands: Iterable[list[str]]) -> None:
    """Builds a fixture, away from the user's own configuration and hooks."""
    identity = {"NAME": "Test", "EMAIL": "test@example.com", "DATE": f"{int(time.time() - days_ago * 86_400)} +0000"}
    variables = {f"GIT_{role}_{key}": value for role in ("AUTHOR", "COMMITTER") for key, value in identity.items()}
    variables |= {"PATH": os.environ["PATH"], "GIT_CONFIG_GLOBAL": os.devnull, "GIT_CONFIG_NOSYSTEM": "1"}
    for command in commands:
        subprocess.run(["git", *command], cwd=folder, env=variables, check=True, capture_output=True)
