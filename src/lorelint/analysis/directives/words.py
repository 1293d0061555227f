"""A word, with what it means and the part that it plays in its clause."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum, auto


class Tag(StrEnum):
    """The classes of words that the grammar knows. docs/directives.md explains those that a language file lists."""

    CONTENT = auto()  # says what a sentence is about, and is of one of the next seven classes
    NAME = auto()
    NUMBER = auto()
    UNKNOWN = auto()
    VERB = auto()
    CONCEPT = auto()
    FACET = auto()
    PRODUCT = auto()
    NOT = auto()
    BANS = auto()
    BAD = auto()
    GOOD = auto()
    SKIP = auto()
    MUST = auto()
    EVERY = auto()
    ONLY = auto()
    ABSOLUTE = auto()
    DIRECTLY = auto()
    IMPERATIVE = auto()
    PARTICLE = auto()
    PARTICIPLE = auto()
    TELLS = auto()
    HEDGE = auto()
    EXAMPLE = auto()
    PAST = auto()
    EXCEPTION = auto()
    FLOOR = auto()
    CEILING = auto()
    AND = auto()
    FILLER = auto()
    USE = auto()
    OPENS_CLAUSE = "opens.clause"
    OPENS_NOT = "opens.not"
    CLOSES_CLAUSE = "closes.clause"
    CLOSES_NOT = "closes.not"
    COMMA = ","
    LEFT_BRACKET = "("
    RIGHT_BRACKET = ")"


class Role(StrEnum):
    """A word that could open or close two parts is taken for the earlier here."""

    IF = auto()
    TIME = auto()
    UNLESS = auto()
    WITHOUT = auto()
    BECAUSE = auto()
    PLACE = auto()
    PURPOSE = auto()
    MEANS = auto()
    TOPIC = auto()
    AIM = auto()
    CORE = auto()


CONDITIONS = (Role.IF, Role.TIME, Role.UNLESS, Role.WITHOUT)
SUBORDINATE = (*CONDITIONS, Role.BECAUSE)
Tags = frozenset[str]  # `Tag`s, and the concepts by which `subjects.toml` describes a subject


@dataclass(slots=True, eq=False)
class Word:
    """`key` is the same for synonyms and translations."""

    start: int
    end: int
    key: str
    tags: Tags
    opens: Role | None = None
    closes: Role | None = None
    role: Role = Role.CORE


def tags_of(words: Iterable[Word]) -> Tags:
    return frozenset().union(*[word.tags for word in words])


def tagged(words: Iterable[Word], *tags: str) -> list[Word]:
    return [word for word in words if not word.tags.isdisjoint(tags)]


def keys_of(words: Iterable[Word], *tags: str) -> set[str]:
    """Paths lose what people write round a folder's name."""
    return {word.key.removeprefix("./").rstrip("/*") or word.key for word in tagged(words, *tags)}
