"""One session of Claude Code: the order in which files load, at launch and as the agent reads."""

import posixpath
from collections.abc import Iterable, Iterator

from lorelint.hosts.claude_code.body import Body
from lorelint.hosts.claude_code.memory_index import measure_index
from lorelint.hosts.claude_code.reader import Reader, ReadFile
from lorelint.hosts.claude_code.rule_paths import in_scope, scope_lines
from lorelint.hosts.claude_code.settings import BOTH, FALLBACK, MANAGED_ONLY, Settings
from lorelint.hosts.file_tree import FileTree
from lorelint.hosts.session import Absent, Loaded, Session

SHARED_NAMES = ("CLAUDE.md", ".claude/CLAUDE.md")
LOCAL_NAME = "CLAUDE.local.md"
CLAUDE_NAMES = (*SHARED_NAMES, LOCAL_NAME)
AGENTS_NAMES = ("AGENTS.md", ".claude/AGENTS.md")
RULES = ".claude/rules"

Batch = list[tuple[ReadFile, str]]
"""Files in order, each with the reason why it loads."""


class Layers:
    """The folders whose files count from a start folder, and what follows for AGENTS.md."""

    def __init__(self, tree: FileTree, settings: Settings, reader: Reader) -> None:
        self._tree = tree
        self._settings = settings
        self._reader = reader
        self.folders = tree.down_to(settings.start)
        root, main = settings.git_root, settings.project
        in_worktree = root is not None and root != main and tree.is_within(root, main)
        self.of_main_checkout = set(tree.down_to(root, main)[:-1]) if root is not None and in_worktree else set()
        """Above a worktree, these would repeat its own tracked files."""

    def claude_file(self, folders: Iterable[str]) -> str | None:
        """The last CLAUDE file that loads from any of the folders."""
        config = self._settings.config
        personal = None if config is None else self._tree.join(config, "CLAUDE.md")
        for folder in reversed(list(folders)):
            for name in (LOCAL_NAME,) if folder in self.of_main_checkout else CLAUDE_NAMES:
                path = self._tree.join(folder, name)
                if path != personal and isinstance(self._reader.open(path), Body):
                    return path
        return None

    def shadowed_by(self, folder: str) -> str | None:
        """What keeps a folder's AGENTS.md from being read: a file, or the name of the user's mode."""
        if self._settings.mode == FALLBACK:
            return self.claude_file([*self.folders, folder])
        return None if self._settings.mode == BOTH else self._settings.mode


class Launch:
    def __init__(self, tree: FileTree, settings: Settings, reader: Reader, session: Session) -> None:
        self._tree = tree
        self._settings = settings
        self._reader = reader
        self._session = session
        self._layers = Layers(tree, settings, reader)
        self._arrived: set[str] = set()
        self._project_texts: set[str] = set()

    def start(self) -> None:
        settings, join = self._settings, self._tree.join
        seen: set[str] = set()
        if settings.policy:
            entries = self._reader.file(join(settings.policy, "CLAUDE.md"), seen, external=True, managed=True)
            self._send(_because("managed policy", entries))
        if settings.mode != MANAGED_ONLY:
            if settings.config is not None:
                entries = self._reader.file(join(settings.config, "CLAUDE.md"), seen, external=True)
                self._send(_because("user instructions", entries))
                rules = self._reader.rules(join(settings.config, "rules"), seen, external=True)
                self._send(_because("user rule", _unscoped(rules)))
            self._start_project(seen)
        self._start_memory()

    def touch(self, path: str) -> None:
        """The agent reads a file. It then has that text, so the host never adds it."""
        tree, start = self._tree, self._settings.start
        self._arrived.add(tree.snapshot.real(path) or path)
        if not tree.relative(path, start):
            return
        seen: set[str] = set()
        batch: Batch = []
        if self._settings.config is not None:
            rules = self._reader.rules(tree.join(self._settings.config, "rules"), seen, external=True)
            batch += self._matching(rules, path, start)
        nested = tree.down_to(tree.parent(path), start)[1:]
        for folder in nested:
            batch += self._files(folder, CLAUDE_NAMES, seen, external=False)
            rules = self._reader.rules(tree.join(folder, RULES), seen, external=False)
            batch += [*_because("rule", _unscoped(rules)), *self._matching(rules, path, folder)]
        for folder in self._layers.folders:
            if folder not in self._layers.of_main_checkout:
                rules = self._reader.rules(tree.join(folder, RULES), seen, external=False)
                batch += self._matching(rules, path, folder)
        texts = self._project_texts | {entry.body.text for entry, _ in batch}
        for folder in nested:
            batch += self._agents(folder, set(), texts)
        self._send(batch, path)

    def _start_project(self, seen: set[str]) -> None:
        external = self._settings.approves_external
        batches: dict[str, Batch] = {folder: [] for folder in self._layers.folders}
        for folder, batch in batches.items():
            if folder not in self._layers.of_main_checkout:
                batch += self._files(folder, SHARED_NAMES, seen, external=external)
                rules = self._reader.rules(self._tree.join(folder, RULES), seen, external=external)
                batch += _because("rule", _unscoped(rules))
            batch += self._files(folder, [LOCAL_NAME], seen, external=external)
        # AGENTS.md is weighed against all the CLAUDE files, and only then takes its place among them.
        texts = {entry.body.text for batch in batches.values() for entry, _ in batch}
        seen = set()
        for folder, batch in batches.items():
            batch += [] if folder in self._layers.of_main_checkout else self._agents(folder, seen, texts)
            self._project_texts |= {entry.body.text for entry, _ in batch}
            self._send(batch)

    def _start_memory(self) -> None:
        folder, _ = self._settings.memory_folder
        path = None if folder is None else self._tree.join(folder, "MEMORY.md")
        if path is None or (document := self._tree.store.get(path)) is None or document.path in self._arrived:
            return
        if not self._settings.memory_is_on:
            self._session.skipped.append(Absent(path, "auto memory is turned off"))
            return
        size = measure_index(document)
        text = size.text
        if size.lost:
            measure = f"{size.lines} lines and {size.units:,} characters, of {size.max_lines} and {size.max_units:,}"
            self._session.skipped.append(Absent(path, f"the index has {measure}", size.lost[0]))
            first_lost = document.lines[size.lost[0] - 1][:80]
            text += f'\n\n> WARNING: MEMORY.md was cut off, starting at "{first_lost}".'
        if text:
            self._arrived.add(document.path)
            self._session.files.append(Loaded(path, text, "auto memory index"))

    def _files(self, folder: str, names: Iterable[str], seen: set[str], *, external: bool) -> Batch:
        batch: Batch = []
        for name in names:
            entries = self._reader.file(self._tree.join(folder, name), seen, external=external)
            batch += _because("local instructions" if name == LOCAL_NAME else "project instructions", entries)
        return batch

    def _agents(self, folder: str, seen: set[str], texts: set[str]) -> Batch:
        if shadowed_by := self._layers.shadowed_by(folder):
            paths = filter(self._tree.snapshot.is_file, (self._tree.join(folder, name) for name in AGENTS_NAMES))
            self._session.skipped += [Absent(path, why_shadowed(shadowed_by)) for path in paths]
            return []
        batch = self._files(folder, AGENTS_NAMES, seen, external=self._settings.approves_external)
        copies = [entry for entry, _ in batch if entry.body.text in texts]
        self._session.skipped += [Absent(entry.route.path, "the same text is already loaded") for entry in copies]
        return [(entry, reason) for entry, reason in batch if entry.body.text not in texts]

    def _matching(self, rules: list[ReadFile], path: str, base: str) -> Batch:
        relative = self._tree.relative(path, base) or ""
        return [(entry, "its paths match") for entry in rules if in_scope(scope_lines(entry.body.document), relative)]

    def _send(self, batch: Batch, trigger: str | None = None) -> None:
        for entry, reason in batch:
            if entry.real not in self._arrived:
                self._arrived.add(entry.real)
                route = entry.route
                importer = route.parent.path if route.parent else None
                loaded = Loaded(route.path, entry.body.text, reason, importer, len(route.chain) - 1, trigger)
                self._session.files.append(loaded)


def why_shadowed(shadowed_by: str) -> str:
    if posixpath.basename(shadowed_by) in CLAUDE_NAMES:
        return f"AGENTS.md is read only where no CLAUDE file loads, and {shadowed_by} does"
    return f"the user's settings choose {shadowed_by}"


def _because(reason: str, entries: Iterable[ReadFile]) -> Batch:
    return [(entry, "import" if entry.route.parent else reason) for entry in entries]


def _unscoped(entries: Iterable[ReadFile]) -> Iterator[ReadFile]:
    return (entry for entry in entries if not scope_lines(entry.body.document))
