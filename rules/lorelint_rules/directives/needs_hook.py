from collections.abc import Iterator

from lorelint import Finding, Kind, Project, Severity, rule
from lorelint.analysis.directives.reader import Directives

_GIT_HOOKS = (".pre-commit-config.yaml", "lefthook.yml", ".husky/pre-commit", ".husky/pre-push", ".githooks/pre-commit")


@rule("needs-hook", Severity.NOTE)
def needs_hook(project: Project) -> Iterator[Finding]:
    """A command must run at every commit or edit, and only an instruction says so.

    The agent follows instructions most of the time; a hook runs every time. A command that the
    project's agent hooks or git hooks already name is not reported, nor is git itself.

    Example:
        - Always run `make lint` before committing.

    Source: Claude Code's best practices, which advise hooks for what must happen without exception.
    """
    hooks = [document.text for document in project.documents_of(Kind.SETTINGS) if '"hooks"' in document.text]
    automated = "\n".join(
        [*(text.partition('"hooks"')[2] for text in hooks), *filter(None, map(project.snapshot.read_text, _GIT_HOOKS))]
    )
    for routine in project.model.get(Directives).routines:
        if routine.subject not in automated and not routine.subject.startswith("git "):
            message = f"`{routine.subject}` must run every time, which only a hook ensures; move it into one"
            yield Finding(routine.directives[0].span, message, subject=routine.subject)
