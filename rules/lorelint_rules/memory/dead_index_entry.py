import posixpath
from collections.abc import Iterator

from lorelint import Finding, Fix, Project, Severity, rule
from lorelint_rules.memory._entries import link_target, whereabouts


@rule(
    "dead-index-entry", Severity.ERROR, supersedes=("broken-link", "missing-path", "stale-memory"), section="references"
)
def dead_index_entry(project: Project) -> Iterator[Finding]:
    """An entry in MEMORY.md links to a file that is not there.

    The agent sees the summary on every start, but cannot open the memory behind it. A link to a
    file that git ignores is left alone, since that note may exist on its author's machine.

    Example:
        - [Deploy order](project_deploy.md) — staging first

    Source: observed in Claude Code 2.1.358, which loads the index alone and checks none of its links.
    """
    dead = [(folder, entry) for folder in project.memory_folders for entry in folder.entries if entry.memory is None]
    ignored = project.ignored(path for _, entry in dead for path in (entry.path, entry.span.path))
    for folder, entry in dead:
        if entry.path in ignored and entry.span.path not in ignored:
            continue
        evidence, now = whereabouts(project, folder, entry)
        target = now and link_target(posixpath.relpath(now, folder.path or "."))
        yield Finding(
            entry.span,
            f"`{entry.target}` is in the index, but there is no such file: "
            + (f"it is `{target}`" if target else "restore the memory or remove the entry"),
            evidence=evidence,
            fix=Fix(entry.span, target, f"replace with `{target}`") if target else None,
        )
