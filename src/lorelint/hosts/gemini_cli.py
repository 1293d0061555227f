"""The model of Gemini CLI: files sorted by path, with imports spliced in where they stand."""

import posixpath
import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Any

from lorelint.hosts.host import Found, Host, Scope
from lorelint.hosts.session import Absent, Loaded, Session
from lorelint.limits import MAX_AT_SIGNS
from lorelint.structured import parse_table, strings_in, table_at
from lorelint.text.document import Document
from lorelint.text.kinds import Kind

HOPS = 5
_IMPORT = re.compile(r"(?<![^ \t\n])@([A-Za-z./][^ \t\n]*)")
_CODE = re.compile(r"(`{1,16}).*?\1", re.DOTALL)
_JSON_COMMENT = re.compile(r'("(?:[^"\\\n]|\\.)*+"?)|//.*|/\*(?s:.*?)(?:\*/|\Z)')
# Repeats multiply at each hop, so a few hostile files could stand for billions.
_MOST_SPLICES = 2000


def imports_in(document: Document) -> list[re.Match[str]]:
    """Backticks are paired across the whole file, and nothing else protects an `@`."""
    if "@" not in document.text:
        return []
    edges = [edge for code in _CODE.finditer(document.text) for edge in code.span()]
    matches = islice(_IMPORT.finditer(document.text), MAX_AT_SIGNS)
    return [match for match in matches if bisect_right(edges, match.start()) % 2 == 0]


class GeminiCli(Host):
    title = "Gemini CLI"
    version = "0.72.0"

    def is_used(self) -> bool:
        return bool(self.tree.folders_with("GEMINI.md")) or self.snapshot.is_file(".gemini/settings.json")

    def discover(self) -> Iterator[Found]:
        names = self._names(self._context(""))
        roots = [(folder, path) for folder in self.tree.folders_with(*names) for path in self._present([folder], names)]
        for folder, root in (*roots, *(("", path) for path in self._user_files(names))):
            yield from self._found([root], Kind.INSTRUCTIONS, Scope(folder))
            yield from self._found(list(self.distances(root, self.hops()))[1:], Kind.IMPORT, Scope(folder))

    def session(self, start: str, touches: Sequence[str] = ()) -> Session:
        tree, context = self.tree, self._context(start)
        names, is_flat = self._names(context), context.get("importFormat") == "flat"
        root = tree.git_root(start)
        top = start if root is None else root
        session = Session(self.name, start)
        roots: list[tuple[str, str, str | None]] = [
            (path, "user instructions", None) for path in self._user_files(names)
        ]
        roots += [(path, "private memory index", None) for path in self._memory_index(start)]
        project = sorted(self._present(tree.down_to(start, top), names), key=self.snapshot.absolute)
        roots += [(path, "project instructions", None) for path in project]
        for touch in touches:
            folders = tree.down_to(tree.parent(touch), top) if tree.relative(touch, start) else []
            roots += [(path, "project instructions", touch) for path in self._present(folders, names)]
        seen: set[Document] = set()
        self._splices_left = _MOST_SPLICES
        for path, reason, trigger in roots:
            if (document := tree.store.get(path)) and document not in seen:
                seen.add(document)
                first = Loaded(path, document.text, reason, trigger=trigger)
                if is_flat and trigger is None:
                    self._flatten(first, session)
                else:
                    self._splice(first, self.boundary(path), (), session)
        session.files = [file for file in session.files if file.text.strip()]
        for folder in tree.folders_with(*names):
            if tree.relative(folder, start):
                session.waiting += [Absent(path, f"{folder}/") for path in self._present([folder], names)]
        return session.settle()

    def hops(self) -> int:
        """How deep imports go in a session at the project's root."""
        return _MOST_SPLICES if self._context("").get("importFormat") == "flat" else HOPS

    def boundary(self, root: str) -> str:
        """The folder that the imports under a file cannot leave."""
        folder = self.tree.parent(root)
        git_root = self.tree.git_root(folder)
        return folder if git_root is None else git_root

    def target(self, path: str, written: str, boundary: str) -> str | None:
        """Where an import in the file at `path` leads; None if it is out of bounds."""
        target = self.tree.join(posixpath.dirname(path), written)
        is_allowed = self.tree.is_within(self.snapshot.real(target) or target, self.snapshot.real(boundary) or "")
        return target if is_allowed and not written.startswith(("http://", "https://", "file://")) else None

    def distances(self, root: str, hops: int) -> dict[str, int]:
        """Each file that arrives through `root`, and the fewest imports that lead to it."""
        boundary = self.boundary(root)
        distances = {root: 0}
        pending = [root]
        for path in pending:
            document = self.tree.store.get(path)
            for match in imports_in(document) if document and distances[path] < hops else ():
                target = self.target(path, match[1], boundary)
                if target is not None and target not in distances and self.snapshot.is_file(target):
                    distances[target] = distances[path] + 1
                    pending.append(target)
        return distances

    def _splice(self, file: Loaded, boundary: str, chain: tuple[str, ...], session: Session) -> None:
        """The file's text, with a comment for each import, and then what those bring."""
        document = self.tree.store.get(file.path)
        pieces, children, position = [], [], 0
        matches = imports_in(document) if document and self._splices_left > 0 else []
        self._splices_left -= len(matches)
        if matches and self._splices_left <= 0:
            session.skipped.append(Absent(file.path, f"lorelint follows only {_MOST_SPLICES:,} imports", line=1))
        for match in matches:
            written, target = match[1], self.target(file.path, match[1], boundary)
            child = None if target is None else self.tree.store.get(target)
            if file.depth >= HOPS:
                session.skipped += [Absent(child.path, f"it is more than {HOPS} imports deep")] if child else []
                continue
            if target is None or child is None:
                why = "Path traversal attempt" if target is None else "ENOENT: no such file or directory"
                note = f"Import failed: {written} - {why}"
                reason = f"`{match[0]}` in {file.path} is replaced by an error comment"
                session.skipped.append(Absent(self.tree.join(posixpath.dirname(file.path), written), reason))
            elif target in chain:
                note = f"File already processed: {written}"
            else:
                note = f"Imported from: {written}"
                children.append(Loaded(target, child.text, "import", file.path, file.depth + 1, file.trigger))
            pieces += [file.text[position : match.start()], f"<!-- {note} -->"]
            position = match.end()
        text = "".join(pieces) + file.text[position:]
        session.files.append(Loaded(file.path, text, file.reason, file.importer, file.depth, file.trigger))
        for loaded in children:
            self._splice(loaded, boundary, (*chain, loaded.path), session)

    def _flatten(self, first: Loaded, session: Session) -> None:
        boundary = self.boundary(first.path)
        seen: set[str] = set()
        pending = [first]
        while pending:
            file = pending.pop()
            if file.path not in seen and (document := self.tree.store.get(file.path)):
                seen.add(file.path)
                session.files.append(file)
                for match in imports_in(document):
                    target = self.target(file.path, match[1], boundary)
                    if target is not None and (child := self.tree.store.get(target)):
                        pending.append(Loaded(target, child.text, "import", file.path, file.depth + 1))

    def _home(self) -> str | None:
        home = self.tree.home("", "GEMINI_CLI_HOME")
        return None if home is None else self.tree.join(home, ".gemini")

    def _context(self, start: str) -> dict[str, Any]:
        context: dict[str, Any] = {}
        for folder in (self._home(), self.tree.join(start, ".gemini")):
            text = "" if folder is None else self.snapshot.read_text(self.tree.join(folder, "settings.json")) or ""
            context |= table_at(parse_table("settings.json", _JSON_COMMENT.sub(r"\1", text)), "context")
        return context

    @staticmethod
    def _names(context: dict[str, Any]) -> list[str]:
        return list(dict.fromkeys([*filter(None, map(str.strip, strings_in(context.get("fileName")))), "GEMINI.md"]))

    def _present(self, folders: Sequence[str], names: Sequence[str]) -> list[str]:
        return list(filter(self.snapshot.is_file, (self.tree.join(one, name) for one in folders for name in names)))

    def _user_files(self, names: Sequence[str]) -> list[str]:
        home = self._home()
        return [] if home is None else self._present([home], names)

    def _memory_index(self, start: str) -> list[str]:
        if (home := self._home()) is None:
            return []
        registry = table_at(self.snapshot.read_table(self.tree.join(home, "projects.json")), "projects")
        slug = re.sub("[^a-z0-9]+", "-", posixpath.basename(self.snapshot.absolute(start)).lower()).strip("-")
        name = str(registry.get(self.snapshot.absolute(start), slug))
        return self._present([self.tree.join(home, "tmp", name, "memory")], ["MEMORY.md"])
