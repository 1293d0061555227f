"""The model of Claude Code."""

import posixpath
from collections.abc import Iterator, Sequence
from functools import cached_property

from lorelint.hosts.claude_code.body import Body
from lorelint.hosts.claude_code.facts import FACTS
from lorelint.hosts.claude_code.launch import AGENTS_NAMES, CLAUDE_NAMES, RULES, Launch, Layers, why_hidden
from lorelint.hosts.claude_code.listing import extensions, list_extensions
from lorelint.hosts.claude_code.reader import Entry, Reader, Refusal, Visit, is_file_name
from lorelint.hosts.claude_code.rule_paths import scope_lines, written_patterns
from lorelint.hosts.claude_code.settings import Settings
from lorelint.hosts.file_tree import FileTree
from lorelint.hosts.host import Found, Host, Scope
from lorelint.hosts.session import Absent, Session
from lorelint.repo.snapshot import is_outside
from lorelint.text.document import Document
from lorelint.text.kinds import Kind

_SETTINGS_NAMES = ("settings.json", "settings.local.json")


class ClaudeCode(Host):
    title = "Claude Code"
    version = FACTS["version"]

    def __init__(self, name: str, tree: FileTree) -> None:
        super().__init__(name, tree)
        self._bodies: dict[Document, Body] = {}
        self.settings = Settings(tree, "")
        self.reader = Reader(tree, self.settings, self._bodies)
        """Reads as a session that starts at the project's root."""
        self._layers = Layers(tree, self.settings, self.reader)

    def is_used(self) -> bool:
        return True

    def discover(self) -> Iterator[Found]:
        yield from self.instructions
        personal = [] if self.settings.config is None else [("", self.settings.config)]
        for folder, config in (*((one, posixpath.join(one, ".claude")) for one in self._nested), *personal):
            for path, kind, _ in extensions(self.tree, config):
                yield from self._found([path], kind, Scope(folder, on_demand=True))
            yield from self._found(
                [posixpath.join(config, name) for name in _SETTINGS_NAMES], Kind.SETTINGS, Scope(folder)
            )
        for folder in self.tree.folders_with(".mcp.json"):
            yield from self._found([posixpath.join(folder, ".mcp.json")], Kind.MCP, Scope(folder))

    def memory_folders(self) -> list[str]:
        folder, source = self.settings.memory_folder
        # A repository must not be able to point lorelint at any folder of the machine.
        is_trusted = folder is not None and not (is_outside(folder) and source and source in self.snapshot.files)
        folders = [folder] if folder is not None and is_trusted and self.settings.memory_is_on else []
        if self.settings.config is not None:
            agents = self.tree.join(self.settings.config, "agent-memory")
            folders += [posixpath.join(agents, name) for name in self.snapshot.children(agents)]
        return folders

    def session(self, start: str, touches: Sequence[str] = ()) -> Session:
        session = Session(self.name, start)
        settings = Settings(self.tree, start)
        reader = Reader(self.tree, settings, self._bodies)
        launch = Launch(self.tree, settings, reader, session)
        launch.start()
        for path in touches:
            launch.touch(path)
        list_extensions(self.tree, settings, list(touches), session)
        self._add_waiting(session, settings, reader)
        session.skipped += [_absent(visit, refusal) for visit, refusal in reader.refusals if _is_meant(visit, refusal)]
        session.skipped += [
            Absent(path, f"{flaw.cause}, so none of it applies") for path, flaw in settings.voided.items()
        ]
        return session.settle()

    @cached_property
    def instructions(self) -> list[Found]:
        """Instruction files, rules and their imports. Each folder is read once, as a session at the root would."""
        found: list[Found] = []
        seen: set[str] = set()
        if (config := self.settings.config) is not None:
            found += self._read_folder("", [self.tree.join(config, "CLAUDE.md")], f"{config}/rules", seen, True)
        if self.settings.policy:
            found += self._read_folder("", [f"{self.settings.policy}/CLAUDE.md"], None, seen, True)
        for folder in dict.fromkeys([*self._layers.folders, *self._nested]):
            at_launch = folder in self._layers.folders
            if folder not in self._layers.of_main_checkout:
                paths = [self.tree.join(folder, name) for name in CLAUDE_NAMES]
                external = at_launch and self.settings.approves_external
                rules = self.tree.join(folder, RULES)
                found += self._read_folder(folder, paths, rules, seen if at_launch else set(), external)
                paths = list(filter(self.snapshot.is_file, (self.tree.join(folder, name) for name in AGENTS_NAMES)))
                hider = self._layers.hider(folder) if paths else None
                found += self._read_folder(folder, paths, None, set(), external, hider)
        return found

    @cached_property
    def _nested(self) -> list[str]:
        folders = self.tree.folders_with("CLAUDE.md", "CLAUDE.local.md", "AGENTS.md", ".claude")
        return [folder for folder in folders if posixpath.basename(folder) != ".claude"]

    def _read_folder(
        self, folder: str, paths: list[str], rules: str | None, seen: set[str], external: bool, hider: str | None = None
    ) -> Iterator[Found]:
        folder = "" if is_outside(folder) else folder
        # A file that is refused by name is still the project's to check.
        yield from self._found(paths, Kind.INSTRUCTIONS, Scope(folder), hider)
        for path in paths:
            for entry in self.reader.file(path, seen, external=external)[1:]:
                yield Found(entry.visit.path, entry.body.document, Kind.IMPORT, Scope(folder), hider)
        for entry in self.reader.rules(rules, seen, external=external) if rules else ():
            yield _found_under_rules(entry, folder)

    def _add_waiting(self, session: Session, settings: Settings, reader: Reader) -> None:
        tree, layers = self.tree, Layers(self.tree, settings, reader)
        nested = [folder for folder in self._nested if tree.relative(folder, session.start)]
        rule_folders = [] if settings.config is None else [(tree.join(settings.config, "rules"), "", True)]
        rule_folders += [
            (tree.join(one, RULES), "", False) for one in layers.folders if one not in layers.of_main_checkout
        ]
        rule_folders += [(tree.join(one, RULES), one, False) for one in nested]
        for rules, folder, external in rule_folders:
            for entry in reader.rules(rules, set(), external=external):
                document = entry.body.document
                patterns = ", ".join(written_patterns(document)) if scope_lines(document) else ""
                if condition := " in ".join(filter(None, (patterns, folder and f"{folder}/"))):
                    session.waiting.append(Absent(entry.visit.path, condition))
        for folder in nested:
            for name in (*CLAUDE_NAMES, *AGENTS_NAMES):
                entries = reader.file(tree.join(folder, name), set(), external=False)
                if entries and name in AGENTS_NAMES and (hider := layers.hider(folder)):
                    session.skipped.append(Absent(entries[0].visit.path, why_hidden(hider)))
                else:
                    session.waiting += [Absent(entry.visit.path, f"{folder}/") for entry in entries]


def _found_under_rules(entry: Entry, folder: str) -> Found:
    document = entry.body.document
    kind = Kind.IMPORT if entry.visit.parent else Kind.RULE
    return Found(entry.visit.path, document, kind, Scope(folder, scope_lines(document)))


def _is_meant(visit: Visit, refusal: Refusal) -> bool:
    """A handle or a package's name is tried as an import too, but nobody misses it."""
    return refusal is not Refusal.MISSING or is_file_name(visit.path)


def _absent(visit: Visit, refusal: Refusal) -> Absent:
    return Absent(visit.path, f"{visit.parent.path} imports it, but {refusal.value}" if visit.parent else refusal.value)
