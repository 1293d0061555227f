"""`python -m` modules, and the entry points that `uv run` and `poetry run` start."""

import re
from collections.abc import Iterator

from lorelint.repo.commands import registry
from lorelint.repo.commands.call import Call
from lorelint.repo.commands.manifests import Definitions, Lookup, Manifests
from lorelint.structured import table_at

PROGRAMS = ("python", "python3", "uv", "poetry", "pdm")

_FILES = ("pyproject.toml",)
_OPTIONS = """--with= --group= --only-group= --no-group= --extra= --package= --env-file= --project|-P= --directory|-C=
--python|-p= -m|--module --frozen --locked --no-sync --all-extras --all-groups --all-packages --dev --no-dev -q"""


def look_up(call: Call, manifests: Manifests) -> Iterator[Lookup]:
    if "python" in call.program.rpartition("/")[2]:
        if call.arguments[0] == "-m" and len(call.arguments) > 1:
            yield _module(call.arguments[1], manifests)
        return
    options, words = call.parse(_OPTIONS, through=("run",))
    if words[:1] != ["run"] or len(words) < 2:
        return
    _, program, *rest = words
    if options["-m"]:
        yield _module(program, manifests)
    elif rest and registry.is_runner(program) and rest[0] != "run":
        yield from registry.look_up(call._replace(program=program, arguments=tuple(rest)), manifests)
    elif re.fullmatch(r"[\w-]+", program):
        lookup = manifests.look_up(program, "entry point", _entry_points, _FILES)
        if lookup.found or not manifests.defining(program, _requirements, _FILES):
            yield lookup._replace(complete=False)


def _module(name: str, manifests: Manifests) -> Lookup:
    files = manifests.snapshot.files
    path, top = name.replace(".", "/"), name.partition(".")[0]
    roots = [home.removesuffix(".py").removesuffix(top) for home in (*files.named(f"{top}.py"), *files.named(top))]
    homes = [home for root in roots for home in (f"{root}{path}.py", root + path) if home in files]
    packages = [f"{folder}/__init__.py" for folder in files.named(top) if files.has_file(f"{folder}/__init__.py")]
    # An installed module may share its last name with any file, so only a module at the top of a project counts.
    homes = [home for home in homes if packages or home.removesuffix(".py").removeprefix("src/") == path or "." in name]
    return Lookup(name, "module", bool(homes), homes[:1] or packages, {name: ""} if homes else {}, complete=False)


def _entry_points(manifests: Manifests, path: str) -> Definitions:
    project = manifests.table(path)
    keys = ("project.scripts", "project.gui-scripts", "tool.poetry.scripts", "tool.pdm.scripts")
    return Definitions({name: str(body) for key in keys for name, body in table_at(project, *key.split(".")).items()})


def _requirements(manifests: Manifests, path: str) -> Definitions:
    """Every word that opens a string or a line in a list of dependencies, near enough."""
    project = manifests.table(path)
    lists = [table_at(project, "project").get(key) for key in ("dependencies", "optional-dependencies")]
    lists += [project.get("dependency-groups"), table_at(project, "tool", "uv")]
    lists += [table_at(project, "tool", "poetry", key) for key in ("dependencies", "dev-dependencies", "group")]
    return Definitions(dict.fromkeys(re.findall(r"['\"]([\w-]+)", str(lists)), ""))
