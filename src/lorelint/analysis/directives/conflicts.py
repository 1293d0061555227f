"""Finds the statements that cannot both be followed, without comparing all against all."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from lorelint.analysis.directives.catalogue import catalogue
from lorelint.analysis.directives.glosses import folder_words
from lorelint.analysis.directives.statement import Force, Statement
from lorelint.hosts.host import Scope
from lorelint.repo.facts.ranges import Range
from lorelint.text.document import Document

_MOST_RIVALS = 40
"""How many different statements on one subject, scope and place each other one is held against."""


class Placed(NamedTuple):
    statement: Statement
    document: Document
    reach: Scope


Together = Callable[[Document, Document], bool]
_Place = tuple[str, ...]


def _places(placed: Placed) -> list[_Place]:
    """Where the statement holds, and then each wider place."""
    reach = placed.reach
    segments = reach.folder.split("/") if reach.folder else []
    folders: list[_Place] = [("/".join(segments[:count]),) for count in range(len(segments), -1, -1)]
    if reach.on_demand:
        return [(reach.folder, placed.document.path), *folders]
    return [(reach.folder, *sorted(reach.patterns)), *folders] if reach.patterns else folders


def _own_scope(placed: Placed) -> frozenset[str]:
    scope = frozenset(placed.statement.scope)
    return scope and scope - folder_words(placed.reach.folder, placed.document)


def find_conflicts(statements: Iterable[Placed], together: Together) -> Iterator[tuple[Placed, Placed]]:
    """Pairs of a statement and the earlier or wider one that it contradicts. Each sentence is reported once."""
    by_subject: dict[str, list[Placed]] = defaultdict(list)
    for placed in statements:
        by_subject[placed.statement.subject].append(placed)
    seen: set[tuple[Document, int, Document, int]] = set()
    for group in by_subject.values():
        if len({(placed.statement.value, placed.statement.positive) for placed in group}) > 1:
            for one, other in _conflicts_on_subject(group, together):
                here, there = (one.document, one.statement.start), (other.document, other.statement.start)
                if (*here, *there) not in seen:
                    seen.update({(*here, *there), (*there, *here)})
                    yield one, other


def _conflicts_on_subject(group: list[Placed], together: Together) -> Iterator[tuple[Placed, Placed]]:
    shelves: dict[tuple[_Place, frozenset[str]], dict[tuple[str, bool], list[Placed]]] = defaultdict(dict)
    reported: set[tuple[Document, str, bool, Placed]] = set()
    # The wider come first, so that each statement finds all its rivals already shelved.
    for placed in sorted(group, key=lambda placed: (len(_places(placed)), len(_own_scope(placed)))):
        statement, places, scope = placed.statement, _places(placed), _own_scope(placed)
        rivals = (
            rival
            for key, same_scope in _shelves_to_search(placed, places, scope)
            for stance, shelved in shelves.get(key, {}).items()
            if _disagree(statement, *stance)
            for rival in shelved
            if _is_binding(rival, placed, same_scope) and together(placed.document, rival.document)
        )
        if (rival := next(rivals, None)) and (
            mark := (placed.document, statement.value, statement.positive, rival)
        ) not in reported:
            reported.add(mark)
            yield placed, rival
        shelf = shelves[places[0], scope]
        if len(shelf) < _MOST_RIVALS or (statement.value, statement.positive) in shelf:
            shelved = shelf.setdefault((statement.value, statement.positive), [])
            if len(shelved) < _MOST_RIVALS:
                shelved.append(placed)


def _shelves_to_search(
    placed: Placed, places: list[_Place], scope: frozenset[str]
) -> Iterator[tuple[tuple[_Place, frozenset[str]], bool]]:
    """Each with whether its statements speak of just the same work, rather than of more."""
    for place in places:
        is_same_place = place == places[0] or (placed.reach.on_demand and place == places[1])
        yield (place, scope), is_same_place
        if scope:
            yield (place, frozenset()), False
        if not is_same_place:
            for word in sorted(folder_words(placed.reach.folder, placed.document)):
                yield (place, scope | {word}), True


def _disagree(statement: Statement, value: str, positive: bool) -> bool:
    if statement.subject in catalogue().products:
        one, other = Range.parse(statement.value), Range.parse(value)
        both_floors = one.high is None and other.high is None
        return not one.starts_with(other.low) if both_floors else not one.overlaps(other)
    if statement.value == value:
        return statement.positive != positive
    return statement.positive and positive


def _is_binding(wider: Placed, narrower: Placed, same_scope: bool) -> bool:
    """Whether two statements that disagree really claim the same occasion."""
    one, other = wider.statement, narrower.statement
    if (wider.document is narrower.document and one.block == other.block) or max(
        one.force, other.force
    ) is Force.IMPLIED:
        return False
    if (
        any(item.startswith("unless") for item in (*one.condition, *other.condition))
        and one.condition != other.condition
    ):
        return False
    if one.force is Force.ABSOLUTE and not one.condition:
        return True
    return same_scope and (one.condition == other.condition or (other.force is Force.ABSOLUTE and not other.condition))
