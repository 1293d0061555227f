"""What all the hosts of a project load, taken together."""

import importlib
import posixpath
from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple, cast

from lorelint.hosts.document_store import DocumentStore
from lorelint.hosts.file_tree import FileTree
from lorelint.hosts.host import Found, Host, Scope
from lorelint.hosts.json_file import JsonFile
from lorelint.hosts.session import Absent, Session
from lorelint.hosts.skill_resources import skill_resources
from lorelint.hosts.user import User
from lorelint.structured import strings_in
from lorelint.text.document import Document
from lorelint.text.kinds import Kind
from lorelint.text.source import Span

if TYPE_CHECKING:
    from lorelint.hosts.addons.engram import Engram
    from lorelint.hosts.addons.jikime import Jikime
    from lorelint.hosts.claude_code.host import ClaudeCode
    from lorelint.hosts.claude_code.memory_index import IndexSize
    from lorelint.hosts.faults.faults import Faults

__all__ = ["HOST_NAMES", "Hosts", "Scope"]

_MODELS = {
    "claude-code": "claude_code.host.ClaudeCode",
    "codex": "codex.Codex",
    "gemini-cli": "gemini_cli.GeminiCli",
    "cursor": "cursor.Cursor",
    "copilot": "copilot.Copilot",
}
HOST_NAMES = tuple(_MODELS)
INSTRUCTION_NAMES = ("CLAUDE.md", "AGENTS.md", "GEMINI.md")
HOST_FOLDERS = (".claude", ".agents")


def is_host_file(path: str) -> bool:
    """Whether a host could read a file of this name, wherever it lies."""
    *folders, name = path.split("/")
    return name in (*INSTRUCTION_NAMES, "CLAUDE.local.md", "MEMORY.md") or not set(HOST_FOLDERS).isdisjoint(
        folders[-1:]
    )


class Managed(NamedTuple):
    """Text that a tool keeps: it generates it from `source`, or needs `command` after an edit."""

    tool: str
    source: str | None = None
    command: str | None = None


class Hosts:
    """`user` is None when only the project may be read. `hosts` is empty to judge by the files present."""

    def __init__(self, store: DocumentStore, user: User | None, hosts: Sequence[str]) -> None:
        self._tree = FileTree(store, user)
        self._chosen = hosts
        self._models: dict[str, Host] = {}
        self._governed: dict[Scope, frozenset[str]] = {}

    @cached_property
    def hosts(self) -> list[str]:
        """The names of the hosts by which the project is judged."""
        return [name for name in HOST_NAMES if (name in self._chosen if self._chosen else self.model(name).is_used())]

    @cached_property
    def kinds(self) -> dict[Document, Kind]:
        """Every file that a host can load, but for memory folders."""
        return {document: places[0][1].kind for document, places in self._places.items()}

    @cached_property
    def memory_folders(self) -> list[str]:
        """The memory folders that a host's settings point to. They need not exist."""
        return self._claude.memory_folders() if "claude-code" in self.hosts else []

    @cached_property
    def faults(self) -> "Faults":
        """Where files and the hosts that read them disagree."""
        from lorelint.hosts.faults.faults import Faults

        return Faults(self._tree, {name: self.model(name) for name in self.hosts}, self._found)

    @cached_property
    def limits_exceeded(self) -> list[tuple[Span, str]]:
        """What was not read or followed in full, and why."""
        snapshot = self._tree.snapshot
        # Another user's data folder, such as a container's volume, is no loss.
        closed = (path for path in snapshot.closed_folders if path in snapshot.files or "/." in f"/{path}")
        unreadable = sorted({*self._tree.store.unreadable, *closed})
        refused = ((Span(path), "this user has no permission to read it") for path in unreadable)
        return list(dict.fromkeys((*self.faults.limits_exceeded(), *refused)))

    @cached_property
    def engram(self) -> "Engram":
        from lorelint.hosts.addons.engram import Engram

        return Engram(self._tree, (command for _, command in self._hooks))

    @cached_property
    def jikime(self) -> "Jikime":
        from lorelint.hosts.addons.jikime import Jikime

        return Jikime(self._tree, (command for event, command in self._hooks if event == "SessionStart"))

    def session(self, host: str, start: str = "", touches: Sequence[str] = ()) -> Session:
        """What a host loads when it starts in a folder, and the agent then reads some files."""
        session = self.model(host).session(start, touches)
        importers = {self._tree.snapshot.real(file.path) for file in session.files}
        explained = {file.path for file in session.skipped}
        # The host never tries a misspelt import, so its model has no word on the file that was meant.
        for one in self.faults.imports if host in self.hosts else ():
            is_lost = one.slip and one.host == self.model(host).title and one.span.path in importers
            if is_lost and one.target not in explained and self._tree.snapshot.is_file(one.target):
                reason = f"`{one.written}` at {one.span.path}:{one.span.line} does not import it"
                session.skipped.append(Absent(one.target, reason))
        return session.settle()

    def managed(self, span: Span) -> Managed | None:
        if source := self.engram.source_of(span):
            return Managed("Engram", source)
        return Managed("Engram", command="engram rehash") if ".engram" in span.path.split("/") else None

    def imported_by(self, document: Document) -> list[Document]:
        """The files that a document's own imports lead to."""
        targets = (one.target for one in self.faults.imports if one.span.path == document.path)
        return list(filter(None, map(self._tree.store.get, targets)))

    def index_size(self, index: Document) -> "IndexSize":
        """A MEMORY.md against Claude Code's limits."""
        from lorelint.hosts.claude_code.memory_index import measure_index

        return measure_index(index)

    def scope(self, document: Document) -> Scope:
        """The widest in which it loads. A document that is not in `kinds` is taken for a memory."""
        if places := self._places.get(document):
            scopes = (found.scope for _, found in places)
            return min(scopes, key=lambda scope: (scope.on_demand, len(scope.folder), bool(scope.patterns)))
        return Scope("", on_demand=posixpath.basename(document.path) != "MEMORY.md" or "agent-memory" in document.path)

    def load_together(self, first: Document, second: Document) -> bool:
        """Whether some host can have both in context for one piece of work."""
        return first is second or any(
            host == other_host and self._overlap(one, other)
            for host, one in self._arrivals(first)
            for other_host, other in self._arrivals(second)
        )

    def model(self, name: str) -> Host:
        if name not in self._models:
            module, _, title = f"lorelint.hosts.{_MODELS[name]}".rpartition(".")
            self._models[name] = getattr(importlib.import_module(module), title)(name, self._tree)
        return self._models[name]

    @property
    def _claude(self) -> "ClaudeCode":
        return cast("ClaudeCode", self.model("claude-code"))

    @cached_property
    def _hooks(self) -> list[tuple[str, str]]:
        """The event and command line of every hook."""
        from lorelint.hosts.faults.programs import hook_commands

        files = [JsonFile(document) for document, kind in self.kinds.items() if kind is Kind.SETTINGS]
        hooks = [(event, hook) for file in files for event, _, hook in hook_commands(file)]
        return [(event, " ".join([hook["command"], *strings_in(hook.get("args"))])) for event, hook in hooks]

    @cached_property
    def _found(self) -> dict[str, list[Found]]:
        return {host: list(self.model(host).discover()) for host in self.hosts}

    @cached_property
    def _places(self) -> dict[Document, list[tuple[str, Found]]]:
        """For each file, every host that finds it and where; its own part first, and being imported last."""
        places: dict[Document, list[tuple[str, Found]]] = defaultdict(list)
        resources: dict[Document, list[Document]] = {}
        for host in self.hosts:
            for found in self._found[host]:
                places[found.document].append((host, found))
                if found.kind is Kind.SKILL:
                    if found.document not in resources:
                        resources[found.document] = list(skill_resources(self._tree, found.document))
                    for document in resources[found.document]:
                        places[document].append((host, Found(found.path, document, Kind.SKILL_RESOURCE, found.scope)))
        for found_at in places.values():
            found_at.sort(key=lambda place: place[1].kind in (Kind.IMPORT, Kind.SKILL_RESOURCE))
        return dict(places)

    def _arrivals(self, document: Document) -> list[tuple[str, Found]]:
        if document in self._places:
            return [(host, found) for host, found in self._places[document] if found.hidden_by is None]
        return [("claude-code", Found(document.path, document, Kind.MEMORY, self.scope(document)))]

    def _overlap(self, one: Found, other: Found) -> bool:
        if one.scope.on_demand and other.scope.on_demand:
            # A skill's resources are found under its own path; the notes of a memory folder are recalled together.
            same_folder = posixpath.dirname(one.path) == posixpath.dirname(other.path)
            return one.path == other.path or (one.kind is other.kind is Kind.MEMORY and same_folder)
        outer, inner = sorted((one.scope, other.scope), key=lambda scope: len(scope.folder))
        if outer.folder and not f"{inner.folder}/".startswith(f"{outer.folder}/"):
            return False
        if outer.folder == inner.folder and (not inner.patterns or set(outer.patterns) & set(inner.patterns)):
            return True
        return not outer.patterns or not self._files_in(outer).isdisjoint(self._files_in(inner))

    def _files_in(self, scope: Scope) -> frozenset[str]:
        from lorelint.hosts.claude_code.rule_paths import files_in_scope

        if scope not in self._governed:
            self._governed[scope] = frozenset(files_in_scope(scope.patterns, scope.folder, self._tree.snapshot.files))
        return self._governed[scope]
