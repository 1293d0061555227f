"""The few words that comparing statements needs to look up. They are cached, so that a warm run builds no lexicon."""

import posixpath
from collections.abc import Iterator

from lorelint.text.document import Document


def folder_words(folder: str, asker: Document) -> frozenset[str]:
    """The words by which another file would name this folder: "backend" for `apps/server`."""
    name = posixpath.basename(folder)
    return frozenset({folder, name, *words_tagged("content", name, asker)}) if folder else frozenset()


def words_tagged(tag: str, text: str, asker: Document) -> list[str]:
    return asker.remember(_look_up, str, tag, text)


def _look_up(_: Document, tag: str, text: str) -> Iterator[str]:
    from lorelint.analysis.directives.lexicon import lexicon

    return (word.key for word in lexicon().read(text) if tag in word.tags)
