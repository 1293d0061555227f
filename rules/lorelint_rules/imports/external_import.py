from collections.abc import Iterator

from lorelint import Finding, Project, Severity, rule
from lorelint.hosts.imports import Slip

_PROBLEMS = {
    Slip.EXTERNAL: "leaves the project, so {host} loads it only for someone who has the file and has approved it",
    Slip.ABSOLUTE: "is an absolute path, so it works on one machine only: write it from this file's folder",
    Slip.ABOVE_OWN_FOLDER: "loads in a session at the root, but needs approval in one that starts in this folder",
}


@rule(
    "external-import", Severity.WARNING, supersedes=("missing-path", "broken-link", "stale-memory"), section="loading"
)
def external_import(project: Project) -> Iterator[Finding]:
    """An import needs each user's approval, or works on one machine only.

    To Claude Code, whatever lies outside the folder where it started is external. An interactive
    session asks once; any other drops the import. In a personal file this is a note, and so is an
    import that stays in the project but leaves the folder of the file that holds it.

    Example:
        @~/team/conventions.md

    Source: observed in Claude Code 2.1.358.
    """
    for one in project.hosts.faults.imports:
        if one.slip in _PROBLEMS:
            is_shared = one.span.path in project.snapshot.files and not one.span.path.endswith(".local.md")
            is_serious = is_shared and one.matters and one.slip is not Slip.ABOVE_OWN_FOLDER
            message = f"`{one.written}` {_PROBLEMS[one.slip].format(host=one.host)}"
            yield Finding(one.span, message, Severity.WARNING if is_serious else Severity.NOTE)
