"""`lorelint loads`."""

import os
from pathlib import Path

import click

from lorelint.hosts.library import Library
from lorelint.hosts.survey import HOST_NAMES, Survey
from lorelint.hosts.user import User
from lorelint.output.loads import render_json, render_text
from lorelint.repo.git import find_git_root
from lorelint.repo.repository import Repository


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
    start = Path.cwd()
    snapshot = Repository(find_git_root(start) or start, [start.anchor]).work_tree
    survey = Survey(Library(snapshot), User.current(), [host])
    # Links inside the project count as the agent would spell them; one that leads into it is followed.
    paths = [Path(os.path.abspath(touch)) for touch in touches]
    names = [snapshot.name((path if path.is_relative_to(start) else path.resolve()).as_posix()) for path in paths]
    session = survey.session(host, snapshot.name(start.as_posix()), names)
    click.echo((render_json if output_format == "json" else render_text)(session, survey.model(host)))
    return 0
