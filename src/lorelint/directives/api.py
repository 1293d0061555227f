"""What this package adds to the public API."""

from lorelint.directives.reader import Directives

__all__ = ["Directives"]
