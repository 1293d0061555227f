"""Tasks in a Taskfile and its includes."""

import posixpath
from collections.abc import Iterator

from lorelint.repo.commands.call import Call, first_of
from lorelint.repo.commands.manifests import Definitions, Lookup, Manifests, unknowable
from lorelint.structured import strings_in, table_at

PROGRAMS = ("task",)

_NAMES = tuple(
    f"{stem}{dist}.{ending}"
    for stem in ("Taskfile", "taskfile")
    for dist in ("", ".dist")
    for ending in ("yml", "yaml")
)


def look_up(call: Call, manifests: Manifests) -> Iterator[Lookup]:
    options, words = call.split("-d", "--dir", "-t", "--taskfile", "-o", "--output", "-C", "--concurrency")
    moved = call.inside(first_of(options, "-d", "--dir"), manifests.snapshot.files)
    if moved and first_of(options, "-t", "--taskfile", "-g", "--global") is None:
        for name in [word for word in words if "=" not in word][:1]:
            yield manifests.look_up(name, "task", _tasks, manifests.reached_by(moved, *_NAMES))


def _tasks(manifests: Manifests, path: str) -> Definitions:
    taskfile = manifests.snapshot.read_table(path)
    if taskfile is None:
        return unknowable()
    definitions = Definitions()
    for name, task in table_at(taskfile, "tasks").items():
        commands = task.get("cmds", task.get("cmd")) if isinstance(task, dict) else task
        definitions.bodies[name] = "\n".join(strings_in(commands))
        definitions.bodies |= dict.fromkeys(strings_in(table_at(task).get("aliases")), "")
        definitions.patterns += [name] if "*" in name else []
    for namespace, include in table_at(taskfile, "includes").items():
        details = include if isinstance(include, dict) else {"taskfile": include}
        place = posixpath.join(posixpath.dirname(path), "".join(strings_in(details.get("taskfile"))))
        files = (file for file in (place, *(f"{place}/{name}" for name in _NAMES)) if manifests.snapshot.is_file(file))
        included = manifests.read(_tasks, next(files, place))
        if details.get("flatten") == "true":
            definitions.add(included)
        for prefix in (namespace, *strings_in(details.get("aliases"))):
            definitions.add(included, f"{prefix}:")
            definitions.bodies[prefix] = ""
    return definitions
