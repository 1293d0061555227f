"""What the rules on dead entries and on orphans must agree on."""

import re
from collections.abc import Sequence
from urllib.parse import quote

from lorelint import Evidence, IndexEntry, MemoryFolder, Project
from lorelint.analysis.references.checker import References


def link_target(path: str) -> str:
    """A path as a Markdown link needs it. Korean stays readable."""
    return re.sub(r"[\s()<>#?%\\]", lambda match: quote(match[0]), path)


def whereabouts(project: Project, folder: MemoryFolder, entry: IndexEntry) -> tuple[Sequence[Evidence], str | None]:
    """What became of a dead entry's file, and its path now if that is certain."""
    same = [note.path for note in folder.notes if note.path.lower() == entry.path.lower()]
    if len(same) == 1:
        return [Evidence("the file's name differs in letter case, which matters on Linux")], same[0]
    loss = project.model.get(References).loss(entry.span, entry.path)
    return (loss.evidence, loss.moved_to) if loss else ((), None)
