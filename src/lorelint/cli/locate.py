"""Works out which project the PATHs on a command line belong to."""

import os
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from lorelint.cli.config import OWN_FILES
from lorelint.cli.main import COMMANDS
from lorelint.cli.names import suggestion
from lorelint.errors import LorelintError
from lorelint.repo.git import find_git_root

_PROJECT_SIGNS = (".git", ".claude", "CLAUDE.md", "AGENTS.md", "GEMINI.md", *OWN_FILES)


@dataclass(frozen=True)
class Location:
    root: Path
    paths: tuple[Path, ...]
    """The PATHs, absolute. A link to a file is not followed."""
    memory_folders: tuple[Path, ...]


def locate(typed: Sequence[str | Path], user: bool) -> Location:
    here = Path.cwd()
    paths = tuple(map(_existing, typed))
    folders = [path if path.is_dir() else path.parent for path in paths]
    current = find_git_root(here)
    for name, folder in zip(typed, folders, strict=True):
        leaves = current and Path(os.path.abspath(name)).is_relative_to(current) and not folder.is_relative_to(current)
        if leaves and not user and not _is_memory_folder(folder):
            raise LorelintError(f"`{name}` is reached through a link that leaves the project; name its target")
    roots = list(dict.fromkeys(_root(folder, here, user) for folder in folders or [here]))
    if len(roots) > 1:
        raise LorelintError(f"the paths lie in different projects, {roots[0]} and {roots[1]}; check one at a time")
    return Location(roots[0], paths, tuple(filter(_is_memory_folder, folders or [here])))


def _existing(typed: str | Path) -> Path:
    if not os.path.exists(typed):
        raise LorelintError(f"`{typed}` does not exist{suggestion(str(typed), COMMANDS)}")
    path = Path(typed)
    return path.resolve() if path.is_dir() else path.parent.resolve() / path.name


def _root(folder: Path, here: Path, user: bool) -> Path:
    own = find_git_root(folder)
    is_user_layer = user and any(top.name.startswith(".") and top.parent == _home() for top in _upwards(folder))
    if _is_auto_memory(folder) or (own is None and (is_user_layer or _is_memory_folder(folder))):
        # Such files speak of a project that they do not lie in.
        current = find_git_root(here) or (here if _has_project_sign(here) else None)
        return current if current and not _holds_home(current) else folder
    return own or _root_without_git(folder, here)


def _root_without_git(folder: Path, here: Path) -> Path:
    below_home = [top for top in _upwards(folder) if not _holds_home(top)]
    configured = (top for top in below_home if any(os.path.exists(top / name) for name in OWN_FILES))
    current = (top for top in below_home if top == here and _has_project_sign(top))
    hosts_folder = (top for top in below_home[1:] if folder.relative_to(top).parts[0] in (".claude", ".agents"))
    return next(configured, None) or next(current, None) or next(hosts_folder, folder)


def _is_auto_memory(folder: Path) -> bool:
    return folder.match("projects/*/memory")


def _is_memory_folder(folder: Path) -> bool:
    if _is_auto_memory(folder) or (folder.name == "memory" and find_git_root(folder) is None):
        return True
    return os.path.exists(folder / "MEMORY.md") and not _has_project_sign(folder)


def _has_project_sign(folder: Path) -> bool:
    return any(os.path.exists(folder / name) for name in _PROJECT_SIGNS)


def _upwards(folder: Path) -> tuple[Path, ...]:
    return (folder, *folder.parents)


def _home() -> Path:
    return Path(os.path.realpath(os.path.expanduser("~")))


def _holds_home(folder: Path) -> bool:
    return _home().is_relative_to(folder)
