"""The person on whose machine a host runs."""

import os
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class User:
    home: str
    environment: Mapping[str, str]

    @classmethod
    def current(cls) -> "User":
        return cls(Path.home().resolve().as_posix(), dict(os.environ))
