"""Reads `facts.toml`."""

import tomllib
from functools import cache
from pathlib import Path
from typing import Any

FACTS: dict[str, Any] = tomllib.loads(Path(__file__).with_name("facts.toml").read_text(encoding="utf-8"))


@cache
def names(table: str, key: str) -> frozenset[str]:
    """A list that is written as words."""
    return frozenset(FACTS[table][key].split())
