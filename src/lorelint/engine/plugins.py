"""Finds rules: in every package registered under `lorelint.rules`, and in folders that the user names."""

import pkgutil
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from importlib import import_module
from importlib.metadata import entry_points
from pathlib import Path
from types import ModuleType

from lorelint.engine.own_rules import over_limit, unused_ignore
from lorelint.engine.rule import Rule
from lorelint.errors import LorelintError


def load_rules(folders: Iterable[Path] = (), start: Path = Path()) -> dict[str, Rule]:
    modules: list[ModuleType] = []
    for entry in entry_points(group="lorelint.rules"):
        with _blaming(f"the plugin `{entry.name}`"):
            modules.append(package := import_module(entry.module))
            children = pkgutil.walk_packages(getattr(package, "__path__", ()), f"{entry.module}.")
            modules += (import_module(child.name) for child in children if not child.name.endswith(".__main__"))
    for folder in folders:
        for file in sorted((start / folder).glob("*.py")):
            with _blaming(str(folder / file.name)):
                modules.append(_import_file(file))
    rules = {own.name: own for own in (over_limit, unused_ignore)}
    for found in (value for module in modules for value in vars(module).values() if isinstance(value, Rule)):
        if (first := rules.setdefault(found.name, found)) is not found:
            origins = f"{first.check.__module__} and {found.check.__module__}"
            raise LorelintError(f"two rules are named `{found.name}`: in {origins}")
    return dict(sorted(rules.items()))


@contextmanager
def _blaming(source: str) -> Iterator[None]:
    try:
        yield
    except (Exception, SystemExit) as error:
        raise LorelintError(f"cannot load {source}: {type(error).__name__}: {error}") from error


def _import_file(file: Path) -> ModuleType:
    module = ModuleType(f"local.{file.stem}")
    module.__file__ = str(file)
    sys.modules[module.__name__] = module
    # Compiled by hand so that no __pycache__ appears in the project.
    exec(compile(file.read_bytes(), file, "exec"), vars(module))
    return module
