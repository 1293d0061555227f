"""What this package adds to the public API."""

from lorelint.hosts.kinds import Kind

__all__ = ["Kind"]
