"""The directives of a project."""

from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property, lru_cache

from lorelint.analysis.directives.catalogue import catalogue
from lorelint.analysis.directives.conflicts import Placed, find_conflicts
from lorelint.analysis.directives.directive import Directive
from lorelint.analysis.directives.refutations import refutation
from lorelint.analysis.directives.statement import Force, Statement
from lorelint.analysis.model import Model
from lorelint.repo.facts.index import Facts
from lorelint.repo.snapshot import is_outside
from lorelint.text.document import Document
from lorelint.text.kinds import Kind
from lorelint.text.source import Source, Span


@dataclass(frozen=True, slots=True)
class Topic:
    """Directives that belong together."""

    subject: str
    directives: tuple[Directive, ...]


@dataclass(frozen=True, slots=True)
class Conflict:
    """`directive` cannot be followed together with `other`, which is earlier or holds more widely."""

    subject: str
    directive: Directive
    other: Directive
    may_be_meant: bool
    """They are in two files, and one of them loads only when called for."""


@dataclass(frozen=True, slots=True)
class Refutation:
    """The line at `source` declares another value, `declared`, than the directive gives."""

    subject: str
    directive: Directive
    declared: str
    source: Span


class Directives:
    def __init__(self, model: Model) -> None:
        # A skill's reference files are manuals, full of alternatives and of examples.
        self._documents = {doc: doc.kind for doc in model.documents if doc.kind is not Kind.SKILL_RESOURCE}
        self._hosts = model.hosts
        self._snapshot = model.snapshot

    @cached_property
    def conflicts(self) -> list[Conflict]:
        return [
            Conflict(one.statement.subject, _directive(one), _directive(other), _may_be_meant(one, other))
            for one, other in find_conflicts(self._statements, self._hosts.load_together)
        ]

    @cached_property
    def refutations(self) -> list[Refutation]:
        """Skills and the user's own files are left out: they are often written for any project."""
        facts = Facts(self._snapshot)
        source_of = lru_cache(lambda path: Source(path, self._snapshot.read(path) or b""))
        by_line: dict[tuple[str, int, str], Refutation] = {}
        for placed in self._statements:
            is_own = not placed.reach.on_demand and not is_outside(placed.document.path)
            if is_own and (fact := refutation(placed, facts)):
                subject, directive = placed.statement.subject, _directive(placed)
                found = Refutation(subject, directive, fact.value, source_of(fact.path).line_span(fact.line))
                by_line.setdefault((directive.span.path, directive.span.line, subject), found)
        return list(by_line.values())

    @cached_property
    def topics(self) -> list[Topic]:
        """Two or more directives on one subject that load with the first, whether or not they conflict."""
        groups: dict[str, list[list[Placed]]] = defaultdict(list)
        for placed in sorted(self._statements, key=lambda placed: (placed.reach.on_demand, len(placed.reach.folder))):
            if placed.statement.force is not Force.IMPLIED:
                known = groups[placed.statement.subject]
                fitting = (
                    group for group in known[:20] if self._hosts.load_together(group[0].document, placed.document)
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
    def repeats(self) -> list[Topic]:
        """Sentences that stand word for word in more than one place that loads unasked."""
        from lorelint.analysis.directives import advice

        return [
            Topic(group[0].text, tuple(group)) for group in advice.repeats(self._standing, self._hosts.load_together)
        ]

    @cached_property
    def routines(self) -> list[Topic]:
        """Orders to run a command at every commit, edit or the like, by command."""
        from lorelint.analysis.directives import advice

        found: dict[str, list[Directive]] = defaultdict(list)
        for document in self._standing:
            for command, directive in advice.routines(document):
                found[command].append(directive)
        return [Topic(command, tuple(directives)) for command, directives in found.items()]

    @cached_property
    def procedures(self) -> list[Topic]:
        """The numbered lists that load at every start: the heading above each, and its steps."""
        from lorelint.analysis.directives import advice

        scopes = {document: self._hosts.scope(document) for document in self._standing}
        at_start = [document for document, scope in scopes.items() if not scope.folder and not scope.patterns]
        return [Topic(title, tuple(steps)) for document in at_start for title, steps in advice.procedures(document)]

    def worded(self, wording: str) -> list[tuple[Directive, Directive]]:
        """Each use of a phrase from a `[wording]` list, with its sentence. Quoted and bad examples do not count."""
        from lorelint.analysis.directives import advice

        prompts = [doc for doc, kind in self._documents.items() if kind not in (Kind.MEMORY, Kind.MEMORY_INDEX)]
        return [found for document in prompts for found in advice.worded(document, wording)]

    @cached_property
    def _standing(self) -> list[Document]:
        return [document for document in self._documents if not self._hosts.scope(document).on_demand]

    @cached_property
    def _statements(self) -> list[Placed]:
        return [
            Placed(statement, document, reach)
            for document in self._documents
            for reach in [self._hosts.scope(document)]
            for statement in self._statements_of(document)
        ]

    def _statements_of(self, document: Document) -> list[Statement]:
        title_narrows = self._documents[document] is not Kind.INSTRUCTIONS
        return document.remember(_extract, Statement.revive, title_narrows)


def _extract(document: Document, title_narrows: bool) -> list[Statement]:
    # Imported late, as is the advice: a run over unchanged files needs neither.
    from lorelint.analysis.directives.extraction import statements_of

    return statements_of(document, title_narrows)


def _may_be_meant(one: Placed, other: Placed) -> bool:
    """Skills describe steps and modes with rules of their own, and a command merely shown may be one of many."""
    return any(side.reach.on_demand or side.statement.force is Force.IMPLIED for side in (one, other))


def _directive(placed: Placed) -> Directive:
    return Directive.at(placed.document, placed.statement.start, placed.statement.end)
