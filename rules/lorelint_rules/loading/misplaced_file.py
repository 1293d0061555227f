import posixpath
from collections.abc import Iterator

from lorelint import Finding, Project, Severity, rule


@rule("misplaced-file", Severity.WARNING, section="loading")
def misplaced_file(project: Project) -> Iterator[Finding]:
    """A file has a name or place that no host reads, but is close to one that they do.

    Names are exact on Linux, a skill needs a folder of its own, and a rule must end in `.md`. A
    file that is imported or linked is fine. One that a loaded file names is a note, since the
    agent can be sent to read it.

    Example:
        .claude/skills/deploy.md:   Deploy to staging first.
        (it must be .claude/skills/deploy/SKILL.md)

    Source: observed in Claude Code 2.1.358, Codex CLI 0.177.3 and Gemini CLI 0.72.0; the
    documentation of Cursor and Copilot.
    """
    for misplaced in project.hosts.faults.misplaced:
        path = misplaced.document.path
        where = " on Linux" if path.lower() == misplaced.right.lower() else ""
        yield Finding(
            misplaced.document.line_span(1),
            f"`{posixpath.basename(path)}` is not loaded from here{where}: move it to `{misplaced.right}`",
            Severity.NOTE if misplaced.is_named else Severity.WARNING,
            subject="",
        )
