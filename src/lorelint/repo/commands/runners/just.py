"""Recipes in a justfile, its imports and its modules."""

import posixpath
import re
from collections.abc import Iterator

from lorelint.repo.commands.call import Call
from lorelint.repo.commands.manifests import Definitions, Lookup, Manifests
from lorelint.text.regex import regex

PROGRAMS = ("just",)

_FILES = ("justfile", "Justfile", ".justfile", "JUSTFILE")
# Those that run a recipe, and choose no other justfile.
_OPTIONS = """-n|--dry-run -q|--quiet -v|--verbose --yes --unstable --no-deps --no-dotenv --explain --timestamp --one
--highlight --no-highlight --set== --shell= --shell-arg= --color= -E|--dotenv-path= --dotenv-filename= --tempdir="""
_RECIPE = regex(r"^@?([\w-]++)(?:'[^'\n]*+'|\"[^\"\n]*+\"|[^:\n])*+:(?!=).*((?:\n[ \t].*)*)", re.MULTILINE)
_ALIAS = regex(r"^alias[ \t]+([\w-]+)", re.MULTILINE)
_IMPORT = regex(r"^import(\?)?[ \t]+['\"]([^'\"\n]+)", re.MULTILINE)
_MODULE = regex(r"^mod\??[ \t]+([\w-]+)(?:[ \t]+['\"]([^'\"\n]+))?", re.MULTILINE)


def look_up(call: Call, manifests: Manifests) -> Iterator[Lookup]:
    # Options may follow an override such as `os=linux`, but not the recipe.
    overrides = [word for word in call.arguments if "=" in word]
    name, words = "", call.parse(_OPTIONS, through=overrides)[1]
    for word in (word for word in words if word not in overrides):
        # A folder before the recipe chooses another justfile.
        if "/" in word:
            return
        lookup = manifests.look_up(name := name + word, "recipe", _recipes, _FILES, call)
        # `just db migrate` is `just db::migrate`.
        name += "::"
        if not any(other.startswith(name) for other in lookup.defined):
            yield lookup
            return


def _recipes(manifests: Manifests, path: str) -> Definitions:
    text = (manifests.snapshot.read_text(path) or "").replace("\\\n", " ")
    definitions = Definitions({name: body.strip() for name, body in _RECIPE.findall(text)})
    definitions.bodies |= dict.fromkeys(_ALIAS.findall(text), "")
    for name, place in _MODULE.findall(text):
        base = posixpath.join(posixpath.dirname(path), place or name)
        files = (base, f"{base}.just", *(f"{base}/{file}" for file in ("mod.just", *_FILES)))
        definitions.bodies[name] = ""
        definitions.add(manifests.read(_recipes, next(filter(manifests.snapshot.is_file, files), base)), f"{name}::")
    for optional, name in _IMPORT.findall(text):
        imported = posixpath.join(posixpath.dirname(path), name)
        if not optional or manifests.snapshot.is_file(imported):
            definitions.add(manifests.read(_recipes, imported))
    if re.search(r"^set[ \t]+fallback", text, re.MULTILINE):
        definitions.patterns.append("*")
    return definitions
