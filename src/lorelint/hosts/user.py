"""The person on whose machine a host runs."""

import sys
from collections.abc import Mapping
from typing import NamedTuple

_POLICY_FOLDERS = {"darwin": "/Library/Application Support/ClaudeCode", "win32": "C:/Program Files/ClaudeCode"}


class User(NamedTuple):
    home: str
    environment: Mapping[str, str]
    policy_folder: str = _POLICY_FOLDERS.get(sys.platform, "/etc/claude-code")
    """Where an administrator puts Claude Code's managed instructions and settings."""
