from collections.abc import Iterator

from lorelint import Finding, Project, Severity, Span, rule
from lorelint.analysis.references.checker import References
from lorelint.analysis.references.dead_reference import Basis, DeadReference
from lorelint.text.mentions.cues import Cue
from lorelint_rules.references._grading import finding, is_portable, worth_grading


@rule("broken-link", Severity.ERROR, section="references")
def broken_link(project: Project) -> Iterator[Finding]:
    """A relative link, an `#anchor` or a symbolic link to instructions leads nowhere.

    Skills and instructions use links to keep detail out of context until it is needed, so the
    agent finds out only when it needs the text. A link written from the project's root works for
    an agent but not on GitHub, and is a note. Web addresses are never fetched.

    Example:
        Before tagging, follow the [release steps](docs/release.md).
        (after `git mv docs/release.md docs/process/release.md`)

    Source: the project's files and git history; see docs/references.md.
    """
    for dead in worth_grading(project, project.model.get(References).links):
        yield finding(dead, _severity(dead, is_portable(project, dead)))
    dangling = project.hosts.dangling_links
    ignored = project.ignored(dangling.values())
    for link, target in dangling.items():
        if target not in ignored:
            yield Finding(Span(link), f"this is a symbolic link to `{target}`, which is not there, so nothing loads")


def _severity(dead: DeadReference, portable: bool) -> Severity:
    if dead.basis in (Basis.WENT_STALE, Basis.WRONG_CASE):
        return Severity.ERROR
    if dead.cues & Cue.ELSEWHERE:
        return Severity.NOTE
    if dead.vague and (portable or dead.basis is Basis.MISPLACED or dead.cues & Cue.EXAMPLE):
        return Severity.NOTE
    if dead.vague or dead.basis is not Basis.NEVER_EXISTED or dead.cues & Cue.EXAMPLE:
        return Severity.WARNING
    return Severity.ERROR
