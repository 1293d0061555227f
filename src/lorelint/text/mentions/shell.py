"""Shell lines as documentation writes them: with prompts, placeholders and trailing remarks.

shlex would do the quoting, but it keeps no positions and takes `<name>` for a redirection.
"""

import posixpath
import re
from collections.abc import Iterator

from lorelint.text.mentions.mention import Mention, MentionKind, Place
from lorelint.text.mentions.paths import path_in, paths_in_text

_TOKEN = re.compile(
    r"""(?P<comment>(?<!\S)(?:\#|//\s|[←→—–]|-\s|\((?!cd\s)).*)
    |(?P<redirection>\d?(?:>>?|<<?-?(?![\w-][^<>\n]{0,60}>))&?[ \t]*\S*)
    |(?P<word>(?:"[^"]{0,2000}"|'[^'\n]{0,2000}'|<[^<>\n]{1,60}>|\$\([^()\n]{0,200}\)|\\\S|[^\s;&|()<>\\])+)
    |\\\n
    |(?P<separator>&&|\|\||[;&|()\n])""",
    re.VERBOSE,
)
_HERE_DOCUMENT = re.compile(r"<<-?\s*['\"]?(\w+)")
_NOT_THE_PROGRAM = re.compile(r"[$%!]|sudo|time|env|then|do|if|\w+=.*", re.DOTALL)
_GLUED_SENTENCE = re.compile(r"(?<=[A-Za-z0-9])[^\x00-\x7f]+\Z")
_CREATES_ITS_ARGUMENTS = frozenset(("mkdir", "touch", "tee", "rm", "echo", "printf"))

Word = tuple[int, str]


def read_shell(text: str, start: int, place: Place) -> Iterator[Mention]:
    """The commands and paths in one or more lines of shell."""
    folder, sure = "", False
    words: list[Word] = []
    position, here_end = 0, ""
    text += "\n"
    while token := _TOKEN.search(text, position):
        position = token.end()
        if token["word"]:
            if words or not _NOT_THE_PROGRAM.fullmatch(token[0]):
                words.append((token.start(), _GLUED_SENTENCE.sub("", token[0])))
        elif token["comment"]:
            yield from paths_in_text(token[0], start + token.start(), Place.SAMPLE)
        elif token["redirection"]:
            here_end = here[1] if (here := _HERE_DOCUMENT.match(token[0])) else here_end
        elif token["separator"]:
            for mention in _read_command(text, words, place):
                yield mention._replace(start=start + mention.start, folder=folder, folder_is_sure=sure)
            if len(words) > 1 and words[0][1] in ("cd", "pushd"):
                step = _unquoted(words[1][1])
                folder, sure = posixpath.normpath(posixpath.join(folder if sure or ".." in step else "", step)), True
            words = []
            sure = sure and token[0] not in "\n)"
            if here_end and token[0] == "\n":
                end = re.compile(rf"^[ \t]*{here_end}\b", re.MULTILINE).search(text, position)
                position, here_end = end.end() if end else len(text), ""


def _read_command(text: str, words: list[Word], place: Place) -> Iterator[Mention]:
    if not words or words[0][1] in _CREATES_ITS_ARGUMENTS:
        return
    program, *arguments = (_unquoted(word) for _, word in words)
    if arguments:
        first, end = words[0][0], words[-1][0] + len(words[-1][1])
        yield Mention(MentionKind.COMMAND, place, first, text[first:end], program, tuple(arguments))
    for index, (position, word) in enumerate(words):
        is_destination = words[index - 1][1] in ("-o", "--output", "--out") or (
            program in ("cp", "mv", "ln") and index == len(words) - 1
        )
        value = _unquoted(word.partition("=")[2] if word.startswith("-") else word).removesuffix("/...")
        if value in word and not is_destination and ("/" in value or "." in value):
            yield from filter(None, [path_in(value, position + word.rfind(value), Place.SHELL)])


def _unquoted(word: str) -> str:
    return word.replace('"', "").replace("'", "")
