"""What the rules about dead references share."""

from collections.abc import Iterable, Iterator

from lorelint import Basis, Cue, DeadReference, Finding, Fix, Kind, Project, Severity

MEMORY = (Kind.MEMORY, Kind.MEMORY_INDEX)
RECORD = Cue.DATED | Cue.CHANGE_NEARBY
PROOF = (Basis.WENT_STALE, Basis.BY_NAME, Basis.REWORDED, Basis.MOVED)


def outside_memory(project: Project, references: Iterable[DeadReference]) -> Iterator[DeadReference]:
    """Memory tells of other machines and of times past, so `stale-memory` alone judges it."""
    return (dead for dead in references if project.kinds[dead.document] not in MEMORY)


def is_portable(project: Project, dead: DeadReference) -> bool:
    """Skills, commands and subagents are often copied in, and then speak of projects in general."""
    return project.loading.scope(dead.document).on_demand or dead.span.path.startswith("/")


def finding(dead: DeadReference, severity: Severity) -> Finding:
    is_safe = dead.replacement and severity > Severity.NOTE and not dead.cues & RECORD
    fix = (
        Fix(dead.span, dead.replacement, f"replace with `{dead.replacement}`") if dead.replacement and is_safe else None
    )
    return Finding(dead.span, f"`{dead.text}` {dead.problem}", severity, dead.evidence, fix)
