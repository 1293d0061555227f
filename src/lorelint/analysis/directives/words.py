"""A word, with what it means and the part that it plays in its clause."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum, auto


class Tag:
    """The classes of words that the grammar knows. It is no enum, whose members Python 3.11 is slow to look up."""

    CONTENT = "content"  # says what a sentence is about, and is of one of the next seven classes
    NAME = "name"
    NUMBER = "number"
    UNKNOWN = "unknown"
    VERB = "verb"
    CONCEPT = "concept"
    FACET = "facet"
    PRODUCT = "product"
    NOT = "not"
    BANS = "bans"
    BAD = "bad"
    GOOD = "good"
    SKIP = "skip"
    MUST = "must"
    EVERY = "every"
    ONLY = "only"
    ABSOLUTE = "absolute"
    DIRECTLY = "directly"
    IMPERATIVE = "imperative"
    PARTICLE = "particle"
    PARTICIPLE = "participle"
    TELLS = "tells"
    HEDGE = "hedge"
    EXAMPLE = "example"
    PAST = "past"
    EXCEPTION = "exception"
    FLOOR = "floor"
    CEILING = "ceiling"
    AND = "and"
    FILLER = "filler"
    USE = "use"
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
    return {w.key.removeprefix("./").rstrip("/*") or w.key for w in words if not w.tags.isdisjoint(tags)}
