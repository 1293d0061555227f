"""One session of Claude Code: the order in which files load, at launch and as the agent reads."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from lorelint.hosts.claude_code.memory_index import measure_index
from lorelint.hosts.claude_code.reader import (
    AGENTS_NAMES,
    CLAUDE_NAMES,
    LOCAL_NAME,
    RULES,
    SHARED_NAMES,
    Reader,
    ReadFile,
)
from lorelint.hosts.claude_code.rule_paths import in_scope, scope_lines, written_patterns
from lorelint.hosts.claude_code.settings import FALLBACK, MANAGED_ONLY
from lorelint.hosts.file_tree import FileTree
from lorelint.hosts.session import Absent, Loaded, Session


class Launch:
    def __init__(self, tree: FileTree, reader: Reader, session: Session) -> None:
        self._tree = tree
        self._reader = reader
        self._settings = reader.settings
        self._session = session
        self._own_folders = [top for top in self._settings.folders if top not in self._settings.of_main_checkout]
        self._arrived: set[str | None] = set()
        self._project_texts: set[str] = set()

    def start(self) -> None:
        settings, join = self._settings, self._tree.join
        seen: set[str] = set()
        if settings.policy:
            entries = self._reader.file(join(settings.policy, "CLAUDE.md"), seen, external=True, managed=True)
            self._send(_loaded("managed policy", entries))
        if settings.mode != MANAGED_ONLY:
            if settings.config is not None:
                entries = self._reader.file(join(settings.config, "CLAUDE.md"), seen, external=True)
                self._send(_loaded("user instructions", entries))
                self._send(_loaded("user rule", _unscoped(self._user_rules(seen))))
            self._start_project(seen)
        self._start_memory()

    def touch(self, path: str) -> None:
        """The agent reads a file. It then has that text, so the host never adds it."""
        tree, start = self._tree, self._settings.start
        self._arrived.add(tree.snapshot.real(path))
        if not tree.relative(path, start):
            return
        seen: set[str] = set()
        files = self._matching(self._user_rules(seen), path, start)
        nested = tree.down_to(tree.parent(path), start)[1:]
        for folder in nested:
            files += self._files(folder, CLAUDE_NAMES, seen)
            rules = self._rules(folder, seen)
            files += _loaded("rule", _unscoped(rules)) + self._matching(rules, path, folder)
        for folder in self._own_folders:
            files += self._matching(self._rules(folder, seen), path, folder)
        texts = self._project_texts | {file.text for file in files}
        for folder in nested:
            files += self._agents(folder, set(), texts)
        self._send(replace(file, trigger=path) for file in files)

    def add_waiting(self, nested: Sequence[str]) -> None:
        """What a read could still bring: scoped rules, and the files of some folders below the start."""
        self._wait_for_paths(self._user_rules(set()))
        for folder in (*self._own_folders, *nested):
            self._wait_for_paths(self._rules(folder, set()), f"{folder}/" if folder in nested else "")
        for folder in nested:
            for name in (*CLAUDE_NAMES, *AGENTS_NAMES):
                entries = self._reader.file(self._tree.join(folder, name), set(), external=False)
                if not (entries and name in AGENTS_NAMES and self._skip_shadowed(folder)):
                    self._session.waiting += [Absent(route.path, f"{folder}/") for route, _ in entries]

    def _wait_for_paths(self, rules: list[ReadFile], place: str = "") -> None:
        for route, body in rules:
            patterns = ", ".join(written_patterns(body.document)) if scope_lines(body.document) else ""
            if condition := " in ".join(filter(None, (patterns, place))):
                self._session.waiting.append(Absent(route.path, condition))

    def _start_project(self, seen: set[str]) -> None:
        external = self._settings.approves_external
        by_folder: dict[str, list[Loaded]] = {folder: [] for folder in self._settings.folders}
        for folder, files in by_folder.items():
            if folder in self._own_folders:
                files += self._files(folder, SHARED_NAMES, seen, external=external)
                files += _loaded("rule", _unscoped(self._rules(folder, seen, external=external)))
            files += self._files(folder, [LOCAL_NAME], seen, external=external)
        # AGENTS.md is weighed against all the CLAUDE files, and only then takes its place among them.
        texts = {file.text for files in by_folder.values() for file in files}
        seen = set()
        for folder, files in by_folder.items():
            if folder in self._own_folders:
                files += self._agents(folder, seen, texts)
            self._project_texts |= {file.text for file in files}
            self._send(files)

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
            self._send([Loaded(path, text, "auto memory index")])

    def _files(self, folder: str, names: Iterable[str], seen: set[str], *, external: bool = False) -> list[Loaded]:
        files = []
        for name in names:
            entries = self._reader.file(self._tree.join(folder, name), seen, external=external)
            files += _loaded("local instructions" if name == LOCAL_NAME else "project instructions", entries)
        return files

    def _rules(self, folder: str, seen: set[str], *, external: bool = False) -> list[ReadFile]:
        return self._reader.rules(self._tree.join(folder, RULES), seen, external=external)

    def _user_rules(self, seen: set[str]) -> list[ReadFile]:
        config = self._settings.config
        return [] if config is None else self._reader.rules(self._tree.join(config, "rules"), seen, external=True)

    def _agents(self, folder: str, seen: set[str], texts: set[str]) -> list[Loaded]:
        if self._skip_shadowed(folder):
            return []
        files = self._files(folder, AGENTS_NAMES, seen, external=self._settings.approves_external)
        copies = [file for file in files if file.text in texts]
        self._session.skipped += [Absent(file.path, "the same text is already loaded") for file in copies]
        return [file for file in files if file.text not in texts]

    def _skip_shadowed(self, folder: str) -> bool:
        """Lists a folder's AGENTS.md as skipped if something takes its place, and says whether that is so."""
        if (rival := self._reader.shadowed_by(folder)) is None:
            return False
        if self._settings.mode == FALLBACK:
            reason = f"AGENTS.md is read only where no CLAUDE file loads, and {rival} does"
        else:
            reason = f"the user's settings choose {rival}"
        self._session.skipped += [Absent(path, reason) for path in self._tree.files_at(folder, AGENTS_NAMES)]
        return True

    def _matching(self, rules: list[ReadFile], path: str, base: str) -> list[Loaded]:
        relative = self._tree.relative(path, base) or ""
        matching = [entry for entry in rules if in_scope(scope_lines(entry.body.document), relative)]
        return [replace(file, reason="its paths match") for file in _loaded("rule", matching)]

    def _send(self, files: Iterable[Loaded]) -> None:
        for file in files:
            if (real := self._tree.snapshot.real(file.path)) not in self._arrived:
                self._arrived.add(real)
                self._session.files.append(file)


def _loaded(reason: str, entries: list[ReadFile]) -> list[Loaded]:
    return [
        Loaded(route.path, body.text, "import", route.parent.path, len(route.chain) - 1)
        if route.parent
        else Loaded(route.path, body.text, reason)
        for route, body in entries
    ]


def _unscoped(entries: list[ReadFile]) -> list[ReadFile]:
    return [entry for entry in entries if not scope_lines(entry.body.document)]
