import re
from collections.abc import Iterator

from lorelint import Document, Finding, Fix, Memory, Project, Severity, Span, rule
from lorelint_rules.memory._entries import link_target, whereabouts


@rule("orphan-memory", Severity.WARNING, section="loading")
def orphan_memory(project: Project) -> Iterator[Finding]:
    """A note in a memory folder is never named in MEMORY.md.

    Only the index loads, so the agent does not learn that the note exists. A note that was put in
    a subfolder, or that another indexed note links to, is probably set aside on purpose, and gets
    a note instead of a warning. The fix appends an entry made of `name` and `description`,
    unless it would fall past the point where the host cuts the index.

    Example:
        feedback_no_popups.md:   Never open a browser window.
        (beside a MEMORY.md that has no line for it)

    Source: observed in Claude Code 2.1.358, which sends MEMORY.md and no other file of the folder.
    """
    for folder in (folder for folder in project.memory_folders if folder.unindexed):
        index = folder.index
        ignored = project.ignored(doc.path for doc in (*folder.notes, index) if doc)
        # Mending a dead entry brings its file back into the index.
        mended = {whereabouts(project, folder, entry)[1] for entry in folder.entries if entry.memory is None}
        size = index and project.hosts.index_size(index)
        spare_lines, spare_units = (size.max_lines - size.lines, size.max_units - size.units) if size else (0, 0)
        for memory in folder.unindexed:
            note, name = memory.document, memory.document.path.removeprefix(f"{folder.path}/")
            if not note.text.strip() or (index is None and not (memory.type and memory.description)):
                continue
            is_private = index is not None and note.path in ignored and index.path not in ignored
            is_aside = is_private or "/" in name or note in folder.indexed_second_hand
            fix = _append_entry(index, memory, name) if index and not is_aside and note.path not in mended else None
            if fix:
                spare_lines, spare_units = spare_lines - 1, spare_units - len(fix.text)
            yield Finding(
                Span(note.path),
                f"`{name}` {'is not in MEMORY.md' if index else 'has no MEMORY.md'}, so the agent is never told of it",
                Severity.NOTE if is_aside else Severity.WARNING,
                fix=fix if min(spare_lines, spare_units) >= 0 else None,
                subject=name,
            )


def _append_entry(index: Document, memory: Memory, name: str) -> Fix | None:
    if memory.name is None or memory.description is None:
        return None
    title = re.sub(r"[\[\]\\]", r"\\\g<0>", memory.name.text)
    entry = f"- [{title}]({link_target(name)}) — {memory.description.text}"
    last = index.line_of(len(index.text.rstrip()))
    end = index.offset_of(last) + len(index.lines[last - 1])
    text = f"\n{entry}" if index.text.strip() else f"{entry}\n"
    return Fix(index.span(end, end), text, "add an entry made of its `name` and `description`")
