"""What this package adds to the public API."""

from lorelint.references.losses import Loss

__all__ = ["Loss"]
