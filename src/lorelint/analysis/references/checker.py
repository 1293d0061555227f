"""The references of a project's documents, and which of them are dead."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache, cached_property
from itertools import islice

from lorelint.analysis.model import Model
from lorelint.analysis.references.commands import dead_commands
from lorelint.analysis.references.dead_reference import DeadReference, Site
from lorelint.analysis.references.freshness import Freshness, measure_freshness
from lorelint.analysis.references.links import dead_links
from lorelint.analysis.references.past import Loss, Past, Present
from lorelint.analysis.references.paths import dead_paths
from lorelint.analysis.references.resolver import PathQuery
from lorelint.analysis.references.symbols import changed_values, dead_symbols
from lorelint.limits import MAX_MENTIONS
from lorelint.repo.commands.registry import is_runner
from lorelint.repo.commits import Commit
from lorelint.repo.snapshot import is_outside
from lorelint.text.document import Document
from lorelint.text.kinds import Kind
from lorelint.text.mentions.mention import Mention, MentionKind
from lorelint.text.source import Span


class References:
    """Each list holds dead references, and is worked out on first use. Those said to be gone are left out."""

    def __init__(self, model: Model) -> None:
        snapshot = model.snapshot
        self._documents = model.documents
        self._present = Present(snapshot, model.kinds, snapshot.untracked, snapshot.ignored, model.store.get)
        self._past = Past(model.history, self._present) if model.history else None
        self.mentions: Callable[[Document], list[Mention]] = cache(
            lambda document: document.remember(_judgeable, Mention.revive)
        )

    @cached_property
    def paths(self) -> list[DeadReference]:
        return list(dead_paths(self._take(MentionKind.PATH), self._present, self._past))

    @cached_property
    def links(self) -> list[DeadReference]:
        return list(dead_links(self._take(MentionKind.LINK), self._present, self._past))

    @cached_property
    def commands(self) -> list[DeadReference]:
        return list(dead_commands(self._take(MentionKind.COMMAND), self._present, self._past))

    @cached_property
    def symbols(self) -> list[DeadReference]:
        sites = self._take(MentionKind.SYMBOL) if self._past else []
        return list(dead_symbols(sites, self._present, self._past)) if sites and self._past else []

    @cached_property
    def values(self) -> list[DeadReference]:
        """Values that memory quotes. Instructions quote many more as mere samples, so theirs are not judged."""
        kinds = self._present.kinds
        sites = [
            site for site in self._take(MentionKind.VALUE) if kinds[site.document] in (Kind.MEMORY, Kind.MEMORY_INDEX)
        ]
        return list(changed_values(sites, self._present, self._past)) if sites and self._past else []

    def blame(self, span: Span) -> Commit | None:
        document = None if is_outside(span.path) else self._present.document(span.path)
        if self._past is None or document is None:
            return None
        return self._past.authorship.blame.of({document.path: document.lines})[document.path][span.line - 1]

    @property
    def limits_exceeded(self) -> Iterator[tuple[Span, str]]:
        for document in self._documents:
            if unread := self.mentions(document)[MAX_MENTIONS:]:
                yield Site(document, unread[0]).place[1], f"the file has more than {MAX_MENTIONS:,} references"

    def loss(self, span: Span, path: str) -> Loss | None:
        past, document = self._past, self._present.document(span.path)
        if past is None or document is None:
            return None
        proof = past.authorship.prove({path: (document, span)}, past.had).get(path)
        if proof is None:
            return None
        fate = past.fate(path, proof.commit.time)
        return Loss((proof.evidence(f"`{path}` existed"), *fate.evidence), fate.moved_to)

    def freshness(self, documents: Sequence[Document]) -> list[Freshness]:
        files = self._present.snapshot.files
        cited: dict[Document, list[tuple[int, str]]] = {document: [] for document in documents}
        for site in self._sites:
            if site.document in cited and site.mention.kind in (MentionKind.PATH, MentionKind.LINK):
                query = PathQuery.of(site.mention, site.folder)
                if not query.is_pattern and (match := query.resolve(files)) and files.has_file(match.path):
                    cited[site.document].append((site.place[1].line, match.path))
        return measure_freshness(cited, self._past) if self._past else []

    @cached_property
    def _sites(self) -> list[Site]:
        if self._past and self._documents:
            self._past.look_ahead()
        return [Site(doc, mention) for doc in self._documents for mention in self.mentions(doc)[:MAX_MENTIONS]]

    def _take(self, kind: MentionKind) -> list[Site]:
        return [site for site in self._sites if site.mention.kind is kind]


def _judgeable(document: Document) -> list[Mention]:
    from lorelint.text.mentions.reader import read_mentions

    mentions = (m for m in read_mentions(document.blocks) if m.kind is not MentionKind.COMMAND or is_runner(m.target))
    return list(islice(mentions, MAX_MENTIONS + 1))
