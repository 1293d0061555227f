"""`.mcp.json`, and the scripts that hooks and MCP servers run."""

import re
import shlex
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import dropwhile, groupby
from typing import Any

from lorelint.hosts.claude_code.facts import FACTS
from lorelint.hosts.claude_code.settings_schema import syntax_flaws
from lorelint.hosts.file_tree import FileTree
from lorelint.hosts.flaw import Flaw, Harm
from lorelint.hosts.json_file import JsonFile, Keys
from lorelint.repo.snapshot import is_outside
from lorelint.structured import strings_in, table_at
from lorelint.text.source import Span

_PROJECT = re.compile(
    r"\$CLAUDE_PROJECT_DIR\b|\$\{CLAUDE_PROJECT_DIR(?::-[^{}]*)?\}|\$\(git rev-parse --show-toplevel\)"
)
_HOME = re.compile(r"^(?:~|\$HOME|\$\{HOME\})/")
_ROOT_MARK = "\ue000"
_RUNNER = re.compile(
    r"(?:ba|z|da)?sh|python[\d.]*|py|node|bunx?|deno|ruby|perl|php|pwsh|powershell|tsx|ts-node|"
    r"uv|poetry|pnpm|npx|run|exec|env|source|\.|\w+=.*|--(?:script|quiet|yes|no-project|allow-\w+)|-[uqyBA]|-File"
)
_GUARDS = ("[", "[[", "test", "if", "command", "which", "for", "while", "case")
_SCRIPT = re.compile(r"[^\s$*?{}`<>=%\\-][^$*?{}`<>=%\\]*")
_EXTENSIONS = (".sh", ".bash", ".py", ".js", ".mjs", ".cjs", ".ts", ".rb", ".pl", ".php", ".ps1")


@dataclass(frozen=True)
class Script:
    span: Span
    written: str
    path: str
    owner: str
    """The hook or server that runs it, in words."""
    exists: bool


def mcp_flaws(file: JsonFile) -> Iterator[Flaw]:
    yield from syntax_flaws(file)
    if isinstance(file.data, dict) and "mcpServers" not in file.data and "servers" in file.data:
        effect = "Claude Code starts none of them"
        yield Flaw(file.key("servers"), Harm.LIKELY, "`servers` is not the key", effect, "write `mcpServers`")
    remote = FACTS["mcp"]["remote-types"]
    for name, server in table_at(file.data, "mcpServers").items():
        span, effect = file.key("mcpServers", name), "Claude Code skips the server"
        kind = server.get("type", "stdio") if isinstance(server, dict) else None
        if name in FACTS["mcp"]["reserved-names"]:
            yield Flaw(span, Harm.LIKELY, f"the name `{name}` is reserved", effect, "choose another")
        elif kind == "stdio" and "url" in server and "command" not in server:
            yield Flaw(span, Harm.BREAKS, f"`{name}` has a `url` but no remote `type`", effect, 'add `"type": "http"`')
        elif kind != "stdio" and kind not in remote:
            yield Flaw(span, Harm.LIKELY, f"`{name}` has no known `type`", effect, f"use stdio, {', '.join(remote)}")
        elif not isinstance(server.get(key := "command" if kind == "stdio" else "url"), str):
            yield Flaw(span, Harm.BREAKS, f"`{name}` has no `{key}` string", effect, "add one")


def hook_commands(file: JsonFile) -> Iterator[tuple[str, Keys, dict[str, Any]]]:
    """Each command hook, with its event and its place."""
    for event, groups in table_at(file.data, "hooks").items():
        for index, group in enumerate(groups if isinstance(groups, list) else ()):
            handlers = table_at(group).get("hooks")
            for position, handler in enumerate(handlers if isinstance(handlers, list) else ()):
                if isinstance(table_at(handler).get("command"), str):
                    yield event, ("hooks", event, index, "hooks", position), handler


def scripts_in(tree: FileTree, file: JsonFile, folder: str) -> Iterator[Script]:
    """`folder` is where the host starts when it reads the file."""
    programs = [(f"the {event} hook", keys, one, "args" not in one) for event, keys, one in hook_commands(file)]
    if isinstance((status := table_at(file.data, "statusLine")).get("command"), str):
        programs.append(("the status line", ("statusLine",), status, True))
    for name, server in table_at(file.data, "mcpServers").items():
        if isinstance(table_at(server).get("command"), str) and "cwd" not in server:
            programs.append((f"the MCP server `{name}`", ("mcpServers", name), server, False))
    for owner, keys, program, has_shell in programs:
        words = [_PROJECT.sub(_ROOT_MARK, word) for word in (program["command"], *strings_in(program.get("args")))]
        for script in _in_shell_line(words[0]) if has_shell else filter(None, [_script_of(words)]):
            path = _locate(tree, script, folder, file.document.path)
            if path is not None:
                written = script.removeprefix(_ROOT_MARK + "/")
                exists = tree.exists(path) or tree.exists(script.lstrip(_ROOT_MARK + "/"))
                yield Script(_span(file, keys, written), written, path, owner, exists)


def _in_shell_line(line: str) -> Iterator[str]:
    lexer = shlex.shlex(line[:10_000].replace("\n", " ; "), posix=True, punctuation_chars=";&|()")
    lexer.whitespace_split = True
    try:
        tokens = [] if "<<" in line or re.search(r"\w\\\w", line) else list(lexer)
    except ValueError:
        return
    has_moved = False
    for is_separator, group in groupby(tokens, lambda token: not token.strip(";&|()")):
        words = list(group)
        if words[0] in _GUARDS:
            return
        has_moved |= words[0] in ("cd", "pushd") and words[1:] != [_ROOT_MARK]
        script = None if is_separator else _script_of(words)
        if script and (not has_moved or script.startswith(_ROOT_MARK)):
            yield script


def _script_of(words: list[str]) -> str | None:
    """The file that a command runs: itself, or the first thing handed to an interpreter."""
    rest = list(dropwhile(lambda word: _RUNNER.fullmatch(word.removeprefix("/usr").removeprefix("/bin/")), words))
    if not rest or not _SCRIPT.fullmatch(_HOME.sub("", rest[0])):
        return None
    if len(rest) == len(words):
        return rest[0] if "/" in rest[0] and (" " not in rest[0] or rest[0].endswith(_EXTENSIONS)) else None
    is_package = not {"npx", "bunx", "pnpm"}.isdisjoint(words[-len(rest) - 2 : -len(rest)]) and "/" not in rest[0]
    is_file = rest[0].endswith(_EXTENSIONS) or rest[0].startswith(("./", _ROOT_MARK))
    return rest[0] if is_file and not is_package and not re.match(r"@|\w+:", rest[0]) else None


def _locate(tree: FileTree, script: str, folder: str, settings: str) -> str | None:
    """None where absence proves nothing: on a teammate's machine, or in the user's other projects."""
    is_personal = is_outside(settings) or settings not in tree.snapshot.files
    if _HOME.match(script):
        path = tree.home(_HOME.sub("", script))
    elif is_outside(script):
        path = tree.snapshot.name(script)
    else:
        path = None if is_outside(settings) else tree.join(folder, script.removeprefix(_ROOT_MARK + "/"))
    real = None if path is None or _ROOT_MARK in path else tree.snapshot.real(path)
    return path if real is not None and tree.snapshot.can_see(real) and (is_personal or not is_outside(real)) else None


def _span(file: JsonFile, keys: Keys, written: str) -> Span:
    document, program = file.document, file.value(*keys)
    start = document.text.find(written, document.offset_of(program.line, program.column))
    return document.span(start, start + len(written)) if start >= 0 else file.value(*keys, "command")
