"""The Markdown in a skill's folder that the agent is sent to read."""

import posixpath
import re
from collections.abc import Iterator
from urllib.parse import unquote

from lorelint.hosts.file_tree import FileTree
from lorelint.text.document import Document

# Read backwards from the extension, which keeps the search linear.
_NAME_BACKWARDS = re.compile(r"dm\.[\w%.+-]{1,200}")


def skill_resources(tree: FileTree, skill: Document) -> Iterator[Document]:
    """Those that SKILL.md names, or that one of those names in turn. Templates and assets are not instructions."""
    if ".md" not in skill.text:
        return
    folder = posixpath.dirname(skill.path)
    unnamed: dict[str, list[str]] = {}
    for path in tree.walk(folder, ".md"):
        if not path.endswith("/SKILL.md") and not re.search(
            "template|/assets/|/examples?/", path[len(folder) :], re.IGNORECASE
        ):
            unnamed.setdefault(posixpath.basename(path), []).append(path)
    documents = [skill]
    for document in documents:
        for backwards in _NAME_BACKWARDS.findall(document.text[::-1]) if unnamed else ():
            documents += filter(None, map(tree.store.admit, unnamed.pop(unquote(backwards[::-1]), ())))
    yield from documents[1:]
