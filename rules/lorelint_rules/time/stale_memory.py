from collections.abc import Iterator

from lorelint import Finding, Kind, Project, Severity, rule
from lorelint.analysis.references.checker import References
from lorelint.analysis.references.dead_reference import Basis
from lorelint.text.mentions.cues import Cue
from lorelint_rules.references._grading import MEMORY, PROOF, RECORD, finding


@rule(
    "stale-memory",
    Severity.WARNING,
    supersedes=("missing-path", "broken-link", "missing-command", "missing-symbol"),
    section="memory",
)
def stale_memory(project: Project, *, max_age_days: int = 0) -> Iterator[Finding]:
    """A memory cites a file, name, command or value that has changed since the line was written.

    The agent recalls the line as a fact. Each line is dated by git blame. Memory outside the
    project's history is dated by its own repository, by `metadata.modified` or by the file's
    time, and judged against the project as it was then. A record of finished work is true of its
    time and stays quiet, and so does a memory that is merely old.

    Example:
        Jobs go out in pairs: `BATCH_LIMIT = 2` in `worker/config.py`.
        (after the limit was raised to 50)

    Options:
        max-age-days: also report a memory with no line newer than this. 0, the default, is off.

    Source: the project's git history; see docs/memory.md.
    """
    references = project.model.get(References)
    if project.documents_of(*MEMORY):
        for dead in (
            *references.paths,
            *references.links,
            *references.commands,
            *references.symbols,
            *references.values,
        ):
            if dead.document.kind in MEMORY and dead.basis in PROOF and Cue.FINISHED not in dead.cues:
                is_weak = (
                    dead.vague
                    or dead.cues & (RECORD | Cue.IN_LOG | Cue.ELSEWHERE)
                    or dead.basis in (Basis.REWORDED, Basis.MOVED)
                )
                yield finding(dead, Severity.NOTE if is_weak else Severity.WARNING)
    for age in project.model.get(References).freshness(project.documents_of(Kind.MEMORY)) if max_age_days else ():
        if (project.today - age.newest).days > max_age_days:
            message = f"this memory was last written on {age.newest}, more than {max_age_days} days ago"
            yield Finding(age.document.line_span(1), message, subject="age")
