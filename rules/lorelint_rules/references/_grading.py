"""What the rules about dead references share."""

from collections.abc import Iterable, Iterator

from lorelint import Finding, Fix, Kind, Project, Severity
from lorelint.analysis.references.dead_reference import Basis, DeadReference
from lorelint.text.mentions.cues import Cue

MEMORY = (Kind.MEMORY, Kind.MEMORY_INDEX)
RECORD = Cue.DATED | Cue.CHANGE_NEARBY
PROOF = (Basis.WENT_STALE, Basis.BY_NAME, Basis.REWORDED, Basis.MOVED)


def worth_grading(project: Project, references: Iterable[DeadReference]) -> Iterator[DeadReference]:
    """Memory tells of other machines and of times past, so `stale-memory` alone judges it."""
    for dead in references:
        records_its_going = dead.basis is Basis.ONCE_EXISTED and dead.cues & (Cue.CHANGE_NEARBY | Cue.FORBIDDEN)
        if dead.document.kind not in MEMORY and not records_its_going:
            yield dead


def is_portable(project: Project, dead: DeadReference) -> bool:
    """Skills, commands and subagents are often copied in, and then speak of projects in general."""
    return project.hosts.scope(dead.document).on_demand or dead.span.path.startswith("/")


def finding(dead: DeadReference, severity: Severity) -> Finding:
    fix = None
    if dead.replacement and severity > Severity.NOTE and not dead.cues & RECORD:
        address = dead.replacement.rpartition("](")[2]
        fix = Fix(dead.replaced or dead.span, dead.replacement, f"replace with `{address}`")
    return Finding(dead.span, f"`{dead.text}` {dead.problem}", severity, dead.evidence, fix)
