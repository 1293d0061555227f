"""The `--baseline` file of a run."""

from pathlib import Path

from lorelint.cli.workspace import Workspace
from lorelint.engine.atomic import write_atomically
from lorelint.engine.baseline import Entry, baseline_ignores, format_baseline, parse_baseline
from lorelint.engine.report import Report
from lorelint.engine.suppression import Ignore
from lorelint.errors import LorelintError
from lorelint.output.summary import counted
from lorelint.text.source import Source


def read_baseline(workspace: Workspace, file: Path) -> list[Ignore]:
    if not file.exists():
        raise LorelintError(f"the baseline `{file}` does not exist; add --write-baseline to create it")
    return baseline_ignores(_source(workspace, file))


def record_baseline(workspace: Workspace, report: Report, file: Path) -> str:
    """Write the file, and say what it holds. Entries for rules and paths that this run left out are kept."""
    if report.crashes:
        return "The baseline was not written, because a rule crashed."
    earlier = parse_baseline(_source(workspace, file)) if file.exists() and file.stat().st_size else []
    kept = [
        entry
        for entry in earlier
        if not workspace.covers(entry.path)
        or (entry.rule in workspace.rules and not workspace.settings.selects(entry.rule))
    ]
    # A git-ignored file is private, and the baseline is not.
    private = workspace.project.ignored({alert.span.path for alert in report.alerts})
    found = [
        Entry.of(alert)
        for alert in report.alerts
        if alert.span.path not in private and alert.rule.name != "unused-ignore"
    ]
    write_atomically(workspace.confine(file), format_baseline([*kept, *found]))
    return f"Recorded {counted(len(kept) + len(found), 'finding')} in {file}."


def _source(workspace: Workspace, file: Path) -> Source:
    real = workspace.confine(file)
    return Source(workspace.project.snapshot.name(real.as_posix()), real.read_bytes())
