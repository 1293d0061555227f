"""The model of GitHub Copilot's CLI, from its page on custom instructions at https://docs.github.com/en/copilot."""

import posixpath
from collections.abc import Iterator

from lorelint.hosts.documented import DocumentedHost, Offer, globs_in
from lorelint.hosts.gemini_cli import imports_in
from lorelint.repo.snapshot import is_outside
from lorelint.text.kinds import Kind

_MAIN = ".github/copilot-instructions.md"
_RULES = ".github/instructions"
_IMPORTING = ("copilot-instructions.md", "AGENTS.md", "CLAUDE.md")


class Copilot(DocumentedHost):
    title = "Copilot"

    def is_used(self) -> bool:
        return self.snapshot.is_file(_MAIN) or self.snapshot.is_folder(_RULES)

    def offers(self) -> Iterator[Offer]:
        if (home := self.tree.home(".copilot", "COPILOT_HOME")) is not None:
            yield Offer(posixpath.join(home, "copilot-instructions.md"), Kind.INSTRUCTIONS)
            yield from self._rules(posixpath.join(home, "instructions"))
        places = [("", _MAIN), ("", ".claude/CLAUDE.md")]
        for name in ("AGENTS.md", "CLAUDE.md", "GEMINI.md"):
            places += [(folder, name) for folder in self.tree.folders_with(name) if folder != ".claude"]
        for folder, name in sorted(places, key=lambda place: place[0]):
            path = posixpath.join(folder, name)
            yield Offer(path, Kind.INSTRUCTIONS, folder)
            yield from self._imports(path, folder) if name.endswith(_IMPORTING) else ()
        yield from self._rules(_RULES)

    def _imports(self, first: str, folder: str) -> Iterator[Offer]:
        """The documentation gives no syntax beyond `@path`, so the plainest reading is taken."""
        paths = [first]
        for path in paths:
            document = self.tree.store.get(path)
            for match in imports_in(document) if document else ():
                target = self.snapshot.real(posixpath.join(posixpath.dirname(path), match[1]))
                is_inside = target is not None and not is_outside(target) and not is_outside(match[1])
                if target and is_inside and target not in paths and self.snapshot.is_file(target):
                    paths.append(target)
                    yield Offer(target, Kind.IMPORT, folder, importer=path)

    def _rules(self, folder: str) -> Iterator[Offer]:
        for path in self.tree.walk(folder, ".instructions.md"):
            document = self.tree.store.get(path)
            fields = (document and document.frontmatter and document.frontmatter.fields) or {}
            globs = globs_in(fields.get("applyTo"))
            yield Offer(path, Kind.RULE, globs=globs, on_request=None if globs else "it has no applyTo")
