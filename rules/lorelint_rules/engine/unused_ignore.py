from collections.abc import Iterator

from lorelint import Finding, Project, Severity, rule


@rule("unused-ignore", Severity.NOTE, runs_last=True)
def unused_ignore(project: Project) -> Iterator[Finding]:
    """A suppression comment or a baseline entry no longer silences anything.

    Left in place, it would hide the next real finding there. Only rules that ran are judged,
    and a name that is no rule is always reported.

    Example:
        <!-- lorelint: ignore[missing-path] -->
        The entry point is `src/main.py`, which exists again.

    Source: lorelint's own suppressions, described in docs/configuration.md.
    """
    for ignore in project.unused_ignores:
        if ignore.fingerprint:
            message = f"the baseline's `{ignore.rule}` finding in `{ignore.path}` is gone; run --write-baseline again"
        else:
            message = f"this comment silences no `{ignore.rule}` finding; remove it, or check the rule's name"
        yield Finding(ignore.span, message, subject=ignore.fingerprint or ignore.rule)
