"""Statements that put a number on anything, such as the length of a function."""

from collections.abc import Iterator

from lorelint.analysis.directives.reading import Reading
from lorelint.analysis.directives.statement import Statement


def bound_statements(reading: Reading) -> Iterator[Statement]:
    """Two are on one subject if they differ in their number alone."""
    clause = reading.clause
    sides = clause.tags & {"ceiling", "floor"}
    if "number" not in clause.tags or len(sides) != 1 or "product" in clause.tags or len(reading.sentence.clauses) > 1:
        return
    words = [word for word in clause.main if "content" in word.tags]
    numbers = [word.key for word in words if "number" in word.tags]
    keys = sorted({word.key for word in words if "number" not in word.tags})
    if len(numbers) == 1 and 2 <= len(keys) <= 4 and clause.tags.isdisjoint(("characters", "percent")):
        subject = f"{'most' if 'ceiling' in sides else 'least'} “{' '.join(keys)}”"
        yield reading.state(
            subject, numbers[0], reading.context.scope | reading.context.labels, reading.conditions(), True
        )
