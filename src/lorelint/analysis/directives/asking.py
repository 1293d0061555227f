"""Statements on whether the agent may commit, push and so on of its own accord."""

from collections.abc import Iterator

from lorelint.analysis.directives.clauses import tags_of
from lorelint.analysis.directives.reading import Reading
from lorelint.analysis.directives.statement import Statement

GIT_ACTIONS = ("force-push", "amend", "push", "commit", "merge", "deploy")
BRANCHES = frozenset({"main", "master", "develop", "dev", "trunk"})
UNSAID = frozenset({"use", "user", "branch"})
"""Words that change nothing about an action, whether they are there or not."""


def asking_statements(reading: Reading) -> Iterator[Statement]:
    clause, sentence = reading.clause, reading.sentence
    acting = clause.main
    if "ask" in clause.tags:
        acting = [*acting, *(word for other in sentence.clauses for word in other.part("time", "if"))]
    keys = {word.key for word in acting if "content" in word.tags} - {"ask", *UNSAID}
    if reading.positive and "always" in clause.tags:
        keys.discard("pronoun")
    actions = [action for action in GIT_ACTIONS if action in keys]
    is_about_asking = "ask" in sentence.tags
    if not actions or keys - {*actions, *BRANCHES, "add"}:
        # Any other action counts where the sentence is about permission and little else.
        actions = (
            [f"“{' '.join(sorted(keys))}”"]
            if is_about_asking and 0 < len(keys) < 4 and "verb" in tags_of(acting)
            else []
        )
    if actions and (is_free := _is_free(reading)) is not None:
        condition = set() if is_free or is_about_asking else reading.conditions()
        scope = reading.facets | (keys & BRANCHES) | reading.context.labels
        yield from (reading.state(f"{action} without asking", "", scope, condition, is_free) for action in actions)


def _is_free(reading: Reading) -> bool | None:
    """None if the clause does not say."""
    clause, sentence = reading.clause, reading.sentence
    if "ask" in tags_of(clause.part("unless")):
        return False
    if "ask" in clause.tags:
        return not reading.positive if "without" not in clause.roles else None
    without = tags_of([word for other in reading.framing for word in other.part("without")])
    if "ask" in without or any("ask" in other.tags and other.negative for other in sentence.clauses):
        return reading.positive
    if "ask" in sentence.tags:
        return False
    if clause is not sentence.clauses[0] and clause.tags.isdisjoint(("bans", "always")):
        return None
    if "user" in clause.tags:
        return False if "directly" in clause.tags or not reading.positive else None
    if reading.positive:
        # "When the notes are done, commit" is a step, where "when done, commit" is a habit.
        is_step = tags_of(clause.part("if")) >= {"done", "unknown"}
        is_habit = any("always" in word.tags and not (is_step and "done" in word.tags) for word in sentence.words)
        return True if is_habit or "must" in clause.tags or "unasked" in sentence.tags else None
    return None if sentence.tags.isdisjoint(("bans", "closes.not")) else False
