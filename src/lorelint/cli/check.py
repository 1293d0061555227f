"""`lorelint check`."""

import importlib
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from lorelint.cli.baseline import read_baseline, record_baseline
from lorelint.cli.console import notify, progress, wants_colour
from lorelint.cli.options import workspace_options
from lorelint.cli.workspace import Workspace
from lorelint.engine.finding import Severity
from lorelint.engine.fixes import plan_rewrites, write_rewrite
from lorelint.engine.report import Report
from lorelint.errors import LorelintError
from lorelint.output.summary import counted

_FORMATS = ("text", "concise", "json", "sarif", "github")
_SEVERITY = click.Choice(Severity, case_sensitive=False)
_FILE = click.Path(dir_okay=False, path_type=Path)
_MOST_FIX_PASSES = 10


@click.command()
@click.option("--format", "form", type=click.Choice(_FORMATS), default="text", help="The form of the report.")
@click.option("--output", type=_FILE, help="Write the report to this file.")
@click.option("--min-severity", type=_SEVERITY, help="Report findings from this severity up.  [default: warning]")
@click.option("--fail-on", type=_SEVERITY, default="error", help="Exit with 1 from this severity up.  [default: error]")
@click.option("--since", metavar="REF", help="Report only what changed since the merge base with REF.")
@click.option("--baseline", type=_FILE, help="Do not report the findings that this file records.")
@click.option("--write-baseline", is_flag=True, help="Record today's findings in the --baseline file.")
@click.option("--fix", is_flag=True, help="Apply the fixes that are certain, then report what is left.")
@click.option("--diff", is_flag=True, help="Print those fixes as a diff, and change nothing.")
@workspace_options
def check(
    form: str,
    output: Path | None,
    min_severity: Severity | None,
    fail_on: Severity,
    since: str | None,
    baseline: Path | None,
    write_baseline: bool,
    fix: bool,
    diff: bool,
    **options: Any,
) -> int:
    """Lint the project that holds PATH.

    A file or folder narrows what is reported. A memory folder can lie anywhere.
    Exit status: 0 clean, 1 findings at or above --fail-on, 2 could not check.
    """
    if write_baseline and (baseline is None or since is not None or fix or diff):
        raise LorelintError("--write-baseline needs --baseline FILE, and cannot go with --since, --fix or --diff")
    if diff and form != "text":
        raise LorelintError("--diff prints a diff, so it cannot go with --format")
    with progress("Checking"):
        # What fails the run is always shown.
        workspace = Workspace(min_severity=min(min_severity or Severity.WARNING, fail_on), **options)
        if output:
            workspace.destination(output)
        accepted = read_baseline(workspace, baseline) if baseline and not write_baseline else []
        report, fixed = workspace.report(accepted, since), 0
        if fix and not diff:
            report, fixed = _apply_fixes(workspace, report, lambda: workspace.report(accepted, since))
    if baseline and write_baseline:
        notify(record_baseline(workspace, report, baseline))
    else:
        _publish(_diff(workspace, report) if diff else _render(report, form, output is None and wants_colour()), output)
    for line in _remarks(workspace, report, fixed):
        notify(line)
    return 2 if report.crashes else int(not write_baseline and any(a.severity >= fail_on for a in report.alerts))


def _apply_fixes(workspace: Workspace, report: Report, check_again: Callable[[], Report]) -> tuple[Report, int]:
    """Repeats, since fixes that overlap must take turns, and a mended import brings in a new file."""
    fixed = 0
    for _ in range(_MOST_FIX_PASSES):
        rewrites = plan_rewrites(workspace.project, report.alerts)
        if not rewrites:
            break
        for rewrite in rewrites:
            write_rewrite(workspace.project, rewrite)
            fixed += len(rewrite.fixes)
        workspace.reload()
        earlier, report = report, check_again()
        if {alert.fingerprint for alert in earlier.alerts} == {alert.fingerprint for alert in report.alerts}:
            break  # the fixes mend nothing, and would be applied again and again
    return report, fixed


def _diff(workspace: Workspace, report: Report) -> str:
    from lorelint.output import diff

    return diff.render(plan_rewrites(workspace.project, report.alerts))


def _render(report: Report, form: str, colour: bool) -> str:
    render = importlib.import_module(f"lorelint.output.{form}").render
    return f"{render(report, colour) if form == 'text' else render(report)}\n"


def _publish(text: str, output: Path | None) -> None:
    if output:
        output.write_bytes(text.encode())
    else:
        click.echo(text, nl=False, color=True)


def _remarks(workspace: Workspace, report: Report, fixed: int) -> list[str]:
    remarks = [f"Fixed {counted(fixed, 'finding')}."] if fixed else []
    remarks += workspace.notices if report.files else []
    if sys.stderr.isatty() and not workspace.user and not workspace.repository.work_tree.reach:
        remarks.append("Auto memory and your own files were not checked. Add --user.")
    return [*remarks, *report.crashes]
