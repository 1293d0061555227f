"""Splits a sentence into clauses, and gives each word its part in one.

Nothing here knows a word order: the vocabulary says which words open a part and which close one.
"""

from dataclasses import dataclass, field
from functools import cached_property

from lorelint.analysis.directives.lexicon import Word

CORE = "core"
CONDITIONS = ("if", "time", "unless", "without")
_SUBORDINATE = (*CONDITIONS, "because")
_ROLES = (*_SUBORDINATE, "place", "purpose", "means", "topic", "aim")
_BREAKS = frozenset({";", "—", "-", "|", "opens.clause", "opens.not"})
_STARTERS = frozenset({"verb", "not", "must"})
_STRUCTURE = _BREAKS | {",", "and", "opens", "closes", "not"}


@dataclass(eq=False)
class Clause:
    words: list[Word] = field(default_factory=list)
    roles: list[str] = field(default_factory=list)
    negations: int = 0
    aside_of: "Clause | None" = None
    """The clause that its brackets stand in."""
    after_comma: bool = False

    def part(self, *roles: str) -> list[Word]:
        return [word for word, role in zip(self.words, self.roles, strict=True) if role in roles]

    @cached_property
    def main(self) -> list[Word]:
        """The words outside conditions and reasons."""
        return [word for word, role in zip(self.words, self.roles, strict=True) if role not in _SUBORDINATE]

    @cached_property
    def tags(self) -> frozenset[str]:
        return tags_of(self.main)

    @property
    def is_denied(self) -> bool:
        """By a negation, or by a mark or label such as "Bad:"."""
        closing_mark = [word for word in self.words[-1:] if word.end - word.start == 1]
        return self.negations > 0 or "bad" in tags_of(self.words[:1] + self.part("topic") + closing_mark)

    @property
    def negative(self) -> bool:
        """To "never skip" something is to do it."""
        return self.is_denied != ("skip" in self.tags)


def tags_of(words: list[Word]) -> frozenset[str]:
    return frozenset().union(*[word.tags for word in words])


def split_clauses(words: list[Word]) -> list[Clause]:
    outer = _Splitter()
    asides: list[Clause] = []
    inner: _Splitter | None = None
    for word, following in zip(words, [*words[1:], *words[-1:]], strict=True):
        if "(" in word.tags and inner is None:
            inner = _Splitter(outer.clause if outer.clause.words or len(outer.clauses) == 1 else outer.clauses[-2])
        elif ")" in word.tags and inner:
            asides += inner.clauses
            inner = None
        else:
            (inner or outer).take(word, following)
    return [clause for clause in (*outer.clauses, *asides, *(inner.clauses if inner else ())) if clause.words]


def _leads_to_order(word: Word, following: Word) -> bool:
    if "thus" in word.tags and not following.tags.isdisjoint(("imperative", "must")):
        return True
    return "opens.because" in word.tags and "bans" in following.tags


class _Splitter:
    def __init__(self, host: Clause | None = None) -> None:
        self._host = host
        self.clauses: list[Clause] = []
        self._begin()

    def _begin(self, after_comma: bool = False) -> None:
        self.clause = Clause(aside_of=self._host, after_comma=after_comma)
        self.clauses.append(self.clause)
        self._role = CORE
        self._part_start = self._phrase_start = 0
        self._core: set[str] = set()
        self._has_object = False

    def take(self, word: Word, following: Word) -> None:
        tags = word.tags
        if tags.isdisjoint(_STRUCTURE) or ("ceiling" in tags and "number" in following.tags and "not" not in tags):
            self._add(word)
        elif not tags.isdisjoint(_BREAKS) or _leads_to_order(word, following):
            self._begin()
            self.clause.negations += "opens.not" in tags
            if "verb" in tags:
                self._add(word)
        elif "," in tags:
            self._comma(word, following)
        elif "and" in tags:
            if self._has_object and "verb" in self._core and not following.tags.isdisjoint(_STARTERS):
                self._begin(after_comma=True)
            self._add(word)
        elif "not" in tags:
            self._negate(word)
        else:
            self._mark(word)

    def _add(self, word: Word) -> None:
        self.clause.words.append(word)
        self.clause.roles.append(self._role)
        if self._role in (CORE, "means", "aim"):
            self._core |= word.tags
            self._has_object |= "content" in word.tags and "verb" not in word.tags

    def _comma(self, word: Word, following: Word) -> None:
        previous = self.clause.words[-1].tags if self.clause.words else frozenset()
        in_list = "and" in following.tags or any(
            kind in previous and kind in following.tags for kind in ("name", "unknown", "facet", "concept", "number")
        )
        # After "no" alone, as in "no semicolons, single quotes", each item stands for itself.
        if "concept" in previous and "not" in self._core and "verb" not in self._core:
            in_list = False
        if self._role == "purpose" and "unknown" in previous and following.tags.isdisjoint((*_STARTERS, "number")):
            in_list = "content" in self._core
        if in_list and (self._role == CORE or "content" in self._core or "facet" in previous):
            self._add(word)
        elif "content" in self._core:
            self._begin(after_comma=True)
        else:
            self._role = CORE
            self._part_start = self._phrase_start = len(self.clause.words)

    def _negate(self, word: Word) -> None:
        if self._role == "without":
            self._role = CORE
        # "Use this not that" starts anew; "tabs are not allowed" does not.
        if self._has_object and "verb" in self._core and self._role not in _SUBORDINATE:
            self._begin()
        self.clause.negations += self._role not in _SUBORDINATE
        self._add(word)

    def _mark(self, word: Word) -> None:
        tags = word.tags
        if "closes.not" in tags or "closes.clause" in tags:
            self.clause.negations += "closes.not" in tags and self._role not in _SUBORDINATE
            self._add(word)
            self._begin()
        elif word.key == ":" and self._has_object and ("not" in self._core or "topic" in self.clause.roles):
            self._begin()
        elif role := next((role for role in _ROLES if f"closes.{role}" in tags), None):
            self._close(role, word)
        else:
            role = next(role for role in _ROLES if f"opens.{role}" in tags)
            if role in _SUBORDINATE or self._role not in (*_SUBORDINATE, "aim"):
                self._role = role
            self._part_start = len(self.clause.words)
            self._add(word)

    def _close(self, role: str, word: Word) -> None:
        self._add(word)
        roles = self.clause.roles
        if role == "topic" and self._role != CORE:
            if self._role not in _SUBORDINATE or word.key == ":":
                self._role = CORE
        else:
            # A condition takes in the phrases inside it; a phrase stops at the one before.
            start = self._part_start if role in _SUBORDINATE else self._phrase_start
            for index in range(start, len(roles)):
                if role in _SUBORDINATE or roles[index] == CORE:
                    roles[index] = role
            self._role = CORE
            if role != "means":
                self._core -= {"verb", "content"}
                self._has_object = False
        self._phrase_start = len(roles)
        if role in _SUBORDINATE or role == "topic":
            self._part_start = len(roles)
