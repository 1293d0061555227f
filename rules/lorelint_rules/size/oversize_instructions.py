from collections.abc import Iterator

from lorelint import Finding, Kind, Project, Severity, rule


@rule("oversize-instructions", Severity.ERROR, section="loading")
def oversize_instructions(project: Project, *, max_lines: int = 200, max_skill_lines: int = 500) -> Iterator[Finding]:
    """An instruction file is so large that a host cuts or skips it, or longer than advised.

    Codex has 32 KiB for all the AGENTS.md files from the root down to where it starts, and stops
    in mid-line when they are spent; a cut that needs a start in a subfolder is a warning. Claude Code
    skips a file over 4 MiB. Below those limits length is only a note: long files cost context at
    every start, and are followed less well.

    Example:
        AGENTS.md:   Keep each module small, and give it one purpose.
        (and so on, for 40 KB)

    Options:
        max-lines: the advised length of an instruction file, rule or imported document.
        max-skill-lines: the advised length of a SKILL.md.

    Source: observed in Codex CLI 0.177.3 and Claude Code 2.1.358; https://code.claude.com/docs/en/skills
    """
    cuts = {cut.document: cut for cut in reversed(project.hosts.faults.cuts)}
    for document, cut in cuts.items():
        if cut.is_shared:
            where = f"started in `{cut.start}/`, " if cut.start else ""
            message = (
                f"{where}{cut.host} loses this file from line {cut.line} on, where its budget of {cut.limit:,} bytes "
                "runs out: shorten the files on the way, or raise `project_doc_max_bytes`"
            )
        else:
            message = f"{cut.host} skips this file, because it is over {cut.limit:,} bytes: split it"
        severity = Severity.WARNING if cut.start else Severity.ERROR
        yield Finding(document.line_span(cut.line), message, severity, subject=cut.host)
    limits = dict.fromkeys((Kind.INSTRUCTIONS, Kind.RULE, Kind.IMPORT), max_lines) | {Kind.SKILL: max_skill_lines}
    for document in project.documents:
        limit, lines = limits.get(project.model.kinds[document]), document.text.rstrip().count("\n") + 1
        if limit and lines > limit and document not in cuts:
            message = f"the file has {lines:,} lines, and {limit} are advised: move detail to files that load on demand"
            yield Finding(document.line_span(limit + 1), message, Severity.NOTE, subject="advice")
