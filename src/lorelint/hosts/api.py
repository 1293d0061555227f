"""What this package adds to the public API."""

from lorelint.hosts.faults.slips import GlobDefect, Import, Slip, spell_import
from lorelint.hosts.flaw import Flaw, Harm
from lorelint.hosts.host import Scope
from lorelint.hosts.kinds import Kind
from lorelint.hosts.session import Absent, Loaded, Session

__all__ = [
    "Absent",
    "Flaw",
    "GlobDefect",
    "Harm",
    "Import",
    "Kind",
    "Loaded",
    "Scope",
    "Session",
    "Slip",
    "spell_import",
]
