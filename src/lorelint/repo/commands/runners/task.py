"""Tasks in a Taskfile and its includes."""

import posixpath
from collections.abc import Iterator
from itertools import product

from lorelint.repo.commands.call import Call
from lorelint.repo.commands.manifests import Definitions, Lookup, Manifests
from lorelint.structured import strings_in, table_at

PROGRAMS = ("task",)

_FILES = tuple(map("".join, product(("Taskfile", "taskfile"), ("", ".dist"), (".yml", ".yaml"))))
_OPTIONS = """-d|--dir= -t|--taskfile= -g|--global -o|--output= -C|--concurrency= -I|--interval= -w|--watch -f|--force
-p|--parallel -s|--silent -v|--verbose -n|--dry -y|--yes -x|--exit-code -c|--color --status --summary"""


def look_up(call: Call, manifests: Manifests) -> Iterator[Lookup]:
    options, words = call.parse(_OPTIONS)
    moved = call.inside("/".join(options["-d"]), manifests.snapshot.files)
    if moved and not (options["-t"] or options["-g"]):
        lookups = [manifests.look_up(name, "task", _tasks, _FILES, moved) for name in words if "=" not in name]
        # Several plain words that are no task are a remark.
        is_remark = sum(not lookup.found and lookup.name.isalpha() for lookup in lookups) > 1
        yield from lookups[:1] if is_remark else lookups


def _tasks(manifests: Manifests, path: str) -> Definitions:
    definitions = Definitions()
    for name, task in manifests.table(path, "tasks").items():
        commands = task.get("cmds", task.get("cmd")) if isinstance(task, dict) else task
        definitions.bodies[name] = "\n".join(strings_in(commands))
        definitions.bodies |= dict.fromkeys(strings_in(table_at(task).get("aliases")), "")
    definitions.patterns += [name for name in definitions.bodies if "*" in name]
    for namespace, include in manifests.table(path, "includes").items():
        details = include if isinstance(include, dict) else {"taskfile": include}
        place = posixpath.join(posixpath.dirname(path), "".join(strings_in(details.get("taskfile"))))
        files = (file for file in (place, *(f"{place}/{name}" for name in _FILES)) if manifests.snapshot.is_file(file))
        included = manifests.read(_tasks, next(files, place))
        if details.get("flatten") == "true":
            definitions.add(included)
        for prefix in (namespace, *strings_in(details.get("aliases"))):
            definitions.add(included, f"{prefix}:")
            definitions.bodies[prefix] = ""
    return definitions
