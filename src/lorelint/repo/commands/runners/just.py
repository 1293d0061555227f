"""Recipes in a justfile, its imports and its modules."""

import posixpath
import re
from collections.abc import Iterator

from lorelint.repo.commands.call import Call
from lorelint.repo.commands.manifests import Definitions, Lookup, Manifests

PROGRAMS = ("just",)

_NAMES = ("justfile", "Justfile", ".justfile", "JUSTFILE")
_RECIPE = re.compile(r"^@?([\w-]++)(?:'[^'\n]*+'|\"[^\"\n]*+\"|[^:\n])*+:(?!=).*((?:\n[ \t].*)*)", re.MULTILINE)
_ALIAS = re.compile(r"^alias[ \t]+([\w-]+)", re.MULTILINE)
_IMPORT = re.compile(r"^import(\?)?[ \t]+['\"]([^'\"\n]+)", re.MULTILINE)
_MODULE = re.compile(r"^mod\??[ \t]+([\w-]+)(?:[ \t]+['\"]([^'\"\n]+))?", re.MULTILINE)


def look_up(call: Call, manifests: Manifests) -> Iterator[Lookup]:
    # An option or a folder before the recipe may choose another justfile.
    if call.arguments[0].startswith("-") or "/" in call.arguments[0]:
        return
    justfiles = manifests.reached_by(call, *_NAMES)
    name = ""
    for word in (word for word in call.arguments if "=" not in word):
        lookup = manifests.look_up(name := name + word, "recipe", _recipes, justfiles)
        # `just db migrate` is `just db::migrate`.
        name += "::"
        if not any(other.startswith(name) for other in lookup.defined):
            yield lookup
            return


def _recipes(manifests: Manifests, path: str) -> Definitions:
    text = manifests.snapshot.read_text(path) or ""
    definitions = Definitions({name: body.strip() for name, body in _RECIPE.findall(text)})
    definitions.bodies |= dict.fromkeys(_ALIAS.findall(text), "")
    for name, place in _MODULE.findall(text):
        base = posixpath.join(posixpath.dirname(path), place or name)
        files = (base, f"{base}.just", *(f"{base}/{file}" for file in ("mod.just", *_NAMES)))
        definitions.bodies[name] = ""
        definitions.add(manifests.read(_recipes, next(filter(manifests.snapshot.is_file, files), base)), f"{name}::")
    for optional, name in _IMPORT.findall(text):
        imported = posixpath.join(posixpath.dirname(path), name)
        if not optional or manifests.snapshot.is_file(imported):
            definitions.add(manifests.read(_recipes, imported))
    if re.search(r"^set[ \t]+fallback", text, re.MULTILINE):
        definitions.patterns.append("*")
    return definitions
