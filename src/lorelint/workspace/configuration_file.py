"""Reads and checks the configuration file."""

import tomllib
from collections.abc import Mapping
from typing import Any

from lorelint.analysis.model import Selection
from lorelint.engine.configuration import Configuration
from lorelint.engine.finding import Severity
from lorelint.engine.rule import Rule
from lorelint.errors import LorelintError
from lorelint.hosts.loading import HOST_NAMES
from lorelint.limits import OverLimitError
from lorelint.names import require_known
from lorelint.repo.globs import check_pattern_cost
from lorelint.repo.snapshot import Snapshot

OWN_FILES = ("lorelint.toml", ".lorelint.toml")
FILE_NAMES = (*OWN_FILES, "pyproject.toml")
_KEYS = ("select", "ignore", "include", "exclude", "hosts", "memory-dirs", "history", "per-file-ignores", "rules")
_SEVERITIES = {str(severity): severity for severity in Severity}
_TYPE_NAMES = {bool: "true or false", int: "a whole number", float: "a number", str: "a string", dict: "a table"}


def find_configuration(snapshot: Snapshot, rules: Mapping[str, Rule]) -> Configuration:
    """The settings of the first configuration file at the project's root, or the defaults."""
    for name in OWN_FILES:
        if snapshot.entry(name):
            if (data := snapshot.read(name)) is None:
                raise LorelintError(f"cannot read {name}: it is no readable file, or links out of the project")
            return parse_configuration(name, data, rules)
    for name in snapshot.children(""):
        if name.lower() in OWN_FILES:
            raise LorelintError(f"{name} is not read under that name; rename it to {name.lower()}")
    # Another tool's broken pyproject.toml is no reason to stop.
    data = snapshot.read("pyproject.toml") or b""
    if b"lorelint" not in data.replace(b"\0", b""):
        return Configuration()
    return parse_configuration("pyproject.toml", data, rules)


def parse_configuration(name: str, data: bytes, rules: Mapping[str, Rule]) -> Configuration:
    try:
        table = tomllib.loads(data.decode("utf-8-sig"))
        tools = table.get("tool")
        if isinstance(tools, dict) and "lorelint" in tools:
            return _configuration(_value(tools, "lorelint", {}), rules)
        return Configuration() if name.endswith("pyproject.toml") else _configuration(table, rules)
    except UnicodeDecodeError:
        raise LorelintError(f"{name}: the file is not UTF-8; save it as UTF-8") from None
    except RecursionError:
        raise LorelintError(f"{name}: the file is nested too deeply") from None
    except (ValueError, LorelintError, OverLimitError) as error:
        raise LorelintError(f"{name}: {error}") from None


def _configuration(table: dict[str, Any], rules: Mapping[str, Rule]) -> Configuration:
    require_known(table, _KEYS, "key")
    selection = Selection(*(_value(table, key, ()) for key in ("hosts", "include", "exclude", "memory-dirs")))
    require_known(selection.hosts, HOST_NAMES, "host", "`hosts`")
    select, ignore = _value(table, "select", ()), _value(table, "ignore", ())
    require_known(select, rules, "rule", "`select`")
    require_known(ignore, rules, "rule", "`ignore`")
    per_file = _value(table, "per-file-ignores", {})
    for pattern in per_file:
        require_known(_value(per_file, pattern, ()), rules, "rule", "`per-file-ignores`")
    for pattern in (*selection.include, *selection.exclude, *per_file):
        check_pattern_cost(pattern)
    severities, options = _rule_settings(_value(table, "rules", {}), rules)
    return Configuration(selection, select, ignore, per_file, severities, options, _value(table, "history", True))


def _rule_settings(tables: dict[str, Any], rules: Mapping[str, Rule]) -> tuple[dict[str, Severity], dict[str, Any]]:
    require_known(tables, rules, "rule", "`rules`")
    severities, options = {}, {}
    for name in tables:
        given, defaults = _value(tables, name, {}), rules[name].options
        require_known(given, ["severity", *defaults], "option", f"`rules.{name}`")
        if "severity" in given:
            severity = str(given.pop("severity"))
            require_known([severity], _SEVERITIES, "severity", f"`rules.{name}`")
            severities[name] = _SEVERITIES[severity]
        options[name] = {key: _value(given, key, defaults[key]) for key in given}
    return severities, options


def _value(table: dict[str, Any], key: str, default: object) -> Any:
    """A value must have the type of its default; any type if that is None."""
    value, wanted = table.get(key, default), type(default)
    if isinstance(default, tuple | list | set | frozenset):
        if not isinstance(value, list | tuple) or not all(isinstance(item, str) for item in value):
            raise LorelintError(f'`{key}` must be a list of strings, such as ["a", "b"]')
        return type(default)(value)
    if wanted in _TYPE_NAMES and type(value) is not wanted and (wanted, type(value)) != (float, int):
        raise LorelintError(f"`{key}` must be {_TYPE_NAMES[wanted]}")
    return value
