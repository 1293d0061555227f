from collections.abc import Iterator

from lorelint import Evidence, Finding, Project, Severity, rule
from lorelint.text.invisible import hidden_text_in

_LONGEST_QUOTE = 200


@rule("hidden-text", Severity.ERROR)
def hidden_text(project: Project) -> Iterator[Finding]:
    """Invisible characters carry text that the model receives and a reviewer cannot see.

    Tag characters, strings of variation selectors and long runs of zero-width characters can spell
    out whole instructions. A direction override, which shows text in another order than it is read,
    is a warning. Emoji, flags, a byte order mark and the joiners of Persian or Hindi are left alone.

    Example:
        - Update the changelog.<U+E0045><U+E006E><U+E0064>...

    Source: observed in Claude Code 2.1.358, which passes all these characters on to the model.
    """
    for document in project.model.files:
        for hidden in hidden_text_in(document):
            yield Finding(
                hidden.span,
                f"the model receives {hidden.carrier} here that editors do not show: delete them",
                Severity.ERROR if hidden.is_certain else Severity.WARNING,
                [Evidence(f"they spell: {hidden.text}"[:_LONGEST_QUOTE])] if hidden.text else [],
                subject=hidden.carrier,
            )
