"""Folder diagrams, drawn with lines or with indentation alone."""

import re
from collections.abc import Iterator
from itertools import takewhile

from lorelint.text.mentions.mention import Mention, Place
from lorelint.text.mentions.paths import path_in, paths_in_text
from lorelint.text.regex import regex

_BRANCH = regex(r"^[ \t│┃|\xa0]*+(?:[├└┣┗]|[|+`\\]--)[─━-]* ?[^\s─━-]", re.MULTILINE)
_FOLDER_THEN_INDENT = regex(r"^([ \t]*+)[\w.@/-]++(?<=/)(?:[ \t].*)?\n\1[ \t]+[\w.@]", re.MULTILINE)
_ENTRY = regex(
    r"^(?P<indent>(?:[^\S\n]|[│┃|├└┣┗─━┬]|[+`\\]?--+|[-*] |[📁📂📄📦📜]\ufe0f?)*+)(?P<name>[^\s#,:]*)(?P<rest>.*)",
    re.MULTILINE,
)
_STARTS_REMARK = regex(r"\s*$|\s\s|\t|\s*[^\w\s]|\s[^\x00-\x7f]")
_REACH = 4000
_DEEPEST_STEP = 12
"""A line that is indented further than this past the entry above goes on with that entry's remark."""


def is_tree(text: str) -> bool:
    return bool(_BRANCH.search(text) or _FOLDER_THEN_INDENT.search(text))


def read_tree(text: str, start: int) -> Iterator[Mention]:
    """Each entry with its full path. A branch that is no path hides the folders above it."""
    parents: list[tuple[int, str]] = []
    for entry in _ENTRY.finditer(text):
        name, depth = entry["name"], _depth(entry)
        if not name or (parents and depth > parents[-1][0] + _DEEPEST_STEP):
            continue
        while parents and parents[-1][0] >= depth:
            parents.pop()
        above = parents[-1][1] if parents else ""
        is_entry = name.endswith("/") or _STARTS_REMARK.match(entry["rest"])
        mention = path_in(name, start + entry.start("name"), Place.TREE) if is_entry else None
        if mention and "<" not in above:
            target = above + mention.target.lstrip("/").removeprefix("./")
            yield mention._replace(target=target, folder=parents[0][1] if parents else target, diagram=start)
        yield from paths_in_text(entry["rest"], start + entry.start("rest"), Place.SAMPLE)
        parents.append((depth, _as_parent(above, name, bool(is_entry), bool(mention))))


def remarks_above(text: str, offset: int) -> str:
    """What a diagram says of the folders that hold the entry at an offset."""
    line_start = text.rfind("\n", 0, offset) + 1
    depth, remarks = len(text[line_start:offset].expandtabs(4)), []
    for entry in reversed(list(_ENTRY.finditer(text, max(0, line_start - _REACH), line_start))):
        if entry["name"] and _depth(entry) < depth:
            depth = _depth(entry)
            remarks.append(entry["rest"])
    return " | ".join(remarks)


def is_open_ended(text: str, offset: int) -> bool:
    """Whether the entries beside the one at an offset end in an ellipsis, and so only show a pattern."""
    own, *below = _ENTRY.finditer(text, text.rfind("\n", 0, offset) + 1, offset + _REACH)
    branch = takewhile(lambda entry: _depth(entry) >= _depth(own), below)
    return any(_depth(entry) == _depth(own) and entry["name"] in ("...", "…") for entry in branch)


def _depth(entry: re.Match[str]) -> int:
    return len(entry["indent"].expandtabs(4))


def _as_parent(above: str, name: str, is_entry: bool, is_path: bool) -> str:
    if not above and name.strip("./") == "":
        return ""
    if is_entry and (name.endswith("/") if is_path else re.fullmatch(r"[\w-]+", name)) and len(above) < 300:
        return f"{above}{name.strip('/').removeprefix('./')}/"
    # Under a top line such as `~/.config/app/` or `<name>/` nothing is the project's.
    return "<" if "/" in name or "<" in above else ""
