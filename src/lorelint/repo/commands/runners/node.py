"""Scripts in package.json, for npm, pnpm, Yarn and Bun."""

import posixpath
import re
from collections.abc import Iterator
from itertools import combinations

from lorelint.repo.commands.call import Call, built_in
from lorelint.repo.commands.manifests import Definitions, Lookup, Manifests
from lorelint.structured import table_at

PROGRAMS = ("npm", "pnpm", "yarn", "bun")

_FILES = ("package.json",)
_RUN = ("run", "run-script")
_OPTIONS = """-C|--prefix|--dir|--cwd= -F|--filter|--filter-prod|--workspace= -r|--recursive|--workspaces|--ws|-ws
-w|--workspace-root --if-present|--help|-h|--version|-g|--global --reporter= --loglevel= --env-file= --preload=
--script-shell= --workspace-concurrency= --resume-from= --registry= -s|--silent -q|--quiet --verbose --parallel --stream
--sequential --no-bail --aggregate-output --ignore-scripts --include-workspace-root --watch --hot -b|--bun"""


def look_up(call: Call, manifests: Manifests) -> Iterator[Lookup]:
    tool = posixpath.basename(call.program)
    if tool == "yarn" and call.arguments[0] == "workspace":
        call = call._replace(arguments=("--workspace", *call.arguments[1:]))
    # npm takes options from anywhere, and its `-w` names a workspace. The others leave what follows to the script.
    options, words = call.parse(f"{_OPTIONS} -F|-w=") if tool == "npm" else call.parse(_OPTIONS, through=_RUN)
    moved = call.inside("/".join(options["-C"]), manifests.snapshot.files)
    script = _script(tool, words)
    if moved is None or script is None or options["--if-present"]:
        return
    if (selectors := options["-F"]) and not options["-w"]:
        # Patterns, the dependency graph and paths from an unknown folder are not followed.
        if any(re.search(r"[*!{\[<$^]|\.\.|^\./?$", selector) for selector in selectors):
            return
        selected = (manifests.defining(posixpath.normpath(name), _selectors, _FILES) for name in selectors)
        packages = [path for paths in selected for path in paths]
        for name in selectors:
            lookup = manifests.look_up(name, "package", _package_name, _FILES)
            if name in lookup.defined or not (packages or name.startswith(".")):
                yield lookup
        if not packages:
            return
        lookup = manifests.look_in(script, "script", _scripts, packages)
    else:
        if options["-w"] and not selectors and (workspaces := manifests.above(moved, ("pnpm-workspace.yaml",))):
            moved = moved._replace(folder=posixpath.dirname(workspaces[0]), pinned=True)
        # Yarn also finds a script with a colon in any workspace.
        is_pinned = moved.pinned and not options["-r"] and tool != "yarn"
        lookup = manifests.look_up(script, "script", _scripts, _FILES, moved._replace(pinned=is_pinned))
    if lookup.found or tool == "npm" or ":" in script:
        yield lookup
    elif script not in built_in("node", "programs") and not manifests.defining(script, _programs, _FILES):
        # Without `run`, a plain word may be any dependency's program.
        yield lookup._replace(complete=words[0] in _RUN or "-" in script or script in built_in("node", "scripts"))


def _script(tool: str, words: list[str]) -> str | None:
    first, second, *_ = *words, "", ""
    if first in _RUN:
        name = second
    elif first in ("test", "t", "start", "stop") if tool == "npm" else first not in built_in(tool):
        name = "test" if first == "t" else first
    else:
        return None
    is_file = re.search(r"/|\.[cm]?[jt]sx?$|\.(?:sh|html)$", name)
    return None if is_file or name in ("", "env", "restart") else name


def _selectors(manifests: Manifests, path: str) -> Definitions:
    """What picks a package: its name with or without the scope, its folder, or a folder above."""
    names = [part for name in _package_name(manifests, path).bodies for part in (name, name.partition("/")[2])]
    segments = path.split("/")[:-1]
    names += ("/".join(segments[start:end]) for start, end in combinations(range(len(segments) + 1), 2))
    return Definitions(dict.fromkeys(names, ""))


def _package_name(manifests: Manifests, path: str) -> Definitions:
    name = manifests.table(path).get("name")
    return Definitions({name: ""} if isinstance(name, str) else {})


def _scripts(manifests: Manifests, path: str) -> Definitions:
    has_server = manifests.snapshot.files.has_file(path.removesuffix("package.json") + "server.js")
    default = {"start": "node server.js"} if has_server else {}
    return Definitions(default | {name: str(body) for name, body in manifests.table(path, "scripts").items()})


def _programs(manifests: Manifests, path: str) -> Definitions:
    """Names that a dependency or the package may install: `@biomejs/biome` brings `biome`."""
    package = manifests.table(path)
    packages = [name for key in package if key.lower().endswith("dependencies") for name in table_at(package, key)]
    packages += [str(package.get("name"))] if "bin" in package else []
    names = [*table_at(package, "bin"), *(name.lstrip("@").replace("/", "-") for name in packages)]
    for part in (part for name in packages for part in name.lstrip("@").split("/") if part != "test"):
        names += [part, re.sub(r"[-.]?(?:cli|js|tools|bin)$", "", part)]
    for body in table_at(package, "scripts").values():
        names += re.findall(r"(?:^|[&|;] *)([\w-]+)", str(body))
    return Definitions(dict.fromkeys(names, ""))
