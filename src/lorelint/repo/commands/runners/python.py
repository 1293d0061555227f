"""`python -m` modules, and the entry points that `uv run` and `poetry run` start."""

import re
from collections.abc import Iterator

from lorelint.repo.commands.call import Call
from lorelint.repo.commands.manifests import Definitions, Lookup, Manifests, unknowable
from lorelint.structured import table_at

PROGRAMS = ("python", "python3", "uv", "poetry", "pdm")

_VALUED = (
    *("--with", "--group", "--only-group", "--no-group", "--extra", "--package", "--env-file"),
    *("--project", "-P", "--directory", "-C", "--python", "-p"),
)


def look_up(call: Call, manifests: Manifests) -> Iterator[Lookup]:
    from lorelint.repo.commands import registry

    words = list(call.arguments)
    if "python" in call.program.rpartition("/")[2]:
        if words[0] == "-m" and len(words) > 1:
            yield _module(words[1], manifests)
        return
    if words.pop(0) != "run":
        return
    while words and words[0].startswith("-") and words[0] != "-m":
        del words[: 1 + (words[0] in _VALUED)]
    if len(words) > 1 and (words[0] == "-m" or registry.is_runner(words[0])) and "run" not in words[1:2]:
        program, *rest = ["python", *words] if words[0] == "-m" else words
        yield from registry.look_up(call._replace(program=program, arguments=tuple(rest)), manifests)
    elif words and re.fullmatch(r"[\w-]+", words[0]):
        projects = manifests.named("pyproject.toml")
        lookup = manifests.look_up(words[0], "entry point", _entry_points, projects, complete=False)
        if lookup.found or not any(words[0] in manifests.read(_requirements, path) for path in projects):
            yield lookup


def _module(name: str, manifests: Manifests) -> Lookup:
    files = manifests.snapshot.files
    path = name.replace(".", "/")
    last, top = path.rpartition("/")[2], path.partition("/")[0]
    homes = [
        home
        for home in (*files.named(f"{last}.py"), *files.named(last))
        if f"/{home}".removesuffix(".py").endswith(f"/{path}")
    ]
    packages = [f"{folder}/__init__.py" for folder in files.named(top) if files.has_file(f"{folder}/__init__.py")]
    # An installed module may share its last name with any file, so only a module at the top of a project counts.
    homes = [home for home in homes if packages or home.removesuffix(".py").removeprefix("src/") == path or "." in name]
    return Lookup(name, "module", bool(homes), homes[:1] or packages, {name: ""} if homes else {}, complete=False)


def _entry_points(manifests: Manifests, path: str) -> Definitions:
    project = manifests.snapshot.read_table(path)
    if project is None:
        return unknowable()
    tables = (
        ("project", "scripts"),
        ("project", "gui-scripts"),
        ("tool", "poetry", "scripts"),
        ("tool", "pdm", "scripts"),
    )
    return Definitions({name: str(body) for keys in tables for name, body in table_at(project, *keys).items()})


def _requirements(manifests: Manifests, path: str) -> Definitions:
    """Every word that opens a string or a line in a list of dependencies, near enough."""
    project = table_at(manifests.snapshot.read_table(path))
    lists = [table_at(project, "project").get(key) for key in ("dependencies", "optional-dependencies")]
    lists += [project.get("dependency-groups"), table_at(project, "tool", "uv")]
    lists += [table_at(project, "tool", "poetry", key) for key in ("dependencies", "dev-dependencies", "group")]
    return Definitions(dict.fromkeys(re.findall(r"['\"]([\w-]+)", str(lists)), ""))
