"""What Claude Code refuses in a settings file."""

import re
from collections.abc import Callable, Iterator
from typing import Any

from lorelint.hosts.claude_code.facts import FACTS, names
from lorelint.hosts.flaw import Flaw, Harm
from lorelint.hosts.json_file import JsonFile, Keys
from lorelint.structured import table_at
from lorelint.text.source import Span

IGNORES_FILE = "Claude Code ignores the whole file"

_TYPES: dict[str, Callable[[Any], bool]] = {
    "boolean": lambda value: isinstance(value, bool),
    "string": lambda value: isinstance(value, str),
    "object": lambda value: isinstance(value, dict),
    "list": lambda value: isinstance(value, list),
    "list of strings": lambda value: isinstance(value, list) and all(isinstance(item, str) for item in value),
    "positive whole number": lambda value: type(value) in (int, float) and value > 0 and value % 1 == 0,
}
_HOOK_SHAPE = 'write `"Event": [{"matcher": "...", "hooks": [{"type": "command", "command": "..."}]}]`'


def syntax_flaws(file: JsonFile) -> Iterator[Flaw]:
    if file.error:
        span, cause = file.error
        yield Flaw(span, Harm.VOIDS, cause, IGNORES_FILE, "remove it" if "allows no" in cause else "mend the syntax")
    elif not isinstance(file.data, dict):
        yield Flaw(file.value(), Harm.VOIDS, "this is not a JSON object", IGNORES_FILE, "put it in `{ }`")


def settings_flaws(file: JsonFile) -> Iterator[Flaw]:
    yield from syntax_flaws(file)
    if isinstance(file.data, dict):
        yield from _type_flaws(file)
        yield from _Hooks(file).flaws()
        yield from _memory_flaws(file)


def closest(word: str, known: frozenset[str]) -> str | None:
    """The known name of which `word` is plainly a misspelling."""
    from difflib import get_close_matches

    squashed = {re.sub("[-_]", "", name.lower()): name for name in sorted(known)}
    close = get_close_matches(re.sub("[-_]", "", word.lower()[:100]), squashed, 1, 0.85)
    return squashed[close[0]] if close else None


def _type_flaws(file: JsonFile) -> Iterator[Flaw]:
    for name, wanted in FACTS["settings"]["types"].items():
        *parents, key = name.split(".")
        table = table_at(file.data, *parents)
        if key in table and not _TYPES[wanted](table[key]):
            remedy = f"make it {'an' if wanted == 'object' else 'a'} {wanted}"
            yield Flaw(file.value(*parents, key), Harm.VOIDS, f"`{name}` has the wrong type", IGNORES_FILE, remedy)
    modes = FACTS["settings"]["permission-modes"]
    if (mode := table_at(file.data, "permissions").get("defaultMode", modes[0])) not in modes:
        span = file.value("permissions", "defaultMode")
        yield Flaw(span, Harm.VOIDS, f"`{mode}` is no permission mode", IGNORES_FILE, f"use one of {', '.join(modes)}")
    if (status := table_at(file.data, "statusLine")) and status.get("type") != "command":
        cause = '`statusLine` lacks `"type": "command"`'
        yield Flaw(file.key("statusLine"), Harm.VOIDS, cause, IGNORES_FILE, "add it")


def _memory_flaws(file: JsonFile) -> Iterator[Flaw]:
    folder = file.data.get("autoMemoryDirectory")
    if isinstance(folder, str) and not re.match(r"~/.|/|[A-Za-z]:[/\\]", folder):
        cause, effect = f"`{folder}` is not an absolute path", "Claude Code uses its default memory folder"
        yield Flaw(file.value("autoMemoryDirectory"), Harm.BREAKS, cause, effect, "start it with `/` or `~/`")
    excludes = file.data.get("claudeMdExcludes")
    for index, pattern in enumerate(excludes if _TYPES["list of strings"](excludes) else ()):
        if not re.match(r"\*\*|[/{!@]|[A-Za-z]:", pattern):
            cause = f"`{pattern}` is matched against absolute paths"
            span = file.value("claudeMdExcludes", index)
            yield Flaw(span, Harm.BREAKS, cause, "it excludes nothing", "start it with `**/`")


class _Hooks:
    def __init__(self, file: JsonFile) -> None:
        self._file = file

    def flaws(self) -> Iterator[Flaw]:
        file, events = self._file, names("hooks", "events")
        for event in sorted(events & file.data.keys()):
            yield self._malformed(file.key(event), event, f"`{event}` stands outside `hooks`", "move it there")
        if not isinstance(file.data.get("hooks", {}), dict):
            yield self._malformed(file.value("hooks"), "", "`hooks` is not an object")
        for event, groups in table_at(file.data, "hooks").items():
            if event not in events:
                yield from self._unknown_event(event, groups)
            elif not isinstance(groups, list):
                yield self._malformed(file.value("hooks", event), event, f"`{event}` is not a list")
            else:
                for index, group in enumerate(groups):
                    yield from self._group(("hooks", event, index), event, group)

    def _unknown_event(self, event: str, groups: object) -> Iterator[Flaw]:
        if groups and isinstance(groups, list | dict):
            meant = closest(event, names("hooks", "events"))
            cause = f"`{event}` is no hook event of Claude Code {FACTS['version']}"
            harm, remedy = (Harm.LIKELY, f"write `{meant}`") if meant else (Harm.SLIGHT, "use an event that it has")
            yield Flaw(self._file.key("hooks", event), harm, cause, "these hooks never run", remedy)

    def _group(self, keys: Keys, event: str, group: Any) -> Iterator[Flaw]:
        if not isinstance(group, dict) or not isinstance(group.get("hooks"), list):
            yield self._malformed(self._file.value(*keys), event, f"this `{event}` entry has no `hooks` list")
            return
        matcher = group.get("matcher", "")
        if not isinstance(matcher, str):
            span = self._file.value(*keys, "matcher")
            yield self._malformed(span, event, "`matcher` is not a string", 'write it like `"Edit|Write"`')
        elif matcher not in ("", "*", ".*") and event in names("hooks", "ignore-matcher"):
            span = self._file.value(*keys, "matcher")
            yield Flaw(span, Harm.SLIGHT, f"`{event}` takes no matcher", "the hook runs every time", "remove it")
        for index, handler in enumerate(group["hooks"]):
            yield from self._handler((*keys, "hooks", index), event, handler)

    def _handler(self, keys: Keys, event: str, handler: Any) -> Iterator[Flaw]:
        file, required = self._file, FACTS["hooks"]["required"]
        kind = handler.get("type") if isinstance(handler, dict) else None
        if not isinstance(kind, str) or kind not in required:
            remedy = f"set `type` to one of {', '.join(required)}"
            yield self._malformed(file.value(*keys), event, "this hook has no known `type`", remedy)
            return
        for key in required[kind]:
            if not isinstance(handler.get(key), str):
                yield self._malformed(file.value(*keys), event, f"this hook has no `{key}` string", "add one")
        timeout = handler.get("timeout", 1)
        if type(timeout) not in (int, float) or timeout <= 0:
            span = file.value(*keys, "timeout")
            yield self._malformed(span, event, "`timeout` is not a positive number", "give it in seconds")
        elif timeout >= 3000 and timeout % 1000 == 0:
            span, effect = file.value(*keys, "timeout"), f"a hung hook is given {timeout // 60} minutes"
            yield Flaw(span, Harm.SLIGHT, "`timeout` is in seconds", effect, f"write {timeout // 1000}")
        if "if" in handler and event not in names("hooks", "take-if"):
            yield Flaw(
                file.key(*keys, "if"), Harm.LIKELY, f"`{event}` takes no `if`", "the hook never runs", "remove it"
            )
        refuses_prompt = kind in ("prompt", "agent") and event not in names("hooks", "take-prompts")
        if refuses_prompt or (kind == "http" and event in names("hooks", "refuse-http")):
            span, cause = file.value(*keys, "type"), f"`{event}` takes no `{kind}` hook"
            yield Flaw(span, Harm.LIKELY, cause, "the hook never runs", "use a `command` hook")

    @staticmethod
    def _malformed(span: Span, event: str, cause: str, remedy: str = _HOOK_SHAPE) -> Flaw:
        if event in names("hooks", "guards"):
            return Flaw(span, Harm.VOIDS, cause, IGNORES_FILE, remedy)
        return Flaw(span, Harm.BREAKS, cause, "Claude Code drops the hook", remedy)
