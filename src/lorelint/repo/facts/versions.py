"""The versions of runtimes and packages that a file asks for."""

import re
from collections.abc import Callable, Iterator

from lorelint.repo.facts.fact import Declaration, Fact
from lorelint.structured import table_at

_GRADLE_JAVA = (
    r"(?:JavaLanguageVersion\.of\(|jvmToolchain\(|sourceCompatibility ?= ?(?:JavaVersion\.VERSION_|['\"])?)"
    r"(?:1[._])?(\d+)"
)
_MAVEN_JAVA = r"<(?:java\.version|maven\.compiler\.(?:release|source))>(?:1\.)?(\d+)<"


def _package_json(file: Declaration, package: str) -> Iterator[Fact]:
    manager, _, version = str(file.table.get("packageManager")).partition("@")
    if manager == package:
        yield file.fact(package, version.partition("+")[0], '"packageManager"')
    for section in ("engines", "volta", "dependencies", "devDependencies", "require"):
        if isinstance(wanted := table_at(file.table, section).get(package), str):
            yield file.fact(package, wanted, f'"{package}"', is_minimum=section == "engines" or package == "php")


def _python_requirements(file: Declaration, package: str) -> Iterator[Fact]:
    if package == "python":
        yield from file.find(
            package, r"""^[ \t]{0,9}(?:requires-python|python_requires|python) ?= ?["']?([^"'\n]+)""", True
        )
    else:
        name = re.escape(package)
        yield from file.find(package, rf"""(?:^|["']){name}(?:\[[\w, -]{{0,99}}\])? ?((?:[<>~]=?|==)[^"';#\n]+)""")
        yield from file.find(package, rf"""^{name} ?= ?(?:{{ ?version ?= ?)?["']([^"'\n]+)""")


def _gradle(file: Declaration, package: str) -> list[Fact]:
    if package == "java":
        return file.find(package, _GRADLE_JAVA)
    name = re.escape(package) + ("|jvm" if package.endswith(".jvm") else "")
    return file.find(package, rf"""["'](?:{name})["']\)? version ["']([\d.]+)""")


def _maven(file: Declaration, package: str) -> list[Fact]:
    if package == "java":
        return file.find(package, _MAVEN_JAVA)
    parent = (
        rf"<parent>\s{{0,99}}<groupId>{re.escape(package)}</groupId>\s{{0,99}}<artifactId>[\w-]{{1,99}}</artifactId>"
    )
    return file.find(package, parent + r"\s{0,99}<version>([\d.]+)")


def _tool_list(file: Declaration, package: str) -> list[Fact]:
    return file.find(package, rf"""^{re.escape(package)}(?: {{1,9}}| ?= ?["'])(?:[a-z]{{1,20}}-)?(\d[\d.]*)""")


def _gemfile(file: Declaration, package: str) -> list[Fact]:
    return file.find(package, rf"""^(?:gem ["']{re.escape(package)}["'],|{re.escape(package)}) ["']([^"'\n]+)""")


def _only(name: str, pattern: str, is_minimum: bool = False) -> Callable[[Declaration, str], list[Fact]]:
    return lambda file, package: file.find(package, pattern, is_minimum) if package == name else []


def _at_least(name: str, pattern: str) -> Callable[[Declaration, str], list[Fact]]:
    read = _only(name, pattern, is_minimum=True)
    return lambda file, package: [fact._replace(value=f">={fact.value}") for fact in read(file, package)]


_PIN = r"\A(?:v|[a-z]{1,20}-)?(\d[\d.]*)"

READERS: dict[str, Callable[[Declaration, str], Iterator[Fact] | list[Fact]]] = {
    "package.json": _package_json,
    "composer.json": _package_json,
    "pyproject.toml": _python_requirements,
    "setup.cfg": _python_requirements,
    "setup.py": _python_requirements,
    "requirements.txt": _python_requirements,
    "build.gradle": _gradle,
    "build.gradle.kts": _gradle,
    "pom.xml": _maven,
    "Gemfile": _gemfile,
    "go.mod": _at_least("go", r"^go (\d[\d.]*)"),
    "Cargo.toml": _at_least("rust", r'^rust-version ?= ?"([\d.]+)'),
    "rust-toolchain.toml": _only("rust", r'^channel ?= ?"([\d.]+)'),
    ".nvmrc": _only("node", _PIN),
    ".node-version": _only("node", _PIN),
    ".python-version": _only("python", _PIN),
    ".ruby-version": _only("ruby", _PIN),
    ".java-version": _only("java", _PIN),
    ".tool-versions": _tool_list,
    "mise.toml": _tool_list,
    ".mise.toml": _tool_list,
}
