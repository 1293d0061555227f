"""Statements about settings that have one value at a time."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache

from lorelint.analysis.directives.catalogue import Setting, catalogue
from lorelint.analysis.directives.clauses import CORE, tags_of
from lorelint.analysis.directives.context import facets
from lorelint.analysis.directives.lexicon import Word
from lorelint.analysis.directives.reading import Reading
from lorelint.analysis.directives.statement import Statement

_MOST_UNKNOWN_WORDS = 3
"""A clause with more than this discusses a setting, and does not set it."""
_MOST_UNKNOWN_WORDS_BEFORE = 8

_DERIVED = frozenset({"bare", "means", "not"})
_PLAIN = frozenset({"use", "number", "product", "facet", "format"})
_NARROWING_CONCEPTS = frozenset(
    {"test", "comment", "reply", "database", "commit-subject", "main", "master", "develop", "dev", "trunk", "other"}
)


@cache
def _settings_by_tag() -> dict[str, list[Setting]]:
    by_tag = defaultdict(list)
    for setting in catalogue().settings.values():
        for tag in [*setting.values, *["name"] * setting.any_name] or ["number"]:
            by_tag[tag].append(setting)
    return dict(by_tag)


def setting_statements(reading: Reading) -> Iterator[Statement]:
    if "without" in reading.clause.roles:
        yield from _switched_off(reading)
    by_tag = _settings_by_tag()
    tags = sorted(by_tag.keys() & reading.clause.tags)
    if not tags:
        return
    anywhere = reading.sentence.tags | reading.context.near | reading.context.far | _DERIVED
    candidates = {s.name: s for tag in tags for s in by_tag[tag] if not any(map(anywhere.isdisjoint, s.needs))}
    if not candidates or _is_in_passing(reading):
        return
    near = _near(reading)
    beside = [other for other in reading.sentence.clauses if other.aside_of in (None, reading.clause)][:3]
    sideways = tags_of([word for other in beside for word in other.main + other.part("if")]) - {"use", "not"}
    around = near | sideways | reading.context.far
    for setting in candidates.values():
        present = near if setting.nearby else around
        if around.isdisjoint(setting.unless) and not any(map(present.isdisjoint, setting.needs)):
            yield from _statements(setting, reading)


def _near(reading: Reading) -> frozenset[str]:
    """The tags of a clause and its labels, with the derived ones that apply."""
    clause = reading.clause
    content = [word for word in clause.part(CORE, "means", "aim") if "content" in word.tags]
    derived = {
        "bare": all(word.key in _settings_by_tag() or not word.tags.isdisjoint(_PLAIN) for word in content),
        "means": "means" in clause.roles,
        "not": not reading.positive,
    }
    labels = tags_of(clause.part("if") + reading.part("topic")) | reading.context.near
    return clause.tags | labels | reading.lent | {tag for tag, applies in derived.items() if applies}


def _statements(setting: Setting, reading: Reading) -> Iterator[Statement]:
    words = reading.clause.main
    if setting.values:
        if setting.implies:
            aside = reading.clause.part("purpose")
            words = [word for word in words if word not in aside and not _describes_next(word, words)]
        named = tags_of(words)
        values = [value for value in setting.values if value in named]
        values += [word.key for word in words if setting.any_name and "name" in word.tags and word.key.isalpha()]
        positive = reading.positive
    else:
        values = [word.key for index, word in enumerate(words) if _is_value(setting, words, index)]
        # "Never go over 80" and "never drop below 80" set the same number as their positive forms.
        positive = reading.positive or reading.clause.tags.isdisjoint(("use", "spaces", "port"))
    if not values or (positive and len(set(values)) > 1):
        return
    scope = _scope(setting, reading) - set(values)
    if setting.exact and not setting.values:
        # A number needs an owner, which "start the dev server and open localhost:3000" names beforehand.
        scope = scope or facets(word for word in reading.sentence.words if word.start < words[0].start)
        if not scope:
            return
    condition = reading.conditions("if", "unless", "without")
    if all(item.partition(":")[2] in ("", *_own_words(setting)) for item in condition):
        condition = set()
    for value in values:
        yield reading.state(setting.name, "" if len(setting.values) == 1 else value, scope, condition, positive)


def _switched_off(reading: Reading) -> Iterator[Statement]:
    """As in "statements end without a semicolon"."""
    absent = tags_of(reading.clause.part("without"))
    for setting in catalogue().settings.values():
        if len(setting.values) == 1 and setting.values[0] in absent and "unknown" not in reading.clause.tags:
            yield reading.state(
                setting.name, "", _scope(setting, reading), reading.conditions("if"), not reading.positive
            )


def _is_in_passing(reading: Reading) -> bool:
    """A discussion, a caption such as "Using npm", or a denial that only describes."""
    clause = reading.clause
    unknown = sum("unknown" in word.tags for word in clause.part(CORE, "means", "topic"))
    before = sum("unknown" in word.tags for word in reading.sentence.words if word.start < clause.words[0].start)
    if unknown > (_MOST_UNKNOWN_WORDS if reading.positive else 1) or before > _MOST_UNKNOWN_WORDS_BEFORE:
        return True
    if clause is reading.sentence.clauses[0] and "participle" in clause.words[0].tags:
        return True
    return not reading.positive and "tells" in tags_of(clause.part(CORE)) and "use" not in clause.tags


def _describes_next(word: Word, words: list[Word]) -> bool:
    """As in "the npm registry"."""
    return any(other.start == word.end + 1 and "unknown" in other.tags for other in words)


def _is_value(setting: Setting, words: list[Word], index: int) -> bool:
    word = words[index]
    if not ("number" in word.tags and word.key.isdecimal() and len(word.key) < 6):
        return False
    neighbours = [other for other in words[max(index - 2, 0) : index + 3] if other is not word]
    if index and "product" in words[index - 1].tags and words[index - 1].end + 1 >= word.start:
        return False
    is_placed = not setting.beside or not tags_of(neighbours).isdisjoint(setting.beside)
    counts_lines = index + 1 < len(words) and "line" in words[index + 1].tags
    return is_placed and not counts_lines and setting.range[0] <= int(word.key) <= setting.range[1]


def _actors(words: list[Word]) -> set[str]:
    """The unknown words before a verb that could begin an order: "some contributors use yarn"."""
    verb = next((index for index, word in enumerate(words) if "imperative" in word.tags), 0)
    return {word.key for word in words[:verb] if "unknown" in word.tags}


def _own_words(setting: Setting) -> set[str]:
    return {*setting.values, *setting.implies, *setting.tolerates, *(tag for group in setting.needs for tag in group)}


def _scope(setting: Setting, reading: Reading) -> set[str]:
    parts = ("topic", "place", "purpose", *((CORE, "means", "aim", "because") if setting.exact else ()))
    scope = reading.facets | reading.strangers(*parts) | reading.context.labels
    scope |= _actors(reading.clause.part(CORE))
    if len(setting.values) == 1 and setting.style and "means" in reading.clause.roles:
        # "Separate the fields with semicolons" is not about code.
        scope |= reading.strangers(CORE)
    words = reading.part(*parts) + (reading.part(CORE) if "merge" in _own_words(setting) else [])
    scope |= {word.key for word in words if word.key in _NARROWING_CONCEPTS}
    scope |= {word.key for word in words if "product" in word.tags and "concept" not in word.tags}
    return scope - _own_words(setting)
