"""The packages and binaries that a cargo command selects. Subcommands may be plug-ins, so they are not judged."""

import posixpath
from collections.abc import Iterator

from lorelint.repo.commands.call import Call, first_of
from lorelint.repo.commands.manifests import Definitions, Lookup, Manifests, unknowable
from lorelint.structured import table_at

PROGRAMS = ("cargo",)

_TARGET_FOLDERS = {"bin": "src/bin", "example": "examples", "test": "tests", "bench": "benches"}
_ABOUT_DEPENDENCIES = ("install", "update", "tree", "add", "remove", "new", "init", "clean", "doc", "binstall")


def look_up(call: Call, manifests: Manifests) -> Iterator[Lookup]:
    options, words = call.split("-p", "--package", *(f"--{kind}" for kind in _TARGET_FOLDERS))
    if words and words[0] not in _ABOUT_DEPENDENCIES:
        crates = manifests.named("Cargo.toml")
        if package := first_of(options, "-p", "--package"):
            yield manifests.look_up(package, "package", _package, crates)
        for name in filter(None, (options.get(f"--{kind}") for kind in _TARGET_FOLDERS)):
            yield manifests.look_up(name, "target", _targets, crates, complete=False)


def _package(manifests: Manifests, path: str) -> Definitions:
    crate = manifests.snapshot.read_table(path)
    if crate is None:
        return unknowable()
    name = table_at(crate, "package").get("name")
    return Definitions({name: path} if isinstance(name, str) else {})


def _targets(manifests: Manifests, path: str) -> Definitions:
    snapshot = manifests.snapshot
    crate = snapshot.read_table(path)
    if crate is None:
        return unknowable()
    names = list(_package(manifests, path).bodies)
    for kind, folder in _TARGET_FOLDERS.items():
        names += [
            name.removesuffix(".rs") for name in snapshot.children(posixpath.join(posixpath.dirname(path), folder))
        ]
        names += (
            [str(table_at(target).get("name")) for target in crate[kind]] if isinstance(crate.get(kind), list) else []
        )
    return Definitions(dict.fromkeys(names, ""))
