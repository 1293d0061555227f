"""The script files that a hook's or a server's command runs."""

import re
from collections.abc import Iterator
from itertools import dropwhile

from lorelint.text.regex import regex
from lorelint.text.shell import shell_commands

ROOT = "\ue000"
"""Stands for the project's folder, however the command spells it."""
HOME = regex(r"^(?:~|\$HOME|\$\{HOME\})/")

_PROJECT = regex(r"\$CLAUDE_PROJECT_DIR\b|\$\{CLAUDE_PROJECT_DIR(?::-[^{}]*)?\}|\$\(git rev-parse --show-toplevel\)")
_RUNNER = regex(
    r"(?:ba|z|da)?sh|python[\d.]*|py|node|bunx?|deno|ruby|perl|php|pwsh|powershell|tsx|ts-node|"
    r"uv|poetry|pnpm|npx|run|exec|env|source|\.|\w+=.*|--(?:script|quiet|yes|no-project|allow-\w+)|-[uqyBA]|-File"
)
_GUARDS = frozenset(("[", "[[", "test", "if", "command", "which", "for", "while", "case"))
_SCRIPT = regex(r"[^\s$*?{}`<>=%\\-][^$*?{}`<>=%\\]*")
_EXTENSIONS = (".sh", ".bash", ".py", ".js", ".mjs", ".cjs", ".ts", ".rb", ".pl", ".php", ".ps1")


def scripts_run_by(command: str, arguments: list[str] | None) -> Iterator[str]:
    """With `arguments`, the host starts no shell."""
    line, *words = (_PROJECT.sub(ROOT, word) for word in (command, *(arguments or ())))
    if arguments is not None:
        yield from filter(None, [_script_of([line, *words])])
    # A program that is written inline names no script of its own.
    elif len(line) < 2000 and line.count("'") == len(re.findall(r"'[^'\n]*'", line)) * 2:
        for call in shell_commands(line):
            if not _GUARDS.isdisjoint(word.text for word in (*call.prefix, call.words[0])):
                return
            if (script := _script_of(call.argv)) and (call.folder in ("", ROOT) or script.startswith(ROOT)):
                yield script


def _script_of(words: list[str]) -> str | None:
    """The file that a command runs: itself, or the first thing handed to an interpreter."""
    rest = list(dropwhile(lambda word: _RUNNER.fullmatch(word.removeprefix("/usr").removeprefix("/bin/")), words))
    if not rest or not _SCRIPT.fullmatch(HOME.sub("", rest[0])):
        return None
    if len(rest) == len(words):
        return rest[0] if "/" in rest[0] and (" " not in rest[0] or rest[0].endswith(_EXTENSIONS)) else None
    is_package = not {"npx", "bunx", "pnpm"}.isdisjoint(words[-len(rest) - 2 : -len(rest)]) and "/" not in rest[0]
    is_file = rest[0].endswith(_EXTENSIONS) or rest[0].startswith(("./", ROOT))
    return rest[0] if is_file and not is_package and not re.match(r"@|\w+:", rest[0]) else None
