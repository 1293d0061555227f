from collections.abc import Iterator

from lorelint import Finding, Project, Severity, rule
from lorelint.analysis.references.checker import References
from lorelint.analysis.references.dead_reference import Basis, DeadReference
from lorelint.text.mentions.cues import Cue
from lorelint_rules.references._grading import PROOF, RECORD, finding, is_portable, worth_grading


@rule("missing-command", Severity.ERROR, section="references")
def missing_command(project: Project) -> Iterator[Finding]:
    """A script, target, recipe, task, entry point or package is not defined.

    The agent runs the command, sees it fail, and improvises another or skips the check. It is an
    error when a manifest defined the name when the line was written, and a warning when none
    does or did. Manifests are only read: nothing is run, and a tool whose tasks cannot be known
    without running it stays quiet.

    Example:
        Start a local copy with `npm run preview`.
        (after the script was renamed to `serve`)

    Source: the project's manifests and git history; docs/references.md lists the tools.
    """
    for dead in worth_grading(project, project.model.get(References).commands):
        yield finding(dead, _severity(dead, is_portable(project, dead)))


def _severity(dead: DeadReference, portable: bool) -> Severity:
    if dead.basis is Basis.WENT_STALE and not dead.cues & (RECORD | Cue.ELSEWHERE):
        return Severity.ERROR
    if dead.basis not in PROOF and (portable or dead.cues & (RECORD | Cue.EXAMPLE | Cue.FORBIDDEN)):
        return Severity.NOTE
    return Severity.WARNING
