"""Files whose name or place is nearly one that a host reads."""

import posixpath
import re
import tomllib
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from pathlib import Path

from lorelint.hosts.file_tree import FileTree
from lorelint.text.document import Document

_PACKAGE_SIGNS = (".claude", "package.json", "pyproject.toml", "Cargo.toml", "go.mod")
# In a documentation site, `agents.md` is a page.
_SITE = re.compile(r"docs?\b|documentation|site\b|wiki|book")
_WALKED = ("rules", "rule", "command", "agent", "skill")


@dataclass(frozen=True)
class Misplaced:
    document: Document
    right: str
    """Where a host would find it."""
    is_named: bool
    """Whether a file that loads points the agent to it."""


def misplaced_files(tree: FileTree, loaded: Collection[Document]) -> Iterator[Misplaced]:
    table = tomllib.loads(Path(__file__).with_name("misplaced.toml").read_text(encoding="utf-8"))["name"]
    packages = [folder for folder in tree.folders_with(*_PACKAGE_SIGNS) if not _SITE.search(folder)]
    tops = [(folder, "") for folder in dict.fromkeys(["", *packages])]
    tops += [(tree.user.home, "~/")] if tree.user else []
    for top, prefix in tops:
        for name in _suspects(tree, top):
            for entry in table:
                match = re.fullmatch(entry["wrong"], prefix + name)
                document = tree.store.get(tree.join(top, name)) if match else None
                if match is None or document is None or document in loaded or not document.text.strip():
                    continue
                if not tree.snapshot.is_file(tree.join(top, match.expand(entry.get("unless", "")).removeprefix("~/"))):
                    tail = "/".join(name.split("/")[-2 if name.lower().endswith("/skill.md") else -1 :])
                    right = posixpath.join("" if prefix else top, match.expand(entry["right"]))
                    yield Misplaced(document, right, any(tail in other.text for other in loaded))


def _suspects(tree: FileTree, top: str) -> Iterator[str]:
    """Paths from `top`, looked for only where a host's files could be."""

    def children(folder: str) -> list[str]:
        return [posixpath.join(folder, name) for name in tree.snapshot.children(posixpath.join(top, folder))]

    names = children("")
    yield from (name for name in names if re.match(r"\.?(?:claude|agents|gemini)[.-]", name, re.IGNORECASE))
    for folder in (".agents", ".codex", ".gemini", ".cursor/rules", ".github/instructions", ".claude"):
        yield from children(folder) if folder.partition("/")[0] in names else ()
    if ".claude" in names:
        for folder in _WALKED:
            paths = tree.walk(posixpath.join(top, ".claude", folder))
            yield from (path[len(top) :].lstrip("/") for path in paths)
        for skill in children(".claude/skills"):
            inner = children(skill)
            if f"{skill}/SKILL.md" not in inner:
                yield from (skill, *inner, *(f"{path}/SKILL.md" for path in inner))
