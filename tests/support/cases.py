"""Builds the cases in `tests/cases/*.yaml`. Their format is in docs/contributing.md."""

import os
import re
import secrets
from pathlib import Path

import pytest
import yaml

FOLDER = Path(__file__).parent.parent / "cases"
PASSWORD = f"Qz7{secrets.token_hex(7)}Kw"


def read_cases():
    loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
    return [
        pytest.param(case, id=f"{file.stem}:{case['id']}")
        for file in sorted(FOLDER.glob("*.yaml"))
        for case in yaml.load(file.read_bytes(), loader)
    ]


def expand(scratch, text):
    if isinstance(text, bytes):
        return text
    values = {"{root}": str(scratch.root), "{project}": scratch.project_name, "{password}": PASSWORD}
    return re.sub("|".join(map(re.escape, values)), lambda match: values[match[0]], text)


def place(scratch, name):
    return scratch.root / expand(scratch, name)


def real(scratch, path):
    """One spelling for a file, whichever link it was reached through."""
    return os.path.relpath((scratch.repo / path).resolve(), scratch.root)


def build(scratch, case):
    for step in [*case.get("history", []), case]:
        days_ago = step.get("days_ago", 0)
        for old, new in step.get("rename", {}).items():
            scratch.move(place(scratch, old), place(scratch, new))
        for name in step.get("delete", []):
            scratch.git("rm", "-rq", "--", place(scratch, name))
        scratch.write(
            {place(scratch, name): expand(scratch, text) for name, text in step.get("files", {}).items()}, days_ago
        )
        for link, target in step.get("symlinks", {}).items():
            scratch.link(place(scratch, link), expand(scratch, target))
        scratch.git("add", "-A")
        for name in step.get("untracked", []):
            scratch.git("rm", "-q", "--cached", "--ignore-unmatch", "--", place(scratch, name))
        scratch.git("commit", "-q", "--allow-empty", "-m", "change", days_ago=days_ago)
    scratch.env |= {name: expand(scratch, value) for name, value in case.get("env", {}).items()}
    start = place(scratch, case.get("cwd", "repo"))
    start.mkdir(parents=True, exist_ok=True)
    return start
