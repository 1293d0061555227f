from collections.abc import Iterator

from lorelint import Basis, Cue, DeadReference, Finding, Place, Project, Severity, rule
from lorelint_rules.references._grading import PROOF, RECORD, finding, is_portable, outside_memory


@rule("missing-path", Severity.ERROR)
def missing_path(project: Project) -> Iterator[Finding]:
    """A file or folder named in prose, a code span, a command or a tree diagram is not there.

    The agent trusts the path, searches for it, and may create it anew. It is an error when git
    shows that the path existed when the line was written; a warning when it differs only in
    case, is untracked, or was deleted shortly before; a note when it never existed. Ignored
    files, placeholders, examples and things said to be gone stay quiet.

    Example:
        | `src/quota.ts` | Counts requests per tenant |
        after `git mv src/quota.ts src/tenants/quota.ts`

    Source: the project's files and git history; see docs/references.md.
    """
    for dead in outside_memory(project, project.references.paths):
        yield finding(dead, _severity(dead, is_portable(project, dead)))


def _severity(dead: DeadReference, portable: bool) -> Severity:
    if dead.vague or dead.cues & Cue.OPTIONAL:
        return Severity.NOTE
    if dead.basis is Basis.WENT_STALE and not dead.cues & (RECORD | Cue.ELSEWHERE | Cue.EXAMPLE):
        return Severity.WARNING if dead.place is Place.SAMPLE else Severity.ERROR
    if dead.basis in PROOF:
        return Severity.NOTE if dead.basis is not Basis.WENT_STALE and dead.cues & RECORD else Severity.WARNING
    if dead.basis in (Basis.WRONG_CASE, Basis.UNTRACKED):
        return Severity.WARNING
    if portable or dead.cues or dead.basis is Basis.NEVER_EXISTED:
        return Severity.NOTE
    return Severity.WARNING
