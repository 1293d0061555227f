"""Hands a command to the runner that knows its program."""

import importlib
import pkgutil
import re
from collections.abc import Callable, Iterable
from functools import cache

from lorelint.repo.commands import runners
from lorelint.repo.commands.call import Call
from lorelint.repo.commands.manifests import Lookup, Manifests

_PLAIN_NAME = re.compile(r"[\w@:][\w@:./+-]*(?<![.:/-])", re.ASCII)


@cache
def _runners() -> dict[str, Callable[[Call, Manifests], Iterable[Lookup]]]:
    names = (module.name for module in pkgutil.iter_modules(runners.__path__, f"{runners.__name__}."))
    return {program: module.look_up for module in map(importlib.import_module, names) for program in module.PROGRAMS}


def is_runner(program: str) -> bool:
    return program.rpartition("/")[2] in _runners()


def look_up(call: Call, manifests: Manifests) -> list[Lookup]:
    """Placeholders and patterns, such as `<script>` or `test:*`, are left out."""
    lookups = _runners()[call.program.rpartition("/")[2]](call, manifests)
    return [lookup for lookup in lookups if _PLAIN_NAME.fullmatch(lookup.name)]
