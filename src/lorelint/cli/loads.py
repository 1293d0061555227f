"""`lorelint loads`."""

import os
from pathlib import Path

import click

from lorelint.cli.console import current_environment, publish
from lorelint.hosts.loading import HOST_NAMES
from lorelint.output.loads import render_json, render_text
from lorelint.workspace.workspace import Options, Workspace


@click.command()
@click.option("--host", type=click.Choice(HOST_NAMES), default=HOST_NAMES[0], show_default=True, help="The agent.")
@click.option(
    "--touch",
    "touches",
    type=click.Path(dir_okay=False, readable=False),
    multiple=True,
    help="Add what reading this file brings in. May be repeated.",
)
@click.option("--format", "output_format", type=click.Choice(["text", "json"]), default="text", show_default=True)
def loads(host: str, touches: tuple[str, ...], output_format: str) -> int:
    """Show what a host loads when it starts in the current folder, and what it skips."""
    workspace = Workspace(current_environment(), Options(user=True, no_history=True, host=host))
    start, snapshot, hosts = workspace.environment.folder, workspace.project.snapshot, workspace.project.hosts
    # Links inside the project count as the agent would spell them; one that leads into it is followed.
    paths = [Path(os.path.abspath(touch)) for touch in touches]
    names = [snapshot.name((path if path.is_relative_to(start) else path.resolve()).as_posix()) for path in paths]
    session = hosts.session(host, snapshot.name(start.as_posix()), names)
    publish((render_json if output_format == "json" else render_text)(session, hosts.model(host)) + "\n")
    return 0
