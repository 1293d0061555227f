"""`lorelint explain`."""

from pathlib import Path

import click

from lorelint.cli.names import complete_rules, require_known
from lorelint.cli.options import rules_dir_option
from lorelint.engine.plugins import load_rules
from lorelint.output.manual import as_text


@click.command()
@click.argument("name", metavar="RULE", shell_complete=complete_rules)
@rules_dir_option
def explain(name: str, rules_dirs: tuple[Path, ...]) -> None:
    """Show one rule's reason, example, options and source."""
    rules = load_rules(rules_dirs)
    require_known([name], rules, "rule")
    click.echo(as_text(rules[name]))
