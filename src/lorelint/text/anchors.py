"""The `#fragments` that a Markdown file answers to."""

import re

from lorelint.text.blocks import BlockKind
from lorelint.text.document import Document

_EXPLICIT = re.compile(r"""(?:\b(?:id|name)=["']?|\{ ?#)([^\s"'>}]+)""")
_MARKUP = re.compile(r"\]\([^)]{0,500}\)|<[^<>]{0,500}>")


def anchor_keys(document: Document) -> set[str]:
    """Renderers disagree on punctuation in anchors, so only letters and digits are compared."""
    headings = [block.text for block in document.blocks if block.kind is BlockKind.HEADING]
    names = [*headings, *(_MARKUP.sub("", heading) for heading in headings), *_EXPLICIT.findall(document.text)]
    return {"", "top", *map(_key, names)}


def has_anchor(keys: set[str], fragment: str) -> bool:
    is_line_number = re.fullmatch(r"L?\d+(?:C\d+)?(?:-L?\d+(?:C\d+)?)?", fragment)
    # A repeated heading gets a counter.
    return bool(is_line_number) or _key(fragment) in keys or _key(re.sub(r"-\d{1,3}$", "", fragment)) in keys


def _key(text: str) -> str:
    return "".join(filter(str.isalnum, text.casefold()))
