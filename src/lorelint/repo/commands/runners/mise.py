"""mise tasks, declared in TOML or kept as scripts in a task folder."""

import posixpath
import re
from collections.abc import Iterator

from lorelint.repo.commands.call import Call, built_in
from lorelint.repo.commands.manifests import Definitions, Lookup, Manifests, unknowable
from lorelint.structured import strings_in, table_at
from lorelint.text.regex import regex

PROGRAMS = ("mise",)

_OPTIONS = "-j|--jobs= -E|--env= -o|--output= -f|--force -n|--dry-run -q|--quiet -v|--verbose -r|--raw -y|--yes"
_CONFIGURATION = regex(r"(?:^|/)\.?mise(?:\.\w+|/config(?:\.\w+)?|/conf\.d/[^/]+)?\.toml$")
_TASK_FILE = regex(r"(?:^|/)\.?mise[-/]tasks/(.+)")


def look_up(call: Call, manifests: Manifests) -> Iterator[Lookup]:
    words = call.parse(_OPTIONS, through=("run", "r"))[1]
    explicit = words[:1] in (["run"], ["r"])
    for name in words[1:2] if explicit else set(words[:1]) - built_in("mise"):
        files = manifests.snapshot.files.containing("mise")
        places = sorted((path for path in files if _CONFIGURATION.search(path) or _TASK_FILE.search(path)), key=len)
        yield manifests.look_in(name.lstrip(":"), "task", _tasks, places)._replace(complete=explicit)


def _tasks(manifests: Manifests, path: str) -> Definitions:
    if (script := _TASK_FILE.search(path)) and not path.endswith(".toml"):
        name = script[1].removesuffix("/_default").replace("/", ":")
        text = manifests.snapshot.read_text(path) or ""
        aliases = re.findall(r"[\w:-]+", " ".join(re.findall(r"MISE\]? alias(?:es)?=(.*)", text)))
        return Definitions({posixpath.splitext(name)[0]: text} | dict.fromkeys([name, *aliases], text))
    if "includes" in manifests.table(path, "task_config"):
        return unknowable()
    definitions = Definitions()
    for name, task in (manifests.table(path) if script else manifests.table(path, "tasks")).items():
        definitions.bodies[name] = "\n".join(strings_in(task.get("run") if isinstance(task, dict) else task))
        definitions.bodies |= dict.fromkeys(strings_in(table_at(task).get("alias")), "")
    return definitions
