"""The model of Cursor, from https://cursor.com/docs/rules as quoted in November 2026."""

import posixpath
from collections.abc import Iterator

from lorelint.hosts.documented import DocumentedHost, Offer, globs_in
from lorelint.text.kinds import Kind


class Cursor(DocumentedHost):
    title = "Cursor"

    def is_used(self) -> bool:
        return self.snapshot.is_file(".cursorrules") or bool(self.tree.folders_with(".cursor"))

    def offers(self) -> Iterator[Offer]:
        yield Offer(".cursorrules", Kind.INSTRUCTIONS)
        for folder in self.tree.folders_with(".cursor"):
            for path in self.tree.walk(posixpath.join(folder, ".cursor/rules"), ".mdc"):
                yield self._rule(path, folder)
        for folder in self.tree.folders_with("AGENTS.md"):
            yield Offer(posixpath.join(folder, "AGENTS.md"), Kind.INSTRUCTIONS, folder)

    def _rule(self, path: str, folder: str) -> Offer:
        document = self.tree.store.get(path)
        fields = (document and document.frontmatter and document.frontmatter.fields) or {}
        if fields.get("alwaysApply") is True:
            return Offer(path, Kind.RULE, folder)
        if globs := globs_in(fields.get("globs")):
            # The documentation's own examples, such as `*.tsx`, are meant for any depth.
            return Offer(path, Kind.RULE, folder, tuple(glob if "/" in glob else f"**/{glob}" for glob in globs))
        asker = "the agent picks it by its description" if fields.get("description") else "the user mentions it"
        return Offer(path, Kind.RULE, folder, on_request=f"it loads only when {asker}")
