"""Statements about the version of a runtime, framework or tool."""

from collections.abc import Iterator

from lorelint.analysis.directives.catalogue import catalogue
from lorelint.analysis.directives.clauses import CORE, tags_of
from lorelint.analysis.directives.lexicon import Word, lexicon
from lorelint.analysis.directives.reading import Reading
from lorelint.analysis.directives.statement import Statement
from lorelint.repo.facts.ranges import Range, parse_version
from lorelint.text.blocks import Block

_BETWEEN_NAME_AND_NUMBER = frozenset({"filler", "floor", "closes.topic", "^", "~", "=", "@", "must", "use", "("})
_RANGE_MARKS = frozenset({"-", "—", "~", "/", ",", "and"})


def version_statements(reading: Reading) -> Iterator[Statement]:
    clause = reading.clause
    if "product" not in clause.tags or not reading.positive or "syntax" in reading.sentence.tags:
        return
    unknown = sum("unknown" in word.tags for word in clause.main if word not in clause.part("means"))
    # "Node 18 reached its end of life" is about a version, and does not choose it.
    is_about = "product" in clause.words[0].tags and sum("unknown" in word.tags for word in clause.part(CORE)) > 1
    if (unknown > 3 or is_about) and "," not in clause.tags and "+" not in clause.tags:
        return
    words = reading.sentence.words
    for index, word in enumerate(words):
        if "product" not in word.tags or word not in clause.main:
            continue
        subject = next(tag for tag in word.tags if tag in catalogue().products)
        product = catalogue().products[subject]
        rest = words[index + 1 :] or _version_cell(reading.sentence.block)
        is_floor = "floor" in tags_of(words[max(index - 3, 0) : index]) and "number" not in tags_of(words[:index])
        is_floor |= "floor" in reading.context.near
        if (versions := _range(rest, is_floor, product.digits)) and ("filler" not in word.tags or versions.low[0] == 1):
            languages = {product.language, *(other.key for other in words if "product" in other.tags)}
            scope = reading.facets | reading.strangers("topic", "place", "purpose") | reading.context.labels
            scope |= reading.strangers(CORE) if clause.aside_of else set()
            condition = reading.conditions("if", "unless", "without")
            statement = reading.state(subject, str(versions), scope - languages, condition)
            yield statement._replace(end=max(statement.end, rest[-1].end))


def _version_cell(block: Block) -> list[Word]:
    """A table may give the version in the cell after the name."""
    following = next((cell for cell in block.row[:8] if cell.start > block.start), None)
    return lexicon().read(following.text[:40].replace("`", " "), following.start) if following else []


def _range(words: list[Word], is_floor: bool, digits: int) -> Range | None:
    """The versions that the words after a product's name begin with."""
    if words and "name" in words[0].tags:
        words = lexicon().read(words[0].key)
    first = next((index for index, word in enumerate(words) if word.tags.isdisjoint(_BETWEEN_NAME_AND_NUMBER)), None)
    if first is None or first > 4 or "number" not in words[first].tags:
        return None
    low = high = parse_version(words[first].key)[:digits]
    rest = [word for word in words[first + 1 :] if word.key not in (".", "x", "lts")]
    if not low or low[0] > 99 or (rest and not rest[0].tags.isdisjoint(("ceiling", "spaces", "percent", "characters"))):
        return None
    before = {word.key for word in words[:first]}
    # A plain number in brackets counts something: "Vitest (42 tests)".
    if "(" in before and before.isdisjoint(("v", ">=")) and "." not in words[first].key:
        return None
    if rest and "unknown" in rest[0].tags and rest[0].start == words[first].end:
        return None
    while numbers := [word for word in rest[:3] if "number" in word.tags]:
        between = rest[: rest.index(numbers[0])]
        if any(word.tags.isdisjoint(_RANGE_MARKS) and word.key != "to" for word in between):
            break
        other = parse_version(numbers[0].key)[:digits]
        low, high, rest = min(low, other), max(high, other), rest[len(between) + 1 :]
    # The plus of "React 19 + Vite" stands apart.
    marks = [word for word in rest[:2] if word.key != "+" or any(word.start == other.end for other in words)]
    is_floor |= "floor" in tags_of([*words[:first], *marks])
    return Range(low, None if is_floor else high)
