"""The terminal: notices, colour and the progress indicator."""

import os
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager

import click

from lorelint.output.escape import printable
from lorelint.text.secrets import mask_secrets


def notify(message: str) -> None:
    """One line on stderr."""
    click.echo(printable(f"lorelint: {mask_secrets(message)}"), err=True)


def wants_colour() -> bool:
    """Whether stdout should be coloured."""
    return not os.environ.get("NO_COLOR") and (bool(os.environ.get("FORCE_COLOR")) or sys.stdout.isatty())


@contextmanager
def progress(label: str, after: float = 1.0) -> Iterator[None]:
    """On a terminal, show a spinner once the block has run for `after` seconds."""
    if not sys.stderr.isatty():
        yield
        return
    done = threading.Event()

    def spin() -> None:
        if not done.wait(after):
            from rich.console import Console

            with Console(stderr=True).status(label, spinner="line"):
                done.wait()

    spinner = threading.Thread(target=spin, daemon=True)
    spinner.start()
    try:
        yield
    finally:
        done.set()
        spinner.join()
