import posixpath
from collections.abc import Iterator

from lorelint import Finding, Project, Severity, rule
from lorelint.analysis.references.checker import References


@rule("missing-hook-script", Severity.ERROR, section="references")
def missing_hook_script(project: Project) -> Iterator[Finding]:
    """A hook, status line or MCP server runs a script that is not there.

    A guard then guards nothing. Python also exits with 2 on a missing file, which Claude Code takes
    as an order to block the tool call. A script that git ignores, or that the command first tests
    for, is left alone.

    Example:
        {"type": "command", "command": "python3 .claude/hooks/guard.py"}

    Source: https://code.claude.com/docs/en/hooks
    """
    scripts = project.hosts.faults.scripts
    ignored = project.ignored(script.path for script in scripts)
    for script in scripts:
        if (
            script.path in ignored
            or project.snapshot.in_submodule(posixpath.dirname(script.path))
            or "node_modules/" in script.path
        ):
            continue
        if not script.exists:
            loss = None if script.path.startswith("/") else project.model.get(References).loss(script.span, script.path)
            remedy = f"it is now `{loss.moved_to}`" if loss and loss.moved_to else "restore it, or remove the entry"
            message = f"`{script.written}` does not exist, so {script.owner} fails: {remedy}"
            yield Finding(script.span, message, evidence=loss.evidence if loss else ())
        elif project.snapshot.needs_commit(script.path, by=script.span.path):
            message = f"`{script.written}` is not in git, so {script.owner} fails in another clone: commit it"
            yield Finding(script.span, message, Severity.WARNING)
