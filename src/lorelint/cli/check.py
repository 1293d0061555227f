"""`lorelint check`."""

from pathlib import Path

import click

from lorelint.engine.finding import Severity
from lorelint.engine.plugins import load_rules
from lorelint.engine.project import Project
from lorelint.engine.runner import run
from lorelint.engine.settings import Settings
from lorelint.hosts.user import User
from lorelint.output import json
from lorelint.repo.git import find_git_root
from lorelint.repo.repository import Repository


@click.command()
@click.option("--format", "output_format", type=click.Choice(["json"]), default="json")
@click.option("--select", default="")
@click.option("--min-severity", type=click.Choice(Severity, case_sensitive=False), default="warning")
@click.option("--user", is_flag=True)
def check(output_format: str, select: str, min_severity: Severity, user: bool) -> int:
    """Lint a project."""
    settings = Settings(select=tuple(filter(None, select.split(","))), min_severity=min_severity)
    repository = Repository(find_git_root(Path.cwd()) or Path.cwd(), ["/"] if user else [])
    report = run(Project(repository, settings, User.current() if user else None), load_rules(), settings)
    click.echo(json.render(report))
    for crash in report.crashes:
        click.echo(f"lorelint: {crash}", err=True)
    return 2 if report.crashes else int(any(alert.severity is Severity.ERROR for alert in report.alerts))
