"""What this package adds to the public API."""

from lorelint.engine.finding import Finding, Fix, Severity
from lorelint.engine.project import Project
from lorelint.engine.rule import rule
from lorelint.text.blocks import Block, BlockKind
from lorelint.text.document import Document
from lorelint.text.evidence import Evidence
from lorelint.text.inline import InlineKind
from lorelint.text.source import Span

__all__ = [
    "Block",
    "BlockKind",
    "Document",
    "Evidence",
    "Finding",
    "Fix",
    "InlineKind",
    "Project",
    "Severity",
    "Span",
    "rule",
]
