"""The model of Cursor, from https://cursor.com/docs/rules as quoted in November 2026."""

import posixpath
from collections.abc import Iterator

from lorelint.hosts.documented import Candidate, DocumentedHost, globs_in
from lorelint.hosts.host import fields_of
from lorelint.text.kinds import Kind


class Cursor(DocumentedHost):
    name = "cursor"
    title = "Cursor"
    file_names = (".cursorrules", "AGENTS.md")
    folder_names = (".cursor",)
    other_files = (".cursor/rules/**/*.mdc",)

    def is_used(self) -> bool:
        return self.snapshot.is_file(".cursorrules") or bool(self.tree.folders_with(".cursor"))

    def candidates(self) -> Iterator[Candidate]:
        yield Candidate(".cursorrules", Kind.INSTRUCTIONS)
        for folder in self.tree.folders_with(".cursor"):
            for path in self.tree.walk(posixpath.join(folder, ".cursor/rules"), ".mdc"):
                yield self._rule(path, folder)
        for folder in self.tree.folders_with("AGENTS.md"):
            yield Candidate(posixpath.join(folder, "AGENTS.md"), Kind.INSTRUCTIONS, folder)

    def _rule(self, path: str, folder: str) -> Candidate:
        fields = fields_of(self.tree.store.get(path))
        if fields.get("alwaysApply") is True:
            return Candidate(path, Kind.RULE, folder)
        if globs := globs_in(fields.get("globs")):
            # The documentation's own examples, such as `*.tsx`, are meant for any depth.
            return Candidate(path, Kind.RULE, folder, tuple(glob if "/" in glob else f"**/{glob}" for glob in globs))
        asker = "the agent picks it by its description" if fields.get("description") else "the user mentions it"
        return Candidate(path, Kind.RULE, folder, on_request=f"it loads only when {asker}")
