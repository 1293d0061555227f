"""tox environments, from INI or TOML."""

import re
from collections.abc import Iterator
from itertools import filterfalse

from lorelint.limits import OverLimitError
from lorelint.repo.commands.call import Call
from lorelint.repo.commands.manifests import Definitions, Lookup, Manifests, unknowable
from lorelint.repo.globs import expand_braces
from lorelint.structured import table_at
from lorelint.text.regex import regex

PROGRAMS = ("tox",)

_FILES = ("tox.ini", "tox.toml", "pyproject.toml", "setup.cfg")
_INTERPRETER = regex(r"(?:py|pypy|cpython)?[\d.]*t?")
_SECTION = regex(r"^\[testenv:([^\]\n]+)\]", re.MULTILINE)
_ENVIRONMENT_LIST = regex(r"^env_?list[ \t]*=(.*(?:\n(?:[ \t#].*)?(?=\n|\Z))*)", re.MULTILINE)
_CONDITION = regex(r"^[ \t]+([\w!{},.-]+):\s", re.MULTILINE)


def look_up(call: Call, manifests: Manifests) -> Iterator[Lookup]:
    options, _ = call.parse("-e= -c|--conf=")
    for name in ",".join(options["-e"]).split(","):
        if options["-c"] or name == "ALL" or not re.fullmatch(r"[\w.-]+", name):
            continue
        # tox accepts any combination of the factors that it knows.
        for factor in filterfalse(_INTERPRETER.fullmatch, name.split("-")):
            lookup = manifests.look_up(factor, "environment", _factors, _FILES, call)
            places = [path for path in lookup.manifests if manifests.read(_factors, path) != Definitions()]
            yield lookup._replace(name=name, manifests=places, defined={name: ""} if lookup.found else {})
            if not lookup.found:
                break


def _factors(manifests: Manifests, path: str) -> Definitions:
    text, names = manifests.snapshot.read_text(path) or "", []
    if path.endswith(".toml"):
        table = manifests.table(path) if path.endswith("tox.toml") else manifests.table(path, "tool", "tox")
        text = str(table.get("legacy_tox_ini", ""))
        names = [*table_at(table, "env"), str(table.get("env_list", ""))]
    if "[tox" in text or "[testenv" in text:
        names += [*_SECTION.findall(text), *_ENVIRONMENT_LIST.findall(text), *_CONDITION.findall(text)]
    try:
        words = [word for name in names for item in re.sub(r",\s+", ",", name).split() for word in expand_braces(item)]
    except OverLimitError:
        return unknowable()
    return Definitions(dict.fromkeys(re.findall(r"[\w.]+", " ".join(words)), ""))
