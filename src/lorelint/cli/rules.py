"""`lorelint rules`."""

from pathlib import Path

import click

from lorelint.cli.console import publish, wants_colour
from lorelint.cli.options import rules_dir_option
from lorelint.engine.plugins import load_rules
from lorelint.output.escape import json_text
from lorelint.output.manual import by_group


@click.command()
@click.option("--format", "form", type=click.Choice(["text", "json"]), default="text", help="The form of the list.")
@rules_dir_option
def rules(form: str, rules_dirs: tuple[Path, ...]) -> None:
    """List every rule, with the most that it reports."""
    catalogue = load_rules(rules_dirs)
    if form == "json":
        described = [
            {"name": rule.name, "group": rule.group, "severity": str(rule.severity), "summary": rule.summary}
            for rule in catalogue.values()
        ]
        publish(json_text({"version": 1, "rules": described}) + "\n")
        return
    width = max(map(len, catalogue), default=0)
    for group, members in by_group(catalogue.values()).items():
        publish(f"{click.style(group, bold=True) if wants_colour() else group}\n")
        for rule in members:
            publish(f"  {rule.name:{width}}  {rule.severity!s:7}  {rule.summary}\n")
