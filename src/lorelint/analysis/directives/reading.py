"""A clause together with all that its sentence and its context say about it."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property

from lorelint.analysis.directives.clauses import CORE, Clause, tags_of
from lorelint.analysis.directives.context import Context, conditions, facets, scope_key
from lorelint.analysis.directives.lexicon import Word
from lorelint.analysis.directives.sentences import Sentence
from lorelint.analysis.directives.statement import Force, Statement
from lorelint.text.blocks import Block

_MOST_CLAUSES = 16


@dataclass
class Reading:
    clause: Clause
    sentence: Sentence
    context: Context
    positive: bool
    lent: frozenset[str]
    """The verbs of the clause that this one continues."""

    @cached_property
    def framing(self) -> list[Clause]:
        """The clause, and those that speak for it: its brackets, its host, and any that only set the scene."""
        clause = self.clause
        return [
            other
            for other in self.sentence.clauses
            if other in (clause, clause.aside_of)
            or other.aside_of is clause
            or not any("content" in word.tags for word in other.part(CORE, "means", "topic", "aim"))
        ]

    def part(self, *roles: str) -> list[Word]:
        words = [word for clause in self.framing for word in clause.part(*roles)]
        opening = self.sentence.clauses[0].part("topic") if "topic" in roles else []
        # A label holds for the whole sentence, and a topic for the items that follow it.
        if opening and (opening[-1].key == ":" or (self.clause.after_comma and "topic" not in self.clause.roles)):
            words += opening
        return words

    @cached_property
    def facets(self) -> set[str]:
        return facets(self.part(CORE, "topic", "place", "purpose", "means", "aim")) | self.context.scope

    @cached_property
    def is_bidding(self) -> bool:
        """Whether the clause orders or forbids, where others describe."""
        clause = self.clause
        if not clause.tags.isdisjoint(("must", "closes.not")):
            return True
        core = clause.part(CORE)
        words = [word for word in core if "content" in word.tags]
        if words and "bans" in clause.tags and words[0].tags & {"verb", "participle"} == {"verb"}:
            return True
        verb = next((word for word in words if "verb" in word.tags), None)
        if "tells" in tags_of(core) or (clause.aside_of and "tells" in self.lent):
            return False
        if verb and "participle" in verb.tags and "topic" not in clause.roles:
            # Under "Forbidden", an item may name the deed: "Running `make seed`".
            return bool(self.context.negative) and verb is self.sentence.words[0]
        if verb and "imperative" in verb.tags:
            # It may be a word of English in a sentence that puts its verb last.
            return verb is words[0] or "particle" in clause.tags
        return bool(verb) or bool(self.lent) or clause is self.sentence.clauses[0]

    def strangers(self, *roles: str) -> set[str]:
        """The names and unknown words in some parts: what may narrow the clause in ways that no list foresees."""
        return {scope_key(word) for word in self.part(*roles) if "unknown" in word.tags or "name" in word.tags}

    def conditions(self, *roles: str) -> set[str]:
        lent = {item for item in self.context.condition if not roles or item.startswith(roles)}
        return conditions(self.sentence.clauses, *roles) | lent

    def _unit(self) -> Block:
        """What stands for the paragraph or row, or for the whole list or first column if its items only name things."""
        block = self.sentence.block
        if self.sentence.tags.isdisjoint(("verb", "must", "not", "closes")):
            if block.marker:
                return block.lead or (block.headings or [block])[-1]
            if block.header and block is block.row[0]:
                return block.header
        return (block.row or [block])[0]

    def state(
        self, subject: str, value: str, scope: Iterable[str], condition: Iterable[str], positive: bool | None = None
    ) -> Statement:
        sentence = self.sentence
        return Statement(
            subject,
            value,
            self.positive if positive is None else positive,
            tuple(sorted(scope)),
            tuple(sorted(condition)),
            Force.ABSOLUTE if "absolute" in sentence.tags else Force.PLAIN,
            sentence.start,
            sentence.end,
            self._unit().start,
        )


def readings(sentence: Sentence, context: Context, opens_block: bool) -> Iterator[Reading]:
    """The clauses that order or state something now."""
    if "?" in sentence.tags or len(sentence.clauses) > _MOST_CLAUSES:
        return
    done: dict[Clause, Reading] = {}
    previous: Reading | None = None
    for clause in sentence.clauses:
        if not clause.tags.isdisjoint(("past", "example")):
            if clause.aside_of:
                continue
            return
        host = done.get(clause.aside_of) if clause.aside_of else previous if clause.after_comma else None
        negative: bool | None = clause.negative
        lent: frozenset[str] = frozenset()
        if host and _continues(clause, host.clause):
            negative, lent = not host.positive, host.clause.tags | host.lent
        elif opens_block and clause is sentence.clauses[0] and context.negative is not False and not _has_sign(clause):
            negative = None if _may_be_remedy(clause) else context.negative and not negative
        if negative is not None:
            previous = done[clause] = Reading(clause, sentence, context, not negative, lent)
            if negative or not _only_permits(clause):
                yield previous


def _only_permits(clause: Clause) -> bool:
    """A permission says nothing, unless it sets a limit ("may be up to 80") or plainly waives asking."""
    tags = clause.tags
    if "hedge" not in tags or not tags.isdisjoint(("only", "always")) or tags >= {"ceiling", "number"}:
        return False
    return "ask" not in tags_of(clause.part("without")) or not {CORE, "without"}.issuperset(clause.roles)


def _may_be_remedy(clause: Clause) -> bool:
    """Under "Anti-patterns", "npm: use bun" bans its label and orders the rest."""
    return ":" in {word.key for word in clause.part("topic")} and "imperative" in tags_of(clause.part(CORE))


def _has_sign(clause: Clause) -> bool:
    return clause.is_denied or not clause.tags.isdisjoint(("must", "good"))


def _continues(clause: Clause, host: Clause) -> bool:
    """Whether a clause only adds objects to another: after a comma, or as names in brackets."""
    if _has_sign(clause) or not clause.tags.isdisjoint(("verb", "skip")):
        return False
    if clause.after_comma:
        return bool(clause.aside_of) or "verb" in host.tags
    return all("name" in word.tags for word in clause.words if "content" in word.tags)
