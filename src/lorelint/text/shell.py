"""Shell lines as documentation writes them: with prompts, output, placeholders and trailing remarks.

shlex would do the quoting, but it keeps no positions and takes `<name>` for a redirection.
"""

import posixpath
import re
from collections.abc import Iterator
from itertools import takewhile
from typing import NamedTuple

from lorelint.text.regex import regex

SHELL_LANGUAGES = frozenset(
    ("sh", "bash", "zsh", "fish", "shell", "shellscript", "console", "terminal", "shell-session", "sh-session")
) | {"powershell", "pwsh", "ps1", "cmd", "bat", "batch"}
"""The languages of the fenced blocks that hold shell lines."""

_PROMPT = regex(r"^[ \t]*+(?:\([\w.-]+\) )?(?:(?:[\w.-]+@\S+)?[$%❯]|(?:PS|(?:PS )?[A-Z]:\\[^>\n]*)>) ", re.MULTILINE)
_TOKEN = regex(
    r"""(?P<comment>(?<!\S)(?:\#|//\s|[←→—–]|-\s|\((?!cd\s)).*)
    |(?:\\|(?<=\ )[`^])[ \t]*\n
    |(?P<redirection>\d?(?:>>?|<<?-?(?![\w-][^<>\n]{0,60}>))&?[ \t]*[^\s;&|)]*)
    |(?P<word>(?:"(?:[^"\\]|\\[\s\S]){0,2000}"|'[^'\n]{0,2000}'
        |<[^<>\n]{1,60}>|\$\([^()\n]{0,200}\)|\\\ ?(?=\S)|[^\s;&|()<>\\])+)
    |(?P<separator>&&\n?|\|\|?|[;&()\n])""",
    re.VERBOSE,
)
_QUOTED = regex(r""""((?:[^"\\]|\\.)*+)"|'([^']*)'|\\( )""")
_HERE_DOCUMENT = regex(r"<<-?\s*['\"]?(\w+)")
_PREFIX = regex(r"[$!{]|sudo|time|env|exec|if|then|else|while|do|\w+=.*", re.DOTALL)


class Word(NamedTuple):
    start: int
    written: str

    @property
    def text(self) -> str:
        """What the program receives: no quotes."""
        return _QUOTED.sub(lambda quoted: quoted[quoted.lastindex or 0], self.written)

    @property
    def end(self) -> int:
        return self.start + len(self.written)


class Command(NamedTuple):
    words: list[Word]
    """The program and its arguments, without redirections. Never empty."""
    prefix: list[Word]
    """What stands before the program: assignments, `sudo`, `env`, `if`."""
    folder: str
    """Where the `cd` before it leads."""
    folder_is_sure: bool
    """That `cd` is on the same line. One further up may belong to another example."""

    @property
    def argv(self) -> list[str]:
        return [word.text for word in self.words]


class Line(NamedTuple):
    """A line with its continuations."""

    commands: list[Command]
    comment: Word | None
    """With the mark that opens it: `#`, an arrow, a dash or a bracket."""


def shell_lines(text: str) -> Iterator[Line]:
    """Offsets count from the start of `text`. Here-documents and a transcript's output are left out."""
    folder = ""
    for tokens in _tokens_by_line(text):
        commands, words, comment, is_sure = [], [], None, False
        for token in tokens:
            if token["word"]:
                words.append(Word(token.start(), token[0]))
            elif token["comment"]:
                comment = Word(token.start(), token[0])
            elif token["separator"]:
                prefix = list(takewhile(lambda word: _PREFIX.fullmatch(word.written), words))
                if words := words[len(prefix) :]:
                    commands.append(Command(words, prefix, folder, is_sure))
                if len(words) > 1 and words[0].text in ("cd", "pushd"):
                    base = folder if is_sure or ".." in words[1].text else ""
                    folder, is_sure = posixpath.normpath(posixpath.join(base, words[1].text)), True
                words, is_sure = [], is_sure and token[0] != ")"
        yield Line(commands, comment)


def shell_commands(text: str) -> list[Command]:
    return [command for line in shell_lines(text) for command in line.commands]


def _tokens_by_line(text: str) -> Iterator[list[re.Match[str]]]:
    position, length, is_output = 0, len(text), False
    text += "\n\n"  # The first may be taken by a continuation.
    while position < length:
        if prompt := _PROMPT.match(text, position):
            position, is_output = prompt.end(), True
        elif is_output and not text.startswith(("#", "\n"), position):
            position = text.index("\n", position) + 1
            continue
        tokens, here_end = [], ""
        for token in _TOKEN.finditer(text, position):
            tokens.append(token)
            if here := _HERE_DOCUMENT.match(token[0]):
                here_end = here[1]
            if token[0] == "\n":
                break
        yield tokens
        position = tokens[-1].end()
        if here_end:
            end = re.compile(rf"^[ \t]*{here_end}\b.*\n", re.MULTILINE).search(text, position)
            position = end.end() if end else length
