"""Statements about the version of a runtime, framework or tool."""

from collections.abc import Iterator

from lorelint.analysis.directives.catalogue import catalogue
from lorelint.analysis.directives.lexicon import read_words
from lorelint.analysis.directives.reading import Reading
from lorelint.analysis.directives.statement import Statement
from lorelint.analysis.directives.words import Role, Tag, Word, keys_of, tagged, tags_of
from lorelint.repo.facts.ranges import Range, parse_version

_BEFORE_NUMBER = (Tag.FILLER, Tag.FLOOR, Tag.MUST, Tag.USE, Tag.LEFT_BRACKET, "closes.topic", "^", "~", "=", "@")


def version_statements(reading: Reading) -> Iterator[Statement]:
    clause, words, block = reading.clause, reading.parse.words, reading.parse.sentence.block
    if Tag.PRODUCT not in clause.tags or not reading.positive or "syntax" in reading.parse.tags:
        return
    # "Node 18 reached its end of life" is about a version, and does not choose it.
    is_about = Tag.PRODUCT in clause.words[0].tags and len(tagged(clause.part(Role.CORE), Tag.UNKNOWN)) > 1
    is_about |= sum(word.role is not Role.MEANS for word in tagged(clause.main, Tag.UNKNOWN)) > 3
    if is_about and {",", "+"}.isdisjoint(word.key for word in clause.main):
        return
    scope = reading.scope(Role.TOPIC, Role.PLACE, Role.PURPOSE, *([Role.CORE] if clause.aside_of else []))
    scope = (scope | reading.context.labels) - keys_of(words, Tag.PRODUCT)
    condition, text = reading.condition(Role.IF, Role.UNLESS, Role.WITHOUT), block.source.text
    for name in tagged(clause.main, Tag.PRODUCT):
        subject = min(name.tags & catalogue().products.keys())
        before, after = words[: words.index(name)], words[words.index(name) + 1 :]
        if not after and (cell := next((cell for cell in block.row[:8] if cell.start > block.start), None)):
            after = read_words(cell.text[:40].replace("`", " "), cell.start)
        is_floor = Tag.FLOOR in reading.context.near | tags_of(() if tagged(before, Tag.NUMBER) else before[-3:])
        versions = _range(read_words(after[0].key) if tagged(after[:1], Tag.NAME) else after, is_floor, subject, text)
        # "Go" is a plain word too.
        if versions and (Tag.FILLER not in name.tags or versions.low[0] == 1) and _is_own(name, versions, reading):
            said = reading.state(subject, scope - {catalogue().products[subject].language}, condition)
            force = reading.force_of([name], Role.CORE, Role.TOPIC, Role.PLACE, Role.PURPOSE) or said.force
            yield said._replace(versions=versions, force=force, end=max(said.end, after[-1].end))


def _is_own(name: Word, versions: Range, reading: Reading) -> bool:
    """A version may belong to a longer name ("Lucide React", "@types/node") or a feature ("`slog` (Go 1.21)")."""
    clause, parse, block = reading.clause, reading.parse, reading.parse.sentence.block
    before, text = parse.words[: parse.words.index(name)], block.source.text
    is_suffix = any(name.start - w.end == 1 and text[w.start].isupper() for w in tagged(before, Tag.UNKNOWN))
    may_date = clause.aside_of or (versions.high is None and parse.tags.isdisjoint((Tag.COMMA, Tag.MUST)))
    feature = tagged(before + read_words(block.row[0].text[:80] if block.row else ""), Tag.UNKNOWN, Tag.NAME)
    is_scoped = [word.key for word in before[-3::2]] == ["@", "/"]
    return not (is_suffix or is_scoped or "feature" in clause.tags or (may_date and feature))


def _range(words: list[Word], is_floor: bool, subject: str, text: str) -> Range | None:
    """The versions that the words after a product's name begin with."""
    first = next((index for index, word in enumerate(words[:5]) if word.tags.isdisjoint(_BEFORE_NUMBER)), None)
    if first is None or Tag.NUMBER not in words[first].tags or tagged(words[:first], Tag.PRODUCT):
        return None
    numbers, before = [words[first]], {word.key for word in words[:first]}
    rest = [word for word in words[first + 1 :] if word.key not in (".", "x", "lts")]
    # A plain number in brackets counts something, as does one that runs on: "Vitest (42 tests)", "Vitest 2-project".
    is_count = "(" in before and before.isdisjoint(("v", ">=")) and "." not in numbers[0].key
    is_count |= any(word.start == numbers[0].end for word in tagged(rest[:1], Tag.UNKNOWN))
    is_count |= any(text[numbers[0].end : word.start] == "-" and word.key.isalpha() for word in rest[:1])
    is_count |= bool(tagged(rest[:1], Tag.CEILING, "spaces", "percent", "characters"))
    while len(rest) > 1 and (Tag.AND in rest[0].tags or rest[0].key in ("-", "—", "~", ",", "to")):
        numbers += tagged(rest[1:2], Tag.NUMBER)
        rest = rest[2:] if numbers[-1] is rest[1] else rest[1:] if Tag.AND in rest[1].tags else []
    versions = [parse_version(number.key, subject)[: catalogue().products[subject].digits] for number in numbers]
    # The plus of "React 19 + Vite" stands apart.
    marks = [word for word in rest[:2] if word.key != "+" or any(word.start == other.end for other in words)]
    # "Go 1.21+ structured logging" says since when a feature exists.
    dates_feature = tagged(marks[:1], Tag.FLOOR) and tagged(rest[1:2], Tag.UNKNOWN, Tag.NAME)
    if is_count or dates_feature or not min(versions) or versions[0][0] > 99:
        return None
    return Range(min(versions), None if is_floor or Tag.FLOOR in tags_of(words[:first] + marks) else max(versions))
