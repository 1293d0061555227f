"""The directives of a project."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from lorelint.directives.catalogue import catalogue
from lorelint.directives.conflicts import Placed, find_conflicts
from lorelint.directives.extraction import statements_of
from lorelint.directives.refutations import refutation
from lorelint.directives.statement import Force
from lorelint.hosts.kinds import Kind
from lorelint.hosts.survey import Survey
from lorelint.repo.facts.index import Facts
from lorelint.repo.snapshot import Snapshot, is_outside
from lorelint.text.document import Document
from lorelint.text.source import Source, Span


@dataclass(frozen=True, slots=True)
class Directive:
    """A sentence or a command. `text` is as written, on one line."""

    span: Span
    text: str


@dataclass(frozen=True, slots=True)
class Topic:
    """Two or more directives on one subject, each of which loads together with the first."""

    subject: str
    directives: tuple[Directive, ...]


@dataclass(frozen=True, slots=True)
class Conflict:
    """`directive` cannot be followed together with `other`, which is earlier or holds more widely."""

    subject: str
    directive: Directive
    other: Directive


@dataclass(frozen=True, slots=True)
class Refutation:
    """The line at `source` declares another value, `declared`, than the directive gives."""

    subject: str
    directive: Directive
    declared: str
    source: Span


class Directives:
    def __init__(self, documents: Mapping[Document, Kind], survey: Survey, snapshot: Snapshot) -> None:
        self._documents = documents
        self._survey = survey
        self._snapshot = snapshot

    @cached_property
    def conflicts(self) -> list[Conflict]:
        return [
            Conflict(one.statement.subject, _directive(one), _directive(other))
            for one, other in find_conflicts(self._statements, self._survey.load_together)
        ]

    @cached_property
    def refutations(self) -> list[Refutation]:
        """Skills and the user's own files are left out: they are often written for any project."""
        facts = Facts(self._snapshot)
        refutations = []
        for placed in self._statements:
            if (
                not placed.reach.on_demand
                and not is_outside(placed.document.path)
                and (fact := refutation(placed, facts))
            ):
                source = Source(fact.path, self._snapshot.read(fact.path) or b"").line_span(fact.line)
                refutations.append(Refutation(placed.statement.subject, _directive(placed), fact.value, source))
        return refutations

    @cached_property
    def topics(self) -> list[Topic]:
        """Directives worth reading side by side, whether or not they were found to conflict."""
        groups: dict[str, list[list[Placed]]] = defaultdict(list)
        for placed in sorted(self._statements, key=lambda placed: (placed.reach.on_demand, len(placed.reach.folder))):
            if placed.statement.force is not Force.IMPLIED:
                known = groups[placed.statement.subject]
                fitting = (
                    group for group in known[:20] if self._survey.load_together(group[0].document, placed.document)
                )
                if group := next(fitting, None):
                    group.append(placed)
                else:
                    known.append([placed])
        return [
            Topic(subject, directives)
            for subject, known in sorted(groups.items())
            for group in known
            if len(directives := tuple(dict.fromkeys(map(_directive, group)))) > 1
            and (subject in catalogue().settings | catalogue().products or not all(p.statement.positive for p in group))
        ]

    @cached_property
    def _statements(self) -> list[Placed]:
        return [
            Placed(statement, document, reach)
            for document in self._documents
            for reach in [self._survey.scope(document)]
            for statement in statements_of(document)
        ]


def _directive(placed: Placed) -> Directive:
    document, start, end = placed.document, placed.statement.start, placed.statement.end
    return Directive(document.span(start, end), " ".join(document.text[start:end].split()))
