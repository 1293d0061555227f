import posixpath
from collections.abc import Iterator

from lorelint import Evidence, Finding, Project, Severity, rule
from lorelint.hosts.imports import spell_import

_FEW_LINES = 10


@rule("shadowed-file", Severity.WARNING, section="loading")
def shadowed_file(project: Project) -> Iterator[Finding]:
    """The text of an AGENTS.md never reaches the agent, because another file takes its place.

    Claude Code reads AGENTS.md only while no CLAUDE.md or CLAUDE.local.md loads, and one at the
    root hides those of every subfolder. Codex prefers AGENTS.override.md, even an empty one. A
    file that arrives by import, link or copy is fine, and so is one that only points at CLAUDE.md.
    Where the two files look like a deliberate pair, or the agent is told where to look, it is a note.

    Example:
        AGENTS.md:         Every change needs a test.
        CLAUDE.local.md:   My database runs on port 5433.

    Source: observed in Claude Code 2.1.358 and Codex CLI 0.177.3.
    """
    reported = set()
    for hidden in project.hosts.faults.hidden:
        document, by, name = hidden.document, hidden.by, hidden.by_name
        only_points = hidden.lines <= _FEW_LINES and "CLAUDE.md" in document.text
        is_copy = hidden.lost_lines <= hidden.lines // 10
        if only_points or is_copy or document in reported:
            continue
        reported.add(document)
        folder = posixpath.dirname(document.path)
        is_beside = posixpath.dirname(name) in (folder, posixpath.join(folder, ".claude"))
        if hidden.host == "Codex":
            remedy, is_deliberate = "remove that file, or copy this text into it", bool(by.text.strip())
        else:
            importer = by.path if is_beside and ".local." not in name else posixpath.join(folder, "CLAUDE.md")
            remedy = f"put `{spell_import(document.path, importer)}` in {importer}"
            is_counterpart = is_beside and ".local." not in name and len(by.text) * 2 > len(document.text)
            is_deliberate = len(by.lines) > _FEW_LINES and (is_counterpart or hidden.is_named)
        yield Finding(
            document.line_span(1),
            f"{hidden.host} never loads this file, because of `{name}`: {remedy}",
            Severity.NOTE if is_deliberate else Severity.WARNING,
            [Evidence(f"{hidden.lost_lines} of its {hidden.lines} lines of text are in no file that loads")],
            subject=hidden.host,
        )
