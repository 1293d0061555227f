from collections.abc import Iterator

from lorelint import Finding, Project, Severity, rule
from lorelint.analysis.references.checker import References
from lorelint.analysis.references.dead_reference import Basis, DeadReference
from lorelint.text.mentions.cues import Cue
from lorelint.text.mentions.mention import Place
from lorelint_rules.references._grading import PROOF, RECORD, finding, is_portable, worth_grading

_DOUBTS = RECORD | Cue.ELSEWHERE | Cue.EXAMPLE


@rule("missing-path", Severity.ERROR, section="references")
def missing_path(project: Project) -> Iterator[Finding]:
    """A file or folder named in prose, a code span, a command or a tree diagram is not there.

    The agent trusts the path, searches for it, and may create it anew. It is an error when git
    shows that the path existed when the line was written; a warning when it differs only in
    case, is untracked, or was deleted shortly before; a note when it never existed. Ignored
    files, placeholders, examples and things said to be gone stay quiet.

    Example:
        | `src/quota.ts` | Counts requests per tenant |
        (after `git mv src/quota.ts src/tenants/quota.ts`)

    Source: the project's files and git history; see docs/references.md.
    """
    for dead in worth_grading(project, project.model.get(References).paths):
        yield finding(dead, _severity(dead, is_portable(project, dead)))


def _severity(dead: DeadReference, portable: bool) -> Severity:
    if dead.vague or dead.cues & (Cue.OPTIONAL | Cue.DATED | Cue.FINISHED):
        return Severity.NOTE
    if dead.basis is Basis.WENT_STALE and dead.place is not Place.SAMPLE:
        return Severity.WARNING if dead.cues & _DOUBTS else Severity.ERROR
    if dead.basis in (Basis.WRONG_CASE, Basis.UNTRACKED):
        return Severity.WARNING
    if dead.place is Place.SAMPLE and dead.basis is not Basis.WENT_STALE:
        return Severity.NOTE
    if dead.basis in PROOF:
        doubts = _DOUBTS | Cue.FORBIDDEN if dead.basis is Basis.REWORDED else _DOUBTS
        return Severity.NOTE if dead.cues & doubts else Severity.WARNING
    is_specific = dead.basis is Basis.ONCE_EXISTED and dead.text.count("/") > 1 and dead.place is not Place.PROSE
    excuses = _DOUBTS | Cue.FORBIDDEN | Cue.PLACEHOLDER | (Cue(0) if is_specific else Cue.NEW)
    return Severity.NOTE if dead.cues & excuses or (portable and not is_specific) else Severity.WARNING
