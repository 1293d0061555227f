"""The names that `lorelint` exports. Each is a promise to plugins, so none is here for a built-in rule's sake."""

from lorelint.analysis.memory.folder import IndexEntry, MemoryFolder
from lorelint.analysis.memory.memory import MEMORY_TYPES, Memory
from lorelint.engine.finding import Edit, Finding, Fix, Severity, Unchecked
from lorelint.engine.project import Project
from lorelint.engine.rule import Grades, Rule, rule
from lorelint.hosts.host import Scope
from lorelint.hosts.imports import Import
from lorelint.hosts.session import Session
from lorelint.repo.commits import Commit
from lorelint.repo.snapshot import Snapshot
from lorelint.text.blocks import Block, BlockKind
from lorelint.text.document import Document
from lorelint.text.evidence import Evidence
from lorelint.text.frontmatter import Frontmatter
from lorelint.text.kinds import Kind
from lorelint.text.mentions.mention import Mention, MentionKind
from lorelint.text.sentences import Sentence
from lorelint.text.source import Span

__all__ = [
    "MEMORY_TYPES",
    "Block",
    "BlockKind",
    "Commit",
    "Document",
    "Edit",
    "Evidence",
    "Finding",
    "Fix",
    "Frontmatter",
    "Grades",
    "Import",
    "IndexEntry",
    "Kind",
    "Memory",
    "MemoryFolder",
    "Mention",
    "MentionKind",
    "Project",
    "Rule",
    "Scope",
    "Sentence",
    "Session",
    "Severity",
    "Snapshot",
    "Span",
    "Unchecked",
    "rule",
]
