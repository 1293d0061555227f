"""Every import that an author meant, and what each host makes of it."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

from lorelint.hosts.claude_code.body import Body, Setting, Sign
from lorelint.hosts.claude_code.host import ClaudeCode
from lorelint.hosts.claude_code.reader import Refusal, Visit, extension_of, has_accepted_extension, is_file_name
from lorelint.hosts.faults.spelling import Speller
from lorelint.hosts.gemini_cli import HOPS, GeminiCli, imports_in
from lorelint.hosts.host import Found
from lorelint.hosts.imports import Import, Slip
from lorelint.limits import MAX_AT_SIGNS
from lorelint.repo.snapshot import is_outside
from lorelint.text.blocks import BlockKind
from lorelint.text.document import Document
from lorelint.text.kinds import Kind
from lorelint.text.source import Span

_OUTSIDE = re.compile(r"~/|/(?:Users|home|root|opt|etc|mnt|srv|usr|workspaces?)/|/.*\.md$")
_TOKEN = re.compile(r"@(?:\\ |[^\s`*])*")


def is_prose(found: Found) -> bool:
    """An imported program is scanned too, but its decorators are meant for the compiler."""
    return found.kind is not Kind.IMPORT or extension_of(found.path) in ("", ".md", ".txt")


def _working(document: Document, at: int, target: str, slip: Slip | None = None) -> Import:
    token = _TOKEN.match(document.text, at, at + 300)
    written = (token[0] if token else "@").rstrip(".,:;!?)]}")
    return Import(document.span(at, at + len(written)), written, target, slip)


class ClaudeImports:
    def __init__(self, host: ClaudeCode) -> None:
        self._host = host
        self._tree = host.tree
        self._folders: dict[str, list[str]] = defaultdict(list)
        """For each file that arrives, the folders for which it does."""
        for found in host.instructions:
            if found.hidden_by is None and not found.scope.patterns:
                self._folders[found.document.path].append(found.scope.folder)
        self._too_deep = {
            (self._tree.snapshot.real(visit.parent.path), visit.sign.offset): visit
            for visit, refusal in host.reader.refusals
            if refusal is Refusal.TOO_DEEP and visit.parent and visit.sign
        }

    def __iter__(self) -> Iterator[Import]:
        places: dict[Document, Found] = {}
        for found in sorted(self._host.instructions, key=lambda found: found.hidden_by is not None):
            places.setdefault(found.document, found)
        imports = [
            replace(one, host=self._host.title, matters=found.hidden_by is None)
            for found in filter(is_prose, places.values())
            for one in self._in(found)
        ]
        return iter(_with_cycles(imports))

    def _in(self, found: Found) -> Iterator[Import]:
        document = found.document
        by_offset: dict[int, list[Sign]] = defaultdict(list)
        for sign in self._host.reader.body(document).signs:
            by_offset[sign.offset].append(sign)
        speller = Speller(self._tree, document, found.scope.folder, _claude_paths)
        for at, signs in sorted(by_offset.items()):
            paths = [sign.path for sign in signs if sign.path]
            settings = {sign.setting for sign in signs}
            one = next(filter(None, (self._followed(found, at, path) for path in paths)), None)
            if one is None and settings != {Setting.RAW} and not _in_html_code(document, at, settings):
                one = speller.explain(at, is_read=bool(paths), in_html=Setting.HTML in settings)
                if one and not has_accepted_extension(one.target) and self._tree.snapshot.is_file(one.target):
                    one = replace(one, slip=Slip.EXTENSION, correction=None) if is_file_name(one.target) else None
            if one and (one.slip is None or settings != {Setting.RAW}):
                yield replace(one, loads_anyway=self._arrives(one.target, found.scope.folder))

    def _followed(self, found: Found, at: int, path: str) -> Import | None:
        """The import, if the host gets as far as a file, or might on its author's machine."""
        document, snapshot = found.document, self._tree.snapshot
        target = self._host.reader.target(document, path)
        real = None if target is None else snapshot.real(target)
        if target is None or real is None or is_outside(real):
            return self._leaving(found, at, path, target)
        if not snapshot.is_file(real) or not has_accepted_extension(target):
            return None
        if (visit := self._too_deep.get((document.path, at))) and not self._arrives(real, found.scope.folder):
            return replace(_working(document, at, real, Slip.TOO_DEEP), chain=tuple(self._steps(visit)))
        if is_outside(path) and not is_outside(document.path):
            return _working(document, at, real, Slip.ABSOLUTE)
        folder = found.scope.folder
        leaves = self._tree.is_within(document.path, folder) and not self._tree.is_within(real, folder)
        above = leaves and not self._host.settings.approves_external
        is_lost = above and not self._arrives(real, self._tree.parent(folder))
        return _working(document, at, real, Slip.ABOVE_OWN_FOLDER if is_lost else None)

    def _leaving(self, found: Found, at: int, path: str, target: str | None) -> Import | None:
        document, snapshot = found.document, self._tree.snapshot
        is_there = target is not None and snapshot.is_file(target)
        if path.startswith("/") and not is_there and (snapshot.is_file(path.lstrip("/")) or not _OUTSIDE.match(path)):
            return None
        if not is_outside(document.path):
            is_settled = self._host.settings.approves_external and document.path not in snapshot.files
            if not (is_settled and not is_there):
                slip = None if is_settled else Slip.ABSOLUTE if is_outside(path) else Slip.EXTERNAL
                return _working(document, at, target or path, slip)
        if target is None or (not is_there and not path.startswith(("/", "~"))):
            return None
        if not is_there:
            return _working(document, at, target, Slip.MISSING) if is_file_name(path) else None
        if visit := self._too_deep.get((document.path, at)):
            return replace(_working(document, at, target, Slip.TOO_DEEP), chain=tuple(self._steps(visit)))
        return _working(document, at, target) if has_accepted_extension(target) else None

    def _arrives(self, path: str, folder: str) -> bool:
        return any(self._tree.is_within(folder, top) for top in self._folders.get(path, ()))

    def _steps(self, visit: Visit) -> Iterator[Span]:
        for step in visit.chain[1:-1]:
            if step.parent and step.sign and (document := self._tree.store.get(step.parent.path)):
                yield _working(document, step.sign.offset, step.path).span


def _claude_paths(line: str) -> list[str]:
    return [sign.path for sign in Body(Document("", line.encode())).signs if sign.path]


def _in_html_code(document: Document, at: int, settings: set[Setting]) -> bool:
    """The host parses nothing in an HTML block, but its author still quotes with backticks."""
    return Setting.HTML in settings and document.text[max(0, at - 300) : at].rpartition("\n")[2].count("`") % 2 == 1


def gemini_imports(host: GeminiCli) -> list[Import]:
    imports: list[Import] = []
    done: set[Document] = set()
    for root in (found for found in host.discover() if found.kind is Kind.INSTRUCTIONS):
        hops = host.hops()
        distances = host.distances(root.path, hops)
        for path, distance in distances.items():
            document = host.tree.store.get(path)
            if document and document not in done and is_prose(replace(root, path=path, kind=Kind.IMPORT)):
                done.add(document)
                for one in _gemini_file(host, root, path, document):
                    too_deep = one.slip is None and distance == hops == HOPS and one.target not in distances
                    imports.append(replace(one, host=host.title, slip=Slip.TOO_DEEP if too_deep else one.slip))
    return _with_cycles(imports)


def _gemini_file(host: GeminiCli, root: Found, path: str, document: Document) -> Iterator[Import]:
    if "@" not in document.text:
        return
    tried = {match.start(): match[1] for match in imports_in(document)}
    speller = Speller(host.tree, document, root.scope.folder, _gemini_paths)
    boundary = host.boundary(root.path)
    in_prose = {
        block.start + sign.start()
        for block in document.blocks
        if "@" in block.text and block.kind is not BlockKind.CODE
        for sign in re.finditer("@", block.prose)
    }
    for at in sorted(in_prose | tried.keys())[:MAX_AT_SIGNS]:
        target = host.target(path, tried[at], boundary) if at in tried else None
        if target is not None and host.snapshot.is_file(target):
            yield _working(document, at, target)
        elif at in tried and target is None and is_file_name(tried[at]) and not host.snapshot.is_file(tried[at][1:]):
            is_alias = tried[at].startswith("/") and not _OUTSIDE.match(tried[at])
            yield from () if is_alias else [_working(document, at, tried[at], Slip.OUT_OF_BOUNDS)]
        elif at in in_prose and (one := speller.explain(at, is_read=at in tried)):
            is_hidden = at not in tried and one.correction == one.written
            yield replace(one, slip=Slip.STRAY_BACKTICK, correction=None) if is_hidden else one


def _gemini_paths(line: str) -> list[str]:
    return [match[1] for match in imports_in(Document("", line.encode()))]


def _with_cycles(imports: list[Import]) -> list[Import]:
    """Marks each import that leads back to a file whose imports are still being followed."""
    edges: dict[str, list[Import]] = defaultdict(list)
    for one in imports:
        if one.slip in (None, Slip.ABOVE_OWN_FOLDER):
            edges[one.span.path].append(one)
    closing: set[Span] = set()
    visited: set[str] = set()
    for root in (root for root in list(edges) if root not in visited):
        visited.add(root)
        trail: dict[str, Iterator[Import]] = {root: iter(edges[root])}
        while trail:
            if (edge := next(trail[next(reversed(trail))], None)) is None:
                trail.popitem()
            elif edge.target in trail:
                closing.add(edge.span)
            elif edge.target not in visited:
                visited.add(edge.target)
                trail[edge.target] = iter(edges[edge.target])
    return [replace(one, slip=Slip.CYCLE) if one.span in closing else one for one in imports]
