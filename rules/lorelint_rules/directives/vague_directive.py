from collections.abc import Iterator

from lorelint import Finding, Project, Severity, rule
from lorelint.analysis.directives.directive import Directive
from lorelint.analysis.directives.reader import Directives

_MOST_OTHER_CHARACTERS = 20


@rule("vague-directive", Severity.NOTE)
def vague_directive(project: Project) -> Iterator[Finding]:
    """A directive asks for something that nobody could check.

    The agent already tries to write good code, so the line takes up context and changes nothing.
    A sentence that goes on to say what it means is not reported.

    Example:
        - Write clean code and follow best practices.

    Source: Claude Code's memory documentation, which advises instructions concrete enough to verify.
    """
    rest: dict[Directive, int] = {}
    for phrase, sentence in project.model.get(Directives).worded("vague"):
        rest[sentence] = rest.get(sentence, len(sentence.text)) - len(phrase.text)
    for sentence, other_characters in rest.items():
        if other_characters <= _MOST_OTHER_CHARACTERS and not {"`", ":", "("} & set(sentence.text):
            yield Finding(sentence.span, f"“{sentence.text}” cannot be checked; say what to do, or remove it")
