"""What this package adds to the public API."""

from lorelint.hosts.host import Scope
from lorelint.hosts.kinds import Kind
from lorelint.hosts.session import Absent, Loaded, Session

__all__ = ["Absent", "Kind", "Loaded", "Scope", "Session"]
