"""`lorelint audit`."""

import importlib
from pathlib import Path
from typing import Any

import click

from lorelint.cli.console import notify, progress, wants_colour
from lorelint.cli.options import workspace_options
from lorelint.cli.workspace import Workspace
from lorelint.engine.audit import gather
from lorelint.engine.finding import Severity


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
        workspace = Workspace(**options)
        output = output and workspace.destination(output)
        report, history = workspace.report(), workspace.repository.history
        caveats = workspace.notices
        if not workspace.user and not workspace.repository.work_tree.reach:
            caveats.append("Auto memory and your own files were not read. Add --user.")
        result = gather(workspace.project, report, workspace.covers, history.head if history else None, caveats)
        workspace.repository.cache.save()
        render = importlib.import_module(f"lorelint.output.audit.{form}").render
        text = render(result, output is None and wants_colour()) if form == "text" else render(result)
    if output:
        output.write_bytes(text.encode())
    else:
        # A file that the shell makes of a page must be UTF-8, whatever the console's code page is.
        click.echo(text if form == "text" else text.encode(), nl=False, color=True)
    for crash in report.crashes:
        notify(crash)
    return 2 if report.crashes else 0
