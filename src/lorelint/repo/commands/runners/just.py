"""Recipes in a justfile, its imports and its modules."""

import posixpath
import re
from collections.abc import Iterator

from lorelint.repo.commands.call import Call
from lorelint.repo.commands.manifests import Definitions, Lookup, Manifests

PROGRAMS = ("just",)

_RECIPE = re.compile(r"^@?([\w-]++)(?:'[^'\n]*+'|\"[^\"\n]*+\"|[^:\n])*+:(?!=).*((?:\n[ \t].*)*)", re.MULTILINE)
_ALIAS = re.compile(r"^alias[ \t]+([\w-]+)", re.MULTILINE)
_IMPORT = re.compile(r"^import(\?)?[ \t]+['\"]([^'\"\n]+)", re.MULTILINE)
_MODULE = re.compile(r"^mod\??[ \t]+([\w-]+)", re.MULTILINE)


def look_up(call: Call, manifests: Manifests) -> Iterator[Lookup]:
    if not call.arguments[0].startswith("-"):
        words = [word for word in call.arguments if "=" not in word and "/" not in word][:1]
        justfiles = manifests.reached_by(call, "justfile", "Justfile", ".justfile", "JUSTFILE")
        for word in words if "/" not in call.arguments[0] else ():
            yield manifests.look_up(word.partition("::")[0], "recipe", _recipes, justfiles)


def _recipes(manifests: Manifests, path: str) -> Definitions:
    text = manifests.snapshot.read_text(path) or ""
    definitions = Definitions({name: body.strip() for name, body in _RECIPE.findall(text)})
    definitions.bodies |= dict.fromkeys([*_ALIAS.findall(text), *_MODULE.findall(text)], "")
    for optional, name in _IMPORT.findall(text):
        imported = posixpath.join(posixpath.dirname(path), name)
        if not optional or manifests.snapshot.is_file(imported):
            definitions.add(manifests.read(_recipes, imported))
    if re.search(r"^set[ \t]+fallback", text, re.MULTILINE):
        definitions.patterns.append("*")
    return definitions
