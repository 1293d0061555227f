"""The names that `lorelint` exports. Each is a promise to plugins, so add one only when a rule needs it."""

from lorelint.directives.directive import Directive
from lorelint.engine.finding import Finding, Fix, Severity
from lorelint.engine.project import Project
from lorelint.engine.rule import rule
from lorelint.hosts.faults.slips import GlobDefect, Import, Slip, spell_import
from lorelint.hosts.flaw import Flaw, Harm
from lorelint.hosts.kinds import Kind
from lorelint.memory.deadlines import deadlines, relative_dates
from lorelint.memory.folder import IndexEntry, MemoryFolder
from lorelint.memory.notes import MEMORY_TYPES, Memory
from lorelint.references.dead_reference import Basis, DeadReference
from lorelint.text.blocks import Block, BlockKind
from lorelint.text.document import Document
from lorelint.text.evidence import Evidence
from lorelint.text.invisible import hidden_text_in
from lorelint.text.mentions.cues import Cue
from lorelint.text.mentions.mention import Place
from lorelint.text.secrets import secrets_in
from lorelint.text.source import Span

__all__ = [
    "MEMORY_TYPES",
    "Basis",
    "Block",
    "BlockKind",
    "Cue",
    "DeadReference",
    "Directive",
    "Document",
    "Evidence",
    "Finding",
    "Fix",
    "Flaw",
    "GlobDefect",
    "Harm",
    "Import",
    "IndexEntry",
    "Kind",
    "Memory",
    "MemoryFolder",
    "Place",
    "Project",
    "Severity",
    "Slip",
    "Span",
    "deadlines",
    "hidden_text_in",
    "relative_dates",
    "rule",
    "secrets_in",
    "spell_import",
]
