"""The common shape of the hosts that are modelled from documentation: files that always load, or wait for a glob."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from lorelint.hosts.host import Found, Host, Scope
from lorelint.hosts.session import Absent, Loaded, Session
from lorelint.hosts.wildcards import matches, split_commas
from lorelint.structured import strings_in
from lorelint.text.document import Document
from lorelint.text.kinds import Kind


@dataclass(frozen=True)
class Offer:
    """A file that applies under `folder`: always, to the files that match `globs`, or only when asked for."""

    path: str
    kind: Kind
    folder: str = ""
    globs: tuple[str, ...] = ()
    on_request: str | None = None
    """Who must ask for it."""
    importer: str | None = None


def globs_in(value: object) -> tuple[str, ...]:
    return tuple(glob for text in strings_in(value) for glob in split_commas(text))


class DocumentedHost(Host):
    @abstractmethod
    def offers(self) -> Iterable[Offer]: ...

    def discover(self) -> Iterator[Found]:
        for offer in self.offers():
            scope = Scope(offer.folder, offer.globs, offer.on_request is not None)
            yield from self._found([offer.path], offer.kind, scope)

    def session(self, start: str, touches: Sequence[str] = ()) -> Session:
        session = Session(self.name, start)
        seen: set[Document] = set()
        for offer in self.offers():
            if (document := self.tree.store.get(offer.path)) is None or document in seen:
                continue
            trigger = next((path for path in touches if self._applies(offer, path)), None)
            at_launch = not offer.globs and self.tree.is_within(start, offer.folder)
            if offer.on_request:
                session.skipped.append(Absent(offer.path, offer.on_request))
            elif at_launch or trigger:
                seen.add(document)
                has_header = offer.kind is Kind.RULE and document.frontmatter
                text = document.text[has_header.body_start :] if has_header else document.text
                depth = int(offer.importer is not None)
                trigger = None if at_launch else trigger
                session.files.append(Loaded(offer.path, text.strip(), offer.kind.value, offer.importer, depth, trigger))
            else:
                where = (", ".join(offer.globs), offer.folder and f"{offer.folder}/")
                session.waiting.append(Absent(offer.path, " in ".join(filter(None, where))))
        session.files.sort(key=lambda file: -1 if file.trigger is None else touches.index(file.trigger))
        return session.settle()

    def _applies(self, offer: Offer, path: str) -> bool:
        relative = self.tree.relative(path, offer.folder)
        return relative is not None and (not offer.globs or any(matches(glob, relative) for glob in offer.globs))
