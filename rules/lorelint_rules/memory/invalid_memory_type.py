from collections.abc import Iterator

from lorelint import MEMORY_TYPES, Finding, Fix, Project, Severity, rule


@rule("invalid-memory-type", Severity.ERROR)
def invalid_memory_type(project: Project) -> Iterator[Finding]:
    """A memory's `type` or `metadata.type` is not user, feedback, project or reference.

    Claude Code tells the model what each of these four is for and when to use it. It keeps any
    other value without a word, and the note then falls under none of that guidance.

    Example:
        ---
        name: queue-choice
        type: decision
        ---

    Source: the memory instructions that Claude Code 2.1.358 sends to the model.
    """
    for folder in project.memory_folders:
        for memory in folder.memories:
            field = memory.type
            # Without an index or the host's other fields, the notes follow some other convention.
            if (
                field is None
                or field.text in MEMORY_TYPES
                or not (folder.index or (memory.name and memory.description))
            ):
                continue
            lowered = field.text.lower()
            is_certain = lowered in MEMORY_TYPES and memory.document.quote(field.span) == field.text
            yield Finding(
                field.span,
                f"`{field.text}` is not a memory type: Claude Code knows user, feedback, project and reference",
                fix=Fix(field.span, lowered, f"replace with `{lowered}`") if is_certain else None,
            )
