"""Finds rules: in every package registered under `lorelint.rules`, and in folders that the user names."""

import importlib
import importlib.util
import pkgutil
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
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
            modules += _with_submodules(importlib.import_module(entry.module))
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


def _with_submodules(module: ModuleType) -> Iterator[ModuleType]:
    yield module
    for child in pkgutil.iter_modules(getattr(module, "__path__", ()), f"{module.__name__}."):
        if not child.name.endswith(".__main__"):
            yield from _with_submodules(importlib.import_module(child.name))


def _import_file(file: Path) -> ModuleType:
    spec = importlib.util.spec_from_file_location(f"local.{file.stem}", file)
    if spec is None or spec.loader is None:
        raise ImportError(file)
    module = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    # Compiled by hand so that no __pycache__ appears in the project.
    exec(compile(file.read_bytes(), file, "exec"), vars(module))
    return module
