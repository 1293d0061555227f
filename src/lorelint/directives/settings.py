"""Statements about settings that have one value at a time."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache

from lorelint.directives.catalogue import Setting, catalogue
from lorelint.directives.clauses import CORE, tags_of
from lorelint.directives.lexicon import Word
from lorelint.directives.reading import Reading
from lorelint.directives.statement import Statement

_MOST_UNKNOWN_WORDS = 3
"""A clause with more than this discusses a setting, and does not set it."""

_NARROWING_CONCEPTS = frozenset(
    {"test", "comment", "reply", "database", "commit-subject", "main", "master", "develop", "dev", "trunk", "other"}
)


@cache
def _settings_by_tag() -> dict[str, list[Setting]]:
    by_tag = defaultdict(list)
    for setting in catalogue().settings.values():
        for tag in setting.values or ["number"]:
            by_tag[tag].append(setting)
    return dict(by_tag)


def setting_statements(reading: Reading) -> Iterator[Statement]:
    by_tag = _settings_by_tag()
    candidates = {
        setting.name: setting for tag in sorted(reading.clause.tags & by_tag.keys()) for setting in by_tag[tag]
    }
    if not candidates:
        return
    unknown = [word for word in reading.clause.part(CORE, "means") if "unknown" in word.tags]
    if len(unknown) > _MOST_UNKNOWN_WORDS:
        return
    near = tags_of(reading.clause.words) | tags_of(reading.part("topic")) | reading.lent | reading.context.near
    near |= {"bare"} if not unknown and "name" not in reading.clause.tags else set()
    near |= {"means"} if "means" in reading.clause.roles else set()
    near |= set() if reading.positive else {"not"}
    around = near | reading.sentence.tags - {"use", "not"} | reading.context.far
    for setting in candidates.values():
        present = near if setting.nearby else around
        if around.isdisjoint(setting.unless) and not any(map(present.isdisjoint, setting.needs)):
            yield from _statements(setting, reading)


def _statements(setting: Setting, reading: Reading) -> Iterator[Statement]:
    words = reading.clause.main
    if setting.values:
        values = [value for value in setting.values if value in reading.clause.tags]
        positive = reading.positive
    else:
        values = [word.key for index, word in enumerate(words) if _is_value(setting, words, index)]
        # "Never go over 80" and "never drop below 80" set the same number as their positive forms.
        positive = reading.positive or not reading.clause.tags.isdisjoint(("ceiling", "threshold", "unknown", "line"))
    if positive and len(set(values)) > 1:
        return
    scope = _scope(setting, reading)
    if setting.exact and not scope and not setting.values:
        return
    condition = reading.conditions("if", "unless", "without")
    if all(item.partition(":")[2] in ("", *_own_words(setting)) for item in condition):
        condition = set()
    for value in values:
        yield reading.state(setting.name, "" if len(setting.values) == 1 else value, scope, condition, positive)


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


def _own_words(setting: Setting) -> set[str]:
    return {*setting.values, *setting.implies, *setting.tolerates, *(tag for group in setting.needs for tag in group)}


def _scope(setting: Setting, reading: Reading) -> set[str]:
    parts = ("topic", "place", "purpose", *((CORE, "means") if setting.exact else ()))
    scope = reading.facets | reading.strangers(*parts) | reading.context.labels
    words = reading.part(*parts) + (reading.part(CORE) if setting.name == "merge method" else [])
    scope |= {word.key for word in words if word.key in _NARROWING_CONCEPTS}
    scope |= {word.key for word in words if "product" in word.tags and "concept" not in word.tags}
    return scope - _own_words(setting) - ({"test"} if "coverage" in _own_words(setting) else set())
