"""Targets in a Makefile and the files that it includes."""

import posixpath
import re
from collections.abc import Iterator
from fnmatch import fnmatchcase

from lorelint.repo.commands.call import Call, first_of
from lorelint.repo.commands.manifests import Definitions, Lookup, Manifests, unknowable

PROGRAMS = ("make", "gmake")

_RULE = re.compile(r"^(?![\t#])((?:\$[({][^(){}\n]*+[)}]|[^:=#\n])++)::?(?![:=]).*((?:\n\t.*)*)", re.MULTILINE)
_INCLUDE = re.compile(r"^ *+(-|s)?include[ \t]+([^#\n]*)", re.MULTILINE)
_ASSIGNMENT = re.compile(r"^(?:export )?(\w+)[ \t]*+[:?]?=[ \t]*+([^#\n]*)", re.MULTILINE)
_VARIABLE = re.compile(r"\$[({]([^(){}]*)[)}]|\$\w")
# These tools write the Makefile, so its targets are not in the repository.
_GENERATORS = ("CMakeLists.txt", "Makefile.am", "Makefile.in", "configure.ac", "Makefile.PL")


def look_up(call: Call, manifests: Manifests) -> Iterator[Lookup]:
    options, words = call.split("-C", "--directory", "-f", "--file", "-I", "-o", "-W")
    moved = call.inside(first_of(options, "-C", "--directory"), manifests.snapshot.files)
    if moved is None or first_of(options, "-f", "--file") is not None:
        return
    makefiles = manifests.reached_by(moved, "GNUmakefile", "makefile", "Makefile")
    if moved.pinned:
        makefiles = [path for path in makefiles if posixpath.dirname(path) == moved.folder]
    targets = [word for word in words if "=" not in word and not word.isdigit()]
    for position, target in enumerate(targets):
        lookup = manifests.look_up(target, "target", _targets, makefiles)
        if target not in manifests.snapshot.files or lookup.found:
            # Words after the first may be a remark.
            yield lookup._replace(complete=not position and not manifests.reached_by(moved, *_GENERATORS))
        if not lookup.found:
            return


def _targets(manifests: Manifests, path: str) -> Definitions:
    text = (manifests.snapshot.read_text(path) or "").replace("\\\n", " ")
    variables = {name: value.strip() for name, value in _ASSIGNMENT.findall(text)}

    def expanded(words: str) -> list[str]:
        """Plain variables are filled in. Anything computed becomes a wildcard."""
        for known in (variables, variables, {}, {}):
            words = _VARIABLE.sub(lambda use, known=known: known.get(use[1], "%")[:2000], words[:20_000])  # type: ignore[misc]
        return words.replace("%", "*").split()

    definitions = Definitions()
    for names, recipe in _RULE.findall(text):
        for name in () if names.lstrip().startswith(("$(info", "$(error", "$(warning")) else expanded(names):
            if "*" in name or name == ".DEFAULT":
                definitions.patterns.append(name.replace(".DEFAULT", "*"))
            else:
                definitions.bodies[name] = recipe.strip()
    for optional, names in _INCLUDE.findall(text):
        for name in expanded(names):
            included = _included(manifests, posixpath.dirname(path), name)
            for file in included:
                definitions.add(manifests.read(_targets, file))
            if not included and not optional and ".env" not in name:
                return unknowable()
    return definitions


def _included(manifests: Manifests, folder: str, name: str) -> list[str]:
    """make resolves includes from where it runs, which for an included file is some folder above."""
    snapshot = manifests.snapshot
    if "*" in name:
        tail = name.lstrip("*./")
        literal = max(tail.split("*"), key=len)
        return (
            [path for path in snapshot.files.containing(literal) if fnmatchcase(path, f"*{tail}")][:50]
            if literal
            else []
        )
    places = (posixpath.join(folder, name), posixpath.join(posixpath.dirname(folder), name), name)
    return [path for path in places if snapshot.is_file(path)][:1]
