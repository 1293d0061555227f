"""mise tasks, declared in TOML or kept as scripts in a task folder."""

import posixpath
import re
from collections.abc import Iterator

from lorelint.repo.commands.call import Call, built_in, first_of
from lorelint.repo.commands.manifests import Definitions, Lookup, Manifests, unknowable
from lorelint.structured import strings_in, table_at

PROGRAMS = ("mise",)

_CONFIGURATION = re.compile(r"(?:^|/)\.?mise(?:\.\w+|/config(?:\.\w+)?|/conf\.d/[^/]+)?\.toml$")
_TASK_FILE = re.compile(r"(?:^|/)\.?mise[-/]tasks/(.+)")


def look_up(call: Call, manifests: Manifests) -> Iterator[Lookup]:
    options, words = call.split("-C", "--cd", "-j", "--jobs", "-E", "--env")
    explicit = words[:1] in (["run"], ["r"])
    names = words[1:2] if explicit else [word for word in words[:1] if word not in built_in("mise")]
    for name in names if first_of(options, "-C", "--cd") is None else ():
        files = manifests.snapshot.files.containing("mise")
        places = sorted((path for path in files if _CONFIGURATION.search(path) or _TASK_FILE.search(path)), key=len)
        yield manifests.look_up(name.lstrip(":"), "task", _tasks, places, complete=explicit)


def _tasks(manifests: Manifests, path: str) -> Definitions:
    snapshot = manifests.snapshot
    if (script := _TASK_FILE.search(path)) and not path.endswith(".toml"):
        name = script[1].removesuffix("/_default").replace("/", ":")
        text = snapshot.read_text(path) or ""
        aliases = re.findall(r"[\w:-]+", " ".join(re.findall(r"MISE\]? alias(?:es)?=(.*)", text)))
        return Definitions({posixpath.splitext(name)[0]: text} | dict.fromkeys([name, *aliases], text))
    configuration = snapshot.read_table(path)
    if configuration is None or "includes" in table_at(configuration, "task_config"):
        return unknowable()
    definitions = Definitions()
    for name, task in (configuration if script else table_at(configuration, "tasks")).items():
        definitions.bodies[name] = "\n".join(strings_in(task.get("run") if isinstance(task, dict) else task))
        definitions.bodies |= dict.fromkeys(strings_in(table_at(task).get("alias")), "")
    return definitions
