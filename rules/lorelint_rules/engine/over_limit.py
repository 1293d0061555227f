from collections.abc import Iterator

from lorelint import Finding, Project, Severity, Span, rule


@rule("over-limit", Severity.WARNING, runs_last=True)
def over_limit(project: Project) -> Iterator[Finding]:
    """A file was not checked, or not in full, because it passes a limit or cannot be read.

    The limits keep a hostile file from stalling a run, and lie well above what real projects
    need. Everything else is still checked.

    Example:
        CLAUDE.md:   Keep functions short.
        (and so on, for more than 1 MiB)

    Source: the table in docs/limits.md.
    """
    in_documents = [(Span(doc.path), reason) for doc in project.documents for reason in doc.limits_passed]
    in_others = [(Span(doc.path), doc.limits_passed[0]) for doc in project.kinds if doc.too_large]
    for span, reason in (*in_documents, *in_others, *project.loading.limits_passed, *project.limits_passed):
        yield Finding(span, f"not checked in full: {reason}", subject=reason)
