"""Splits a sentence into clauses, and gives each word its role in one.

Nothing here knows a word order: the vocabulary says which words open a part and which close one.
"""

from lorelint.analysis.directives.words import SUBORDINATE, Role, Tag, Tags, Word, tags_of

_ITEMS = frozenset({Tag.NAME, Tag.UNKNOWN, Tag.FACET, Tag.NUMBER, Tag.CONCEPT, Tag.VERB})
_STRUCTURE = frozenset({Tag.OPENS_CLAUSE, Tag.COMMA, Tag.AND, Tag.NOT, "opens", "closes"})
_LIMITS = frozenset({Tag.CEILING, Tag.NOT})
_OF_OBJECTS = (Role.CORE, Role.MEANS, Role.AIM)


class Clause:
    """`main` has the words outside conditions and reasons, and `tags` their tags. Brackets hold an aside."""

    def __init__(self, aside_of: "Clause | None" = None, after_comma: bool = False, is_denied: bool = False) -> None:
        self.aside_of = aside_of
        self.after_comma = after_comma
        self.is_denied = is_denied
        self.words: list[Word] = []
        self.main: list[Word] = []
        self.tags: Tags = frozenset()
        self._role = Role.CORE
        self._part_start = self._phrase_start = 0
        self._core: set[str] = set()
        self._has_object = False

    def part(self, *roles: Role) -> list[Word]:
        return [word for word in self.words if word.role in roles]

    @property
    def negative(self) -> bool:
        """To "never skip" something is to do it."""
        return self.is_denied != (Tag.SKIP in self.tags)

    def take(self, word: Word, following: Word) -> "Clause":
        """Returns the clause that the next word belongs to."""
        tags = word.tags
        if tags.isdisjoint(_STRUCTURE) or (Tag.NUMBER in following.tags and tags & _LIMITS == {Tag.CEILING}):
            return self._add(word)
        is_whole = self._has_object and Tag.VERB in self._core
        if tags & {Tag.OPENS_CLAUSE, Tag.OPENS_NOT} or (word.opens is Role.BECAUSE and Tag.BANS in following.tags):
            return Clause(self.aside_of, is_denied=Tag.OPENS_NOT in tags)
        if Tag.COMMA in tags:
            return self._comma(word, following)
        if Tag.AND in tags:
            starts_anew = is_whole and following.tags & {Tag.VERB, Tag.NOT, Tag.MUST}
            return (Clause(self.aside_of, after_comma=True) if starts_anew else self)._add(word)
        denies = (Tag.NOT in tags or Tag.CLOSES_NOT in tags) and self._role not in SUBORDINATE
        # "Use this not that" starts anew; "tabs are not allowed" does not.
        if Tag.NOT in tags and denies and is_whole:
            return Clause(self.aside_of, is_denied=True)._add(word)
        self.is_denied |= denies
        return self._add(word) if Tag.NOT in tags else self._mark(word)

    def _add(self, word: Word) -> "Clause":
        word.role = self._role
        self.words.append(word)
        if self._role in _OF_OBJECTS:
            self._core |= word.tags
            self._has_object |= Tag.CONTENT in word.tags and Tag.VERB not in word.tags
        return self

    def _comma(self, comma: Word, following: Word) -> "Clause":
        previous = self.words[-1].tags if self.words else frozenset()
        # After "no" alone, as in "no semicolons, single quotes", each item stands for itself.
        stands_alone = Tag.CONCEPT in previous and Tag.NOT in self._core and Tag.VERB not in self._core
        in_list = (Tag.AND in following.tags or _ITEMS & previous & following.tags) and not stands_alone
        # A list of purposes goes on, as in "for gh, npm, node".
        in_list = in_list or (self._role is Role.PURPOSE and Tag.UNKNOWN in previous and Tag.CONCEPT in following.tags)
        if in_list and (self._role is Role.CORE or Tag.CONTENT in self._core or Tag.FACET in previous):
            return self._add(comma)
        if Tag.CONTENT in self._core:
            return Clause(self.aside_of, after_comma=True)
        self._role = Role.CORE
        self._part_start = self._phrase_start = len(self.words)
        return self

    def _mark(self, marker: Word) -> "Clause":
        ends_label = marker.key == ":" and self._has_object and (Tag.NOT in self._core or self.part(Role.TOPIC))
        if Tag.CLOSES_NOT in marker.tags or Tag.CLOSES_CLAUSE in marker.tags or ends_label:
            self._add(marker)
            return Clause(self.aside_of)
        if marker.closes:
            self._add(marker)._close(marker.closes)
        elif marker.opens:
            if marker.opens in SUBORDINATE or self._role not in (*SUBORDINATE, Role.AIM):
                self._role = marker.opens
            self._part_start = len(self.words)
            self._add(marker)
        return self

    def _close(self, role: Role) -> None:
        if role is not Role.TOPIC or self._role is Role.CORE:
            # A condition takes in the phrases inside it; a phrase stops at the one before.
            for word in self.words[self._part_start if role in SUBORDINATE else self._phrase_start :]:
                word.role = role if role in SUBORDINATE or word.role is Role.CORE else word.role
            if role is not Role.MEANS:
                self._core -= {Tag.VERB, Tag.CONTENT}
                self._has_object = False
        if role is not Role.TOPIC or self._role not in SUBORDINATE or self.words[-1].key == ":":
            self._role = Role.CORE
        self._phrase_start = len(self.words)
        if role in SUBORDINATE or role is Role.TOPIC:
            self._part_start = len(self.words)


def split_clauses(words: list[Word]) -> list[Clause]:
    """Those in brackets come last."""
    started: dict[Clause, None] = {(clause := Clause()): None}
    for word, following in zip(words, [*words[1:], *words[-1:]], strict=True):
        if Tag.LEFT_BRACKET in word.tags and not clause.aside_of:
            outer, clause = clause, Clause(clause if clause.words else [*started][-2:][0])
        elif Tag.RIGHT_BRACKET in word.tags and clause.aside_of:
            clause = outer
        else:
            clause = clause.take(word, following)
        started[clause] = None
    for clause in started:
        clause.main = [word for word in clause.words if word.role not in SUBORDINATE]
        clause.tags = tags_of(clause.main)
        if Tag.BAD in clause.tags:
            marks = [word for word in clause.words[-1:] if word.end - word.start == 1]
            clause.is_denied |= Tag.BAD in tags_of(clause.words[:1] + clause.part(Role.TOPIC) + marks)
    return sorted((clause for clause in started if clause.words), key=lambda clause: bool(clause.aside_of))
