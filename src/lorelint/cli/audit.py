"""`lorelint audit`."""

import importlib
from pathlib import Path
from typing import Any

import click

from lorelint.audit.gather import gather
from lorelint.cli.console import current_environment, notify, progress, publish, wants_colour
from lorelint.cli.options import workspace_options
from lorelint.engine.finding import Severity
from lorelint.output.summary import shortfalls
from lorelint.workspace.workspace import Options, Workspace


@click.command()
@click.option(
    "--format",
    "form",
    type=click.Choice(("text", "markdown", "html")),
    default="text",
    help="The form of the report.",
)
@click.option("--output", type=click.Path(dir_okay=False, path_type=Path), help="Write the report to this file.")
@click.option(
    "--min-severity",
    type=click.Choice(Severity, case_sensitive=False),
    default="note",
    help="Report findings from this severity up.  [default: note]",
)
@workspace_options
def audit(form: str, output: Path | None, **options: Any) -> int:
    """Report the whole picture, and change nothing.

    That is the findings by kind, what each file costs, how fresh it is, and the fixes as a diff.
    Exit status: 0 whatever it finds, 2 could not check.
    """
    with progress("Auditing"):
        workspace = Workspace(current_environment(), Options(**options))
        report = workspace.report()
        result = gather(workspace, report)
        render = importlib.import_module(f"lorelint.output.audit.{form}").render
        text = render(result, output is None and wants_colour()) if form == "text" else render(result)
    publish(text, output and workspace.destination(output))
    for line in shortfalls(report):
        notify(line)
    return 0 if report.is_complete else 2
