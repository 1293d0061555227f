from collections.abc import Iterator

from lorelint import Finding, Project, Severity, rule


@rule("missing-rationale", Severity.NOTE)
def missing_rationale(project: Project) -> Iterator[Finding]:
    """A feedback memory gives an order and no reason.

    With the reason, the agent can tell where the order stops applying. A `Why` label or heading
    counts, and so does a word such as "because", in any language that lorelint knows.

    Example:
        ---
        type: feedback
        ---
        Do not add retries to the mailer.

    Source: Claude Code 2.1.358 asks the model for `**Why:**` and `**How to apply:**` in such notes.
    """
    for folder in project.memory_folders:
        for memory in folder.memories:
            if memory.type and memory.type.text == "feedback" and not memory.gives_reason:
                yield Finding(memory.type.span, "this `feedback` memory gives no reason: add a `**Why:**` line")
