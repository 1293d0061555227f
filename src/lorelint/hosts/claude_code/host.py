"""The model of Claude Code."""

import posixpath
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property

from lorelint.hosts.claude_code.body import Body
from lorelint.hosts.claude_code.facts import FACTS
from lorelint.hosts.claude_code.imports import ClaudeImports
from lorelint.hosts.claude_code.launch import AGENTS_NAMES, CLAUDE_NAMES, RULES, Launch, Layers, why_shadowed
from lorelint.hosts.claude_code.listing import extensions, list_extensions
from lorelint.hosts.claude_code.reader import Reader, Refusal, has_accepted_extension, is_file_name
from lorelint.hosts.claude_code.rule_paths import files_in_scope, pattern_span, scope_lines, written_patterns
from lorelint.hosts.claude_code.settings import Settings
from lorelint.hosts.file_tree import FileTree
from lorelint.hosts.host import Cut, Found, Host, Scope
from lorelint.hosts.imports import Import
from lorelint.hosts.json_file import JsonFile
from lorelint.hosts.session import Absent, Session
from lorelint.hosts.wildcards import limit_exceeded
from lorelint.repo.snapshot import is_outside
from lorelint.structured import strings_in, table_at
from lorelint.text.document import Document
from lorelint.text.kinds import Kind
from lorelint.text.source import Span

_SETTINGS_NAMES = ("settings.json", "settings.local.json")


class ClaudeCode(Host):
    name = "claude-code"
    title = "Claude Code"
    version = FACTS["version"]
    file_names = ("CLAUDE.md", "CLAUDE.local.md", "AGENTS.md")
    folder_names = (".claude",)
    other_files = (
        ".claude/{rules,commands,agents,output-styles,memory,agent-memory*,projects/*/memory}/**/*.md",
        ".claude/{skills/*/SKILL.md,settings.json,settings.local.json}",
        "{.mcp.json,.claude.json,MEMORY.md}",
    )
    personal_names = ("CLAUDE.local.md", "settings.local.json")
    has_imports = has_memory = True

    def __init__(self, tree: FileTree) -> None:
        super().__init__(tree)
        self._bodies: dict[Document, Body] = {}

    @cached_property
    def settings(self) -> Settings:
        return Settings(self.tree, "")

    @cached_property
    def reader(self) -> Reader:
        """Reads as a session that starts at the project's root."""
        return Reader(self.tree, self.settings, self._bodies)

    def is_used(self) -> bool:
        return True

    def discover(self) -> Iterator[Found]:
        yield from self.instructions
        configs = [(folder, posixpath.join(folder, ".claude")) for folder in self._nested]
        if self.settings.config is not None:
            configs.append(("", self.settings.config))
        for folder, config in configs:
            for path, kind, _ in extensions(self.tree, config):
                yield from self._found([path], kind, Scope(folder, on_demand=True))
            settings = [posixpath.join(config, name) for name in _SETTINGS_NAMES]
            yield from self._found(settings, Kind.SETTINGS, Scope(folder))
        for folder in self.tree.folders_with(".mcp.json"):
            yield from self._found([posixpath.join(folder, ".mcp.json")], Kind.MCP, Scope(folder))

    def files_in(self, scope: Scope) -> Iterable[str]:
        return files_in_scope(scope.patterns, scope.folder, self.snapshot.files)

    def imports(self) -> Iterable[Import]:
        return ClaudeImports(self, self.reader, self.instructions)

    def import_paths(self, line: str) -> list[str]:
        paths = (sign.path for sign in Body(Document("", line.encode())).signs)
        return [path for path in paths if path and has_accepted_extension(path)]

    def cuts(self) -> Iterator[Cut]:
        limit = FACTS["imports"]["max-bytes"]
        paths = [found.path for found in self.instructions if found.shadowed_by is None]
        paths += [route.path for route, _ in self.reader.refusals]
        for document in filter(None, map(self.tree.store.get, paths)):
            if len(document.data) > limit:
                yield Cut(document, limit)

    def limits_exceeded(self) -> Iterator[tuple[Span, str]]:
        for found in self.files:
            if found.kind in (Kind.RULE, Kind.SKILL):
                for pattern in written_patterns(found.document):
                    if reason := limit_exceeded(pattern):
                        yield pattern_span(found.document, pattern), reason
            elif found.kind in (Kind.SETTINGS, Kind.MCP):
                file = JsonFile(found.document)
                patterns = strings_in(table_at(file.data).get("claudeMdExcludes"))
                for reason in filter(None, (file.over_limit, *map(limit_exceeded, patterns))):
                    yield Span(found.document.path), reason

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
        for route, refusal in reader.refusals:
            # A handle or a package's name is tried as an import too, but nobody misses it.
            if refusal is not Refusal.MISSING or is_file_name(route.path):
                importer = f"{route.parent.path} imports it, but " if route.parent else ""
                session.skipped.append(Absent(route.path, importer + refusal.value))
        for path, key in settings.voided.items():
            part = f"`{key}`" if key else "the JSON"
            session.skipped.append(Absent(path, f"{part} is invalid, so none of it applies"))
        return session.settle()

    @cached_property
    def instructions(self) -> list[Found]:
        """Instruction files, rules and their imports. Each folder is read once, as a session at the root would."""
        join, layers = self.tree.join, Layers(self.tree, self.settings, self.reader)
        found: list[Found] = []
        at_launch: set[str] = set()
        if (config := self.settings.config) is not None:
            found += self._read([join(config, "CLAUDE.md")], "", at_launch, external=True)
            found += self._read_rules(join(config, "rules"), "", at_launch, external=True)
        if self.settings.policy:
            found += self._read([join(self.settings.policy, "CLAUDE.md")], "", at_launch, external=True)
        for top in dict.fromkeys([*layers.folders, *self._nested]):
            if top in layers.of_main_checkout:
                continue
            folder, seen = "" if is_outside(top) else top, at_launch if top in layers.folders else set()
            external = top in layers.folders and self.settings.approves_external
            found += self._read([join(top, name) for name in CLAUDE_NAMES], folder, seen, external)
            found += self._read_rules(join(top, RULES), folder, seen, external)
            if paths := list(filter(self.snapshot.is_file, (join(top, name) for name in AGENTS_NAMES))):
                rival = layers.shadowed_by(top)
                found += [replace(file, shadowed_by=rival) for file in self._read(paths, folder, set(), external)]
        return found

    @cached_property
    def _nested(self) -> list[str]:
        folders = self.tree.folders_with(*self.file_names, *self.folder_names)
        return [folder for folder in folders if posixpath.basename(folder) != ".claude"]

    def _read(self, paths: list[str], folder: str, seen: set[str], external: bool) -> Iterator[Found]:
        # A file that is refused by name is still the project's to check.
        yield from self._found(paths, Kind.INSTRUCTIONS, Scope(folder))
        for path in paths:
            for entry in self.reader.file(path, seen, external=external)[1:]:
                yield Found(entry.route.path, entry.body.document, Kind.IMPORT, Scope(folder))

    def _read_rules(self, rules: str, folder: str, seen: set[str], external: bool) -> Iterator[Found]:
        for entry in self.reader.rules(rules, seen, external=external):
            document, kind = entry.body.document, Kind.IMPORT if entry.route.parent else Kind.RULE
            yield Found(entry.route.path, document, kind, Scope(folder, scope_lines(document)))

    def _add_waiting(self, session: Session, settings: Settings, reader: Reader) -> None:
        tree, layers = self.tree, Layers(self.tree, settings, reader)
        nested = [folder for folder in self._nested if tree.relative(folder, session.start)]
        rule_folders = [] if settings.config is None else [(tree.join(settings.config, "rules"), "", True)]
        rule_folders += [
            (tree.join(top, RULES), "", False) for top in layers.folders if top not in layers.of_main_checkout
        ]
        rule_folders += [(tree.join(folder, RULES), folder, False) for folder in nested]
        for rules, folder, external in rule_folders:
            for entry in reader.rules(rules, set(), external=external):
                document = entry.body.document
                patterns = ", ".join(written_patterns(document)) if scope_lines(document) else ""
                if condition := " in ".join(filter(None, (patterns, folder and f"{folder}/"))):
                    session.waiting.append(Absent(entry.route.path, condition))
        for folder in nested:
            for name in (*CLAUDE_NAMES, *AGENTS_NAMES):
                entries = reader.file(tree.join(folder, name), set(), external=False)
                if entries and name in AGENTS_NAMES and (shadowed_by := layers.shadowed_by(folder)):
                    session.skipped.append(Absent(entries[0].route.path, why_shadowed(shadowed_by)))
                else:
                    session.waiting += [Absent(entry.route.path, f"{folder}/") for entry in entries]
