import re
import tomllib
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from lorelint import Finding, Kind, Project, Severity, Span, rule
from lorelint.analysis.directives.reader import Directives

_ADVICE = {
    "reasoning": "current models reason without being told to; remove it",
    "pushing": "current models overdo what they are pushed to do; remove it, or state the condition",
    "showing": "current models may refuse to show their reasoning; remove it",
    "reporting": "current models report progress unasked; remove it",
}


@rule("outdated-prompting", Severity.NOTE)
def outdated_prompting(project: Project, *, max_shouts: int = 10) -> Iterator[Finding]:
    """Wording was written for an older model, or names a retired one.

    Stock phrases that once drew out reasoning or effort now do nothing, or too much. So do
    capitals: one IMPORTANT stands out, but when a tenth of the lines shout, none does.

    Example:
        - Take a deep breath and think step by step.

    Options:
        max-shouts: how many lines of a file may have MUST, NEVER and the like in capitals (10).

    Source: the prompt-audit guide in github.com/anthropics/skills, and Anthropic's list of retired models.
    """
    for wording, advice in _ADVICE.items():
        for phrase in {
            sentence: phrase for phrase, sentence in reversed(project.model.get(Directives).worded(wording))
        }.values():
            yield Finding(phrase.span, f"“{phrase.text}”: {advice}")
    yield from _shouting(project, max_shouts)
    yield from _retired_models(project)


def _shouting(project: Project, most: int) -> Iterator[Finding]:
    shouts: dict[str, dict[int, Span]] = defaultdict(dict)
    for phrase, _ in project.model.get(Directives).worded("shouting"):
        shouts[phrase.span.path].setdefault(phrase.span.line, phrase.span)
    for document in project.documents:
        lines = shouts[document.path]
        if len(lines) > most and len(lines) * 10 >= sum(map(bool, document.lines)):
            message = (
                f"{len(lines)} lines shout in capitals, so none stands out; state each rule plainly, with its reason"
            )
            yield Finding(min(lines.values()), message, subject="capitals")


def _retired_models(project: Project) -> Iterator[Finding]:
    dates = tomllib.loads(Path(__file__).with_name("retired_models.toml").read_text(encoding="utf-8"))
    model = re.compile(rf"({'|'.join(map(re.escape, dates))})(?!\d)(?:-[\w-]+)?")
    for document in (doc for doc in project.documents if doc.kind not in (Kind.MEMORY, Kind.MEMORY_INDEX)):
        for match in {match[1]: match for match in reversed([*model.finditer(document.text)])}.values():
            if dates[match[1]] <= project.today:
                message = f"`{match[0]}` was retired on {dates[match[1]]}; name a current model"
                yield Finding(document.span(*match.span()), message)
