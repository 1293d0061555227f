"""The `lorelint` command: picks a subcommand, and turns failures into one line and a status."""

import importlib
import sys

import click

from lorelint.errors import LorelintError
from lorelint.version import __version__

_COMMANDS = ("check", "loads", "audit", "rules", "explain", "hook")


class _Commands(click.Group):
    """Imports only the command that runs, since start-up is part of every commit."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMANDS:
            return None
        command: click.Command = getattr(importlib.import_module(f"lorelint.cli.{cmd_name}"), cmd_name)
        return command

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        named = args and args[0] in (*_COMMANDS, "--help", "--version")
        return super().parse_args(ctx, args if named else ["check", *args])


@click.group(cls=_Commands)
@click.version_option(__version__)
def lorelint() -> None:
    """Lint the files that coding agents load as instructions and memory."""


def execute(args: list[str]) -> int:
    try:
        return int(lorelint.main(args, "lorelint", standalone_mode=False) or 0)
    except (LorelintError, click.ClickException) as error:
        click.echo(f"lorelint: {error}", err=True)
        return 2


def main() -> None:
    sys.exit(execute(sys.argv[1:]))
