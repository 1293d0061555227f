"""nox sessions, read from the syntax tree of a noxfile."""

import ast
import re
import warnings
from collections.abc import Iterator

from lorelint.repo.commands.call import Call
from lorelint.repo.commands.manifests import Definitions, Lookup, Manifests, unknowable

PROGRAMS = ("nox",)


def look_up(call: Call, manifests: Manifests) -> Iterator[Lookup]:
    options, _ = call.parse("-s|-e|--session|--sessions= -f|--noxfile=")
    if options["-s"] and not options["-f"]:
        name = re.sub(r"(?:-(?:pypy)?\d[\d.]*t?)?(?:\(.*)?$", "", options["-s"][-1])
        yield manifests.look_up(name, "session", _sessions, ("noxfile.py",), call)


def _sessions(manifests: Manifests, path: str) -> Definitions:
    try:
        with warnings.catch_warnings(action="ignore"):
            module = ast.parse(manifests.snapshot.read_text(path) or "")
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return unknowable()
    definitions = Definitions()
    for node in ast.walk(module):
        if isinstance(node, ast.FunctionDef) and node.decorator_list:
            definitions.bodies[node.name] = ""
        elif isinstance(node, ast.keyword) and node.arg == "name":
            if not isinstance(node.value, ast.Constant):
                return unknowable()
            definitions.bodies[str(node.value.value)] = ""
    # With no session of its own, the file imports them from elsewhere.
    return definitions if definitions.bodies else unknowable()
