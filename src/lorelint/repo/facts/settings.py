"""The tools and the style that a file declares."""

import re
from collections.abc import Callable, Iterable, Iterator

from lorelint.repo.facts.fact import Declaration, Fact
from lorelint.structured import table_at

_TEST_RUNNERS = ("vitest", "jest", "mocha", "jasmine")
_CONVENTIONAL_TYPES = "build, chore, ci, docs, feat, fix, perf, refactor, revert, style, test"
_EXTENSIONS = {"py": "python", "js": "javascript", "ts": "javascript", "go": "go", "rs": "rust", "java": "java"}

# For each formatter's key: the subject, and what its values mean where that is not plain.
_Keys = dict[str, tuple[str, dict[str, str]]]
_QUOTES = {"single": "single-quotes", "double": "double-quotes"}
_INDENTS = {"tab": "tabs", "space": "spaces"}
_PRETTIER: _Keys = {
    "printWidth": ("line length", {}),
    "tabWidth": ("indent width", {}),
    "useTabs": ("indentation", {"true": "tabs", "false": "spaces"}),
    "semi": ("semicolons", {"true": "on", "false": "off"}),
    "singleQuote": ("quotes", {"true": "single-quotes", "false": "double-quotes"}),
    "trailingComma": ("trailing commas", {"all": "on", "es5": "on", "none": "off"}),
}
_BIOME: _Keys = {
    "lineWidth": ("line length", {}),
    "indentWidth": ("indent width", {}),
    "indentStyle": ("indentation", _INDENTS),
    "semicolons": ("semicolons", {"always": "on", "asneeded": "off"}),
    "quoteStyle": ("quotes", _QUOTES),
}
_PYTHON: _Keys = {
    "line-length": ("line length", {}),
    "max-line-length": ("line length", {}),
    "indent-width": ("indent width", {}),
    "indent-style": ("indentation", _INDENTS),
    "quote-style": ("quotes", _QUOTES),
}
_RUSTFMT: _Keys = {
    "max_width": ("line length", {}),
    "tab_spaces": ("indent width", {}),
    "hard_tabs": ("indentation", {"true": "tabs", "false": "spaces"}),
}
_EDITORCONFIG: _Keys = {
    "max_line_length": ("line length", {}),
    "indent_size": ("indent width", {}),
    "indent_style": ("indentation", _INDENTS),
}
_PAIR = re.compile(r"""(?<![\w-])([\w-]{4,20})["']? ?[:=] {0,9}["']?(\w{1,12})""")


def _style(file: Declaration, keys: _Keys, language: str) -> Iterator[Fact]:
    """Reads pairs line by line, which serves JSON with comments, YAML, TOML, INI and JavaScript alike."""
    for number, line in enumerate(file.text.split("\n"), 1):
        for key, value in () if line.lstrip().startswith(("#", "//", ";")) else _PAIR.findall(line):
            if key in keys:
                subject, meanings = keys[key]
                if meant := meanings.get(value.lower(), value if value.isdecimal() and not meanings else ""):
                    yield Fact(subject, meant, file.path, number, language)


def _prettier(file: Declaration) -> list[Fact]:
    facts = list(_style(file, _PRETTIER, "javascript"))
    # Prettier's defaults hold unless the file extends another. EditorConfig has no say in these two.
    if facts and not re.search(r"require|import|\.\.\.", file.text):
        defaults = {"semicolons": "on", "quotes": "double-quotes"}
        unset = sorted(defaults.keys() - {fact.subject for fact in facts})
        facts += [Fact(subject, defaults[subject], file.path, 1, "javascript") for subject in unset]
    return facts


def workflow_branches(file: Declaration) -> list[Fact]:
    """Which of the two usual names for the default branch a CI workflow knows."""
    trigger = r"branches:[\s\w/*,.\"'\[-]{0,200}?(?<![\w/-])(%s)(?![\w/-])"
    return [fact for name in ("main", "master") for fact in file.find("default branch", trigger % name)]


def _editorconfig(file: Declaration) -> Iterator[Fact]:
    facts = {fact.line: fact for fact in _style(file, _EDITORCONFIG, "")}
    languages: Iterable[str] = ()
    for number, line in enumerate(file.text.split("\n"), 1):
        if line.startswith("["):
            named = {_EXTENSIONS[word] for word in re.findall(r"\w+", line) if word in _EXTENSIONS}
            languages = [""] if line.strip() == "[*]" else sorted(named)
        elif number in facts:
            yield from (facts[number]._replace(language=language) for language in languages)


def _package_json(file: Declaration) -> Iterator[Fact]:
    table = file.table
    if isinstance(manager := table.get("packageManager"), str):
        yield file.fact("package manager", manager.partition("@")[0], '"packageManager"')
    packages = table_at(table, "dependencies") | table_at(table, "devDependencies")
    scripts = " ".join(map(str, table_at(table, "scripts").values()))
    for runner in _TEST_RUNNERS:
        if runner in packages or re.search(rf"\b{runner}\b", scripts):
            yield file.fact("test runner", runner, runner)
    # These bring Jest along without naming it.
    for carrier in {"react-scripts", "jest-expo", "ts-jest"} & packages.keys():
        yield file.fact("test runner", "jest", carrier)
    for package, formatter in (("prettier", "prettier"), ("@biomejs/biome", "biome")):
        if package in packages:
            yield file.fact("formatter", formatter, f'"{package}"')
    if port := re.search(r"(?:--port[= ]|-p |PORT=)(\d{2,5})\b", str(table_at(table, "scripts").get("dev"))):
        yield file.fact("port", port[1], '"dev"')
    if table_at(table, "prettier"):
        yield from _style(file, _PRETTIER, "javascript")


def _pyproject(file: Declaration) -> Iterator[Fact]:
    yield from _style(file, _PYTHON, "python")
    for manager in {"poetry", "pdm", "uv"} & table_at(file.table, "tool").keys():
        yield file.fact("Python package manager", manager, f"[tool.{manager}")
    yield from _python_coverage(file)


def _python_coverage(file: Declaration) -> list[Fact]:
    return file.find("coverage floor", r"(?:^fail_under ?= ?|--cov-fail-under[= ])(\d{1,3})")


def _js_coverage(file: Declaration) -> list[Fact]:
    gate = r"\b(?:coverageThreshold: ?\{\s{0,99}global|thresholds): ?\{[^{}/]{0,200}?\blines: ?(\d{1,3})\b"
    return file.find("coverage floor", gate)


def _commitlint(file: Declaration) -> list[Fact]:
    if "type-enum" in file.text:
        listed = file.find(
            "commit type", r"""type-enum["']?:[^\]]{0,200}?always["']?,\s{0,99}\[([\s\w"',-]{1,999})\]"""
        )
        return [fact._replace(value=", ".join(re.findall(r"[\w-]+", fact.value))) for fact in listed]
    preset = "@commitlint/config-conventional"
    return [file.fact("commit type", _CONVENTIONAL_TYPES, preset)] if preset in file.text else []


def _presence(subject: str, value: str) -> Callable[[Declaration], list[Fact]]:
    return lambda file: [Fact(subject, value, file.path, 1)]


def _styled(keys: _Keys, language: str, *names: str) -> dict[str, Callable[[Declaration], Iterable[Fact]]]:
    return dict.fromkeys(names, lambda file: _style(file, keys, language))


_PRETTIER_FILES = [
    *(f".prettierrc{end}" for end in ("", ".json", ".yaml", ".yml", ".toml", ".js", ".cjs", ".mjs")),
    *(f"prettier.config.{end}" for end in ("js", "cjs", "mjs", "ts")),
]

READERS: dict[str, Callable[[Declaration], Iterable[Fact]]] = {
    "package.json": _package_json,
    "pyproject.toml": _pyproject,
    "package-lock.json": _presence("package manager", "npm"),
    "pnpm-lock.yaml": _presence("package manager", "pnpm"),
    "yarn.lock": _presence("package manager", "yarn"),
    "bun.lock": _presence("package manager", "bun"),
    "bun.lockb": _presence("package manager", "bun"),
    "uv.lock": _presence("Python package manager", "uv"),
    "poetry.lock": _presence("Python package manager", "poetry"),
    "pdm.lock": _presence("Python package manager", "pdm"),
    "Pipfile.lock": _presence("Python package manager", "pipenv"),
    "pom.xml": _presence("build tool", "maven"),
    "build.gradle": _presence("build tool", "gradle"),
    "build.gradle.kts": _presence("build tool", "gradle"),
    **dict.fromkeys(_PRETTIER_FILES, _prettier),
    **_styled(_BIOME, "javascript", "biome.json", "biome.jsonc"),
    **_styled(_PYTHON, "python", "ruff.toml", ".ruff.toml", ".flake8", "setup.cfg"),
    **_styled(_RUSTFMT, "rust", "rustfmt.toml", ".rustfmt.toml"),
    ".editorconfig": _editorconfig,
    **dict.fromkeys((".coveragerc", "pytest.ini"), _python_coverage),
    **{f"{tool}.config.{end}": _js_coverage for tool in ("vite", "vitest", "jest") for end in ("js", "mjs", "ts")},
    **{f"commitlint.config.{end}": _commitlint for end in ("js", "cjs", "mjs", "ts")},
    **{f".commitlintrc{end}": _commitlint for end in ("", ".json", ".yaml", ".yml", ".js", ".cjs")},
}
