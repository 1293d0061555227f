"""What an agent's session has already been told, as sets of fingerprints by name."""

import json
from collections.abc import Mapping, Set
from contextlib import suppress
from pathlib import Path

from lorelint.atomic import write_atomically
from lorelint.errors import LorelintError
from lorelint.memo import digest
from lorelint.structured import parse_table, strings_in, table_at
from lorelint.workspace.workspace import Workspace

_MOST_SESSIONS = 200


def load_session(workspace: Workspace, session: str) -> dict[str, set[str]]:
    """Empty for a session that is new, or whose file is lost."""
    try:
        stored = parse_table("session.json", _file(workspace, session).read_text(errors="replace"))
    except OSError:
        return {}
    return {name: set(strings_in(fingerprints)) for name, fingerprints in table_at(stored).items()}


def save_session(workspace: Workspace, session: str, seen: Mapping[str, Set[str]]) -> None:
    file = _file(workspace, session)
    with suppress(OSError, LorelintError):
        for folder in (file.parent.parent, file.parent):
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        write_atomically(file, json.dumps(seen, default=sorted).encode(), mode=0o600, durable=False)
        for old in sorted(file.parent.glob("*.json"), key=lambda path: path.stat().st_mtime)[:-_MOST_SESSIONS]:
            old.unlink()


def _file(workspace: Workspace, session: str) -> Path:
    return workspace.environment.cache_folder / "sessions" / f"{digest(ascii((workspace.root, session)).encode())}.json"
