from collections.abc import Iterator

from lorelint import Finding, Project, Severity, rule
from lorelint_rules._flaws import finding


@rule("invalid-settings", Severity.ERROR, section="loading")
def invalid_settings(project: Project) -> Iterator[Finding]:
    """Claude Code ignores a settings file or `.mcp.json`, or a hook or server in it.

    A trailing comma, a comment, one value of the wrong type or one malformed PreToolUse hook voids
    the whole file, permissions included. A misspelt hook event is a warning. Other unknown keys
    are left alone, since each release adds some.

    Example:
        {"permissions": {"deny": ["Read(.env)"],}}

    Source: observed in Claude Code 2.1.358; https://code.claude.com/docs/en/hooks and
    https://code.claude.com/docs/en/mcp
    """
    return map(finding, project.hosts.faults.settings)
