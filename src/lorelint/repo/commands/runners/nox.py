"""nox sessions, read from the syntax tree of a noxfile."""

import ast
import re
import warnings
from collections.abc import Iterator

from lorelint.repo.commands.call import Call, first_of
from lorelint.repo.commands.manifests import Definitions, Lookup, Manifests, unknowable

PROGRAMS = ("nox",)

_SESSION_OPTIONS = ("-s", "-e", "--session", "--sessions")


def look_up(call: Call, manifests: Manifests) -> Iterator[Lookup]:
    options, _ = call.split(*_SESSION_OPTIONS, "-f", "--noxfile")
    session = first_of(options, *_SESSION_OPTIONS)
    if session and first_of(options, "-f", "--noxfile") is None:
        name = re.sub(r"(?:-(?:pypy)?\d[\d.]*t?)?(?:\(.*)?$", "", session)
        yield manifests.look_up(name, "session", _sessions, manifests.reached_by(call, "noxfile.py"))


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
