"""Scripts in package.json, for npm, pnpm, Yarn and Bun."""

import posixpath
import re
from collections.abc import Iterator

from lorelint.repo.commands.call import Call, built_in, first_of
from lorelint.repo.commands.manifests import Definitions, Lookup, Manifests, unknowable
from lorelint.structured import table_at

PROGRAMS = ("npm", "pnpm", "yarn", "bun")

_FOLDER_OPTIONS = ("--prefix", "-C", "--dir", "--cwd")
_FILTERS = ("--filter", "-F", "--workspace")
_EVERY_PACKAGE = ("-r", "--recursive", "--workspaces", "--ws", "-ws", "--workspace-root", "-w")
_NEEDS_NO_SCRIPT = ("--if-present", "--version", "--help", "-e", "--eval", "-p", "--print", "-g")


def look_up(call: Call, manifests: Manifests) -> Iterator[Lookup]:
    tool = posixpath.basename(call.program)
    filters = (*_FILTERS, "-w") if tool == "npm" else _FILTERS
    options, words = call.split(*_FOLDER_OPTIONS, *filters, "--reporter", "--loglevel", "--env-file", "--preload")
    selector = first_of(options, *filters)
    if tool == "yarn" and words[:1] == ["workspace"] and len(words) > 2:
        selector, words = words[1], words[2:]
    moved = call.inside(first_of(options, *_FOLDER_OPTIONS), manifests.snapshot.files)
    script = _script(tool, words)
    if moved is None or script is None or first_of(options, *_NEEDS_NO_SCRIPT) is not None:
        return
    if selector is not None:
        packages = _selected(selector, manifests)
        if packages == [] and not selector.startswith("."):
            yield manifests.look_up(selector, "package", _package_name, manifests.named("package.json"))
        elif packages and _package_name(manifests, packages[0]).bodies.keys() == {selector}:
            yield Lookup(selector, "package", True, packages[:1], {selector: ""})
    else:
        everywhere = first_of(options, *_EVERY_PACKAGE) is not None or tool == "yarn"
        packages = manifests.reached_by(moved._replace(pinned=moved.pinned and not everywhere), "package.json")
    if packages or selector is None:
        lookup = manifests.look_up(script, "script", _scripts, packages or ())
        may_be_program = not lookup.found and tool != "npm" and ":" not in script
        if not (may_be_program and _is_program(script, manifests)):
            # Without `run`, a plain word may be any dependency's program.
            is_script = (
                not may_be_program or words[0] == "run" or "-" in script or script in built_in("node", "scripts")
            )
            yield lookup._replace(complete=is_script)


def _script(tool: str, words: list[str]) -> str | None:
    if words[:1] in (["run"], ["run-script"]):
        name = words[1] if len(words) > 1 else None
    elif not words or (words[0] != "test" if tool == "npm" else words[0] in built_in(tool)):
        name = None
    else:
        name = "test" if words[0] == "t" else words[0]
    is_file = name is not None and re.search(r"/|\.[cm]?[jt]sx?$|\.(?:sh|html)$", name)
    return None if is_file or name in ("env", "restart") else name


def _selected(selector: str, manifests: Manifests) -> list[str] | None:
    """The packages that a filter picks by name or folder; None for a filter that needs the dependency graph."""
    if re.search(r"[*!{\[<$^]|\.\.\.", selector):
        return None
    folder = posixpath.normpath(selector)
    return [
        path
        for path in manifests.named("package.json")
        if f"/{posixpath.dirname(path)}".endswith(f"/{folder}")
        or any(selector in (name, name.partition("/")[2]) for name in manifests.read(_package_name, path).bodies)
    ] or (None if folder.startswith(".") else [])


def _package_name(manifests: Manifests, path: str) -> Definitions:
    name = table_at(manifests.snapshot.read_table(path)).get("name")
    return Definitions({name: path} if isinstance(name, str) else {})


def _scripts(manifests: Manifests, path: str) -> Definitions:
    package = manifests.snapshot.read_table(path)
    if package is None:
        return unknowable()
    return Definitions({name: str(body) for name, body in table_at(package, "scripts").items()})


def _is_program(name: str, manifests: Manifests) -> bool:
    packages = manifests.named("package.json")
    return name in built_in("node", "programs") or any(name in manifests.read(_programs, path) for path in packages)


def _programs(manifests: Manifests, path: str) -> Definitions:
    """Names that a dependency or the package may install: `@biomejs/biome` brings `biome`."""
    package = table_at(manifests.snapshot.read_table(path))
    packages = [
        name for key in ("dependencies", "devDependencies", "optionalDependencies") for name in table_at(package, key)
    ]
    packages += [str(package.get("name"))] if "bin" in package else []
    names = [*table_at(package, "bin"), *(name.lstrip("@").replace("/", "-") for name in packages)]
    for part in (part for name in packages for part in name.lstrip("@").split("/") if part != "test"):
        names += [part, re.sub(r"[-.]?(?:cli|js|tools|bin)$", "", part)]
    for body in table_at(package, "scripts").values():
        names += re.findall(r"(?:^|[&|;] *)([\w-]+)", str(body))
    return Definitions(dict.fromkeys(names, ""))
