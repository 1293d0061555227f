import re
from collections.abc import Iterator

from lorelint import Document, Finding, Grades, Project, Severity, rule

UTF_16, OTHER = "UTF-16", "bytes that are not UTF-8"
GRADES = Grades({UTF_16: Severity.ERROR, OTHER: Severity.ERROR})
_SYMPTOMS = ("hidden-text", "invalid-settings", "invalid-frontmatter")


@rule("invalid-encoding", Severity.ERROR, GRADES, supersedes=_SYMPTOMS, section="loading")
def invalid_encoding(project: Project) -> Iterator[Finding]:
    """A file is not UTF-8, so the model receives garbage.

    The hosts decode everything as UTF-8. Windows PowerShell's `>` and `>>` write UTF-16, and older
    Korean editors write CP949.

    Example:
        CLAUDE.md:   Use pnpm
        (in UTF-16, as `echo "Use pnpm" > CLAUDE.md` writes it in Windows PowerShell)

    Source: observed in Claude Code 2.1.358.
    """
    for document in project.model.files:
        if document.data.startswith((b"\xff\xfe", b"\xfe\xff")) or b"\0" in document.data[:2]:
            message = "the file is UTF-16, which reaches the model as garbage: save it as UTF-8"
            yield Finding(document.line_span(1), message, subject="", basis=UTF_16)
        elif re.search("\0[^\0]\0", document.text) and (garbage := re.search("[\0\ufffd]", document.text)):
            message = "this is UTF-16, as Windows PowerShell's `>>` appends it, and reaches the model as garbage"
            span = document.line_span(document.line_of(garbage.start()))
            yield Finding(span, f"{message}: write these lines again in UTF-8", subject="", basis=UTF_16)
        elif "\ufffd" in document.text and not document.too_large:
            try:
                document.data.decode()
            except UnicodeDecodeError as error:
                at = len(Document("", document.data[: error.start]).text)
                message = "this is not UTF-8, and reaches the model as garbage: save the file as UTF-8"
                yield Finding(document.span(at, at + 1), message, subject="", basis=OTHER)
