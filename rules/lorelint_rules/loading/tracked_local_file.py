import posixpath
from collections.abc import Iterator

from lorelint import Finding, Project, Severity, rule


@rule("tracked-local-file", Severity.WARNING, section="loading")
def tracked_local_file(project: Project) -> Iterator[Finding]:
    """A file meant for one developer is committed.

    Everyone who clones the project then gets that person's notes or permissions, and cannot keep
    their own in the same place.

    Example:
        .claude/settings.local.json:   {"permissions": {"allow": ["Bash(ls)"]}}
        (after `git add .claude/settings.local.json`)

    Source: https://code.claude.com/docs/en/settings
    """
    for document in project.model.files:
        name = posixpath.basename(document.path)
        if name in ("CLAUDE.local.md", "settings.local.json") and project.snapshot.is_tracked(document.path):
            message = f"`{name}` is personal, but it is committed: untrack it with `git rm --cached`, and ignore it"
            yield Finding(document.line_span(1), message, subject=name)
