"""The packages and binaries that a cargo command selects. Subcommands may be plug-ins, so they are not judged."""

import posixpath
import re
from collections.abc import Iterator

from lorelint.repo.commands.call import Call
from lorelint.repo.commands.manifests import Definitions, Lookup, Manifests
from lorelint.structured import table_at
from lorelint.text.regex import regex

PROGRAMS = ("cargo",)

_FILES = ("Cargo.toml",)
_TARGET_FOLDERS = {"bin": "src/bin", "example": "examples", "test": "tests", "bench": "benches"}
_OPTIONS = "-p|--package= --bin= --example= --test= --bench= -r|--release -q|--quiet -v|--verbose --locked --offline"
# Any other may be a plug-in or an alias, with its own meaning for `-p`.
_SUBCOMMANDS = regex(r"[bcrt]|build|check|run|test|bench|clippy|fmt|fix|rustc|publish|package|nextest|llvm-cov")


def look_up(call: Call, manifests: Manifests) -> Iterator[Lookup]:
    options, words = call.parse(_OPTIONS)
    subcommand, *rest = [word for word in words if not word.startswith("+")] or [""]
    # After a word, `run` hands every option to the program.
    if not _SUBCOMMANDS.fullmatch(subcommand) or (rest and subcommand in ("run", "r")):
        return
    for name in (re.sub(r"[@:]\d.*", "", package) for package in options["-p"] if "/" not in package):
        lookup = manifests.look_up(name, "package", _package, _FILES)
        if lookup.found or not manifests.defining(name, _dependencies, (*_FILES, "Cargo.lock")):
            yield lookup
    for name in (name for kind in _TARGET_FOLDERS for name in options[f"--{kind}"]):
        yield manifests.look_up(name, "target", _targets, _FILES)._replace(complete=False)


def _dependencies(manifests: Manifests, path: str) -> Definitions:
    if path.endswith(".lock"):
        names = re.findall(r'name = "(.+)"\nversion = .*\nsource', manifests.snapshot.read_text(path) or "")
        return Definitions(dict.fromkeys(names, ""))
    crate = manifests.table(path)
    owners = map(table_at, (crate, crate.get("workspace"), *table_at(crate, "target").values()))
    tables = (table_at(table) for owner in owners for key, table in owner.items() if key.endswith("dependencies"))
    return Definitions({str(table_at(table, name).get("package", name)): "" for table in tables for name in table})


def _package(manifests: Manifests, path: str) -> Definitions:
    name = manifests.table(path, "package").get("name")
    return Definitions({name: path} if isinstance(name, str) else {})


def _targets(manifests: Manifests, path: str) -> Definitions:
    crate, names = manifests.table(path), list(_package(manifests, path).bodies)
    for kind, folder in _TARGET_FOLDERS.items():
        sources = manifests.snapshot.children(posixpath.join(posixpath.dirname(path), folder))
        names += (name.removesuffix(".rs") for name in sources)
        if isinstance(crate.get(kind), list):
            names += (str(table_at(target).get("name")) for target in crate[kind])
    return Definitions(dict.fromkeys(names, ""))
