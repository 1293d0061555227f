"""A command line, and the folder in which it runs."""

import posixpath
import tomllib
from collections.abc import Collection
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from lorelint.repo.file_index import FileIndex


class Call(NamedTuple):
    program: str
    arguments: tuple[str, ...]
    folder: str
    pinned: bool = False
    """The line itself chooses the folder. Otherwise a reader might be in any package."""

    def split(self, *valued: str) -> tuple[dict[str, str], list[str]]:
        """The options and the other words, up to `--`. `valued` options take a value."""
        options: dict[str, str] = {}
        words = []
        arguments = iter(self.arguments)
        for argument in arguments:
            if argument == "--":
                break
            if argument.startswith("-"):
                name, equals, value = argument.partition("=")
                options[name] = value if equals or name not in valued else next(arguments, "")
            else:
                words.append(argument)
        return options, words

    def inside(self, step: str | None, files: FileIndex) -> "Call | None":
        """The call after changing folder, from its own or any above. None if there is no such folder."""
        if step is None:
            return self
        base = self.folder
        while (folder := posixpath.normpath(posixpath.join(base, step))) != "." and folder not in files.folders:
            if not base:
                return None
            base = posixpath.dirname(base)
        return self._replace(folder="" if folder == "." else folder, pinned=True)


def first_of(options: dict[str, str], *names: str) -> str | None:
    return next((options[name] for name in names if name in options), None)


def built_in(tool: str, table: str = "subcommands") -> Collection[str]:
    names: str = _built_ins()[table][tool]
    return names.split()


@cache
def _built_ins() -> dict[str, Any]:
    return tomllib.loads(Path(__file__).with_name("built_ins.toml").read_text(encoding="utf-8"))
