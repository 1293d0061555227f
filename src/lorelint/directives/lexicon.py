"""Turns text in any language into words tagged with what they mean.

Phrases are looked up, never matched as patterns, so the size of the vocabulary costs no time.
A syllable or an ideograph is a token of its own, which makes spacing in Korean irrelevant.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import cache
from typing import NamedTuple

from lorelint.directives.catalogue import catalogue
from lorelint.text.vocabulary import names_in, patterns

_CONTENT_TABLES = ("number", "verb", "concept", "facet")
_TABLES = (*_CONTENT_TABLES, "grammar", "opens", "closes")
_TOKEN = re.compile(
    r"""(\0+)
    |((?<![\w./-])(?:[\w.*@-]++/)++(?:[\w*-]*+(?:\.[A-Za-z]\w*+)++|\*++|(?![\w.]*\w))|(?<![\w.*])\*?\.[a-z]{2,}+\b)
    |(\d++(?:\.\d++)*+)
    |(?:--)?[A-Za-z]++(?:(?!-(?:space|only|style|based))[-.'_][A-Za-z]++|\d++[A-Za-z]++)*+|[<>]=|-[->]|(?<=\ )-(?=\ )|[^\s*_#-]""",
    re.VERBOSE | re.ASCII,
)
_PLAIN_FORMS = str.maketrans("’（）：；，、＋％“”「」–—～\u00a0\u3000\ufe0f", '\'():;,,+%""""——~   ')
_INNERMOST_GROUP = re.compile(r"\(([^()]*)\)(\??)")
_EDGE = r"\b"

NAME = frozenset({"name", "content"})
_NUMBER = frozenset({"number", "content"})
_UNKNOWN = frozenset({"unknown", "content"})


class Word(NamedTuple):
    """`key` is the same for synonyms and translations. Only a word tagged `content` says what a sentence is about."""

    start: int
    end: int
    key: str
    tags: frozenset[str]


class _Sense(NamedTuple):
    key: str
    tags: frozenset[str]


def _spellings(pattern: str) -> list[str]:
    """All that a pattern made of `|`, `(...)` and `(...)?` matches."""
    spellings = []
    for choice in re.findall(r"(?:\([^()]*\)|[^|])+", pattern.replace(r"\)", "\1")):
        forms = [""]
        pieces = _INNERMOST_GROUP.split(choice)
        for text, group, optional in zip(pieces[::3], [*pieces[1::3], ""], [*pieces[2::3], ""], strict=True):
            forms = [form + text + end for form in forms for end in group.split("|") + [""] * len(optional)]
        spellings += forms
    return [spelling.replace("\1", ")") for spelling in spellings]


def _squeezed(text: str) -> str:
    return text.lower().replace("-", "").replace("_", "").replace(" ", "") or text


def _entries() -> Iterator[tuple[str, str, list[str]]]:
    for table in _TABLES:
        yield from ((table, name, patterns(table, name)) for name in names_in(table))
        yield from ((table, name, listed) for name, listed in catalogue().words.get(table, {}).items())
    yield from (("product", subject, [product.spelled]) for subject, product in catalogue().products.items())


class Lexicon:
    def __init__(self) -> None:
        # A phrase has senses for each pair of (must start a word, must end a word).
        self._phrases: dict[str, list[tuple[bool, bool, str, str]]] = defaultdict(list)
        self._beginnings: set[str] = set()
        self._senses: dict[tuple[str, bool, bool], _Sense | None] = {}
        self.spellings: dict[str, list[str]] = defaultdict(list)
        for table, name, listed in _entries():
            for spelling in _spellings("|".join(listed)):
                plain = spelling.replace(_EDGE, "")
                self.spellings[name if table not in ("opens", "closes") else f"{table}.{name}"].append(plain)
                self._phrases[_squeezed(plain)].append((spelling[:2] == _EDGE, spelling[-2:] == _EDGE, table, name))
                self._note_beginnings(plain)

    def _note_beginnings(self, spelling: str) -> None:
        if not spelling.isascii() or spelling[-1] == ":":
            squeezed = _squeezed(spelling)
            self._beginnings.update(squeezed[:end] for end in range(1, len(squeezed)))
        elif not spelling.isalpha():
            pieces = spelling.replace("-", " ").split()
            self._beginnings.update("".join(pieces[:count]) for count in range(1, len(pieces)))

    def _sense(self, phrase: str, starts: bool, ends: bool) -> _Sense | None:
        if (phrase, starts, ends) not in self._senses:
            found = [(t, name) for first, last, t, name in self._phrases[phrase] if first <= starts and last <= ends]
            content = [name for table, name in found if table in _CONTENT_TABLES]
            tags = {f"{table}.{name}" if table in ("opens", "closes") else name for table, name in found}
            tags |= {table for table, _ in found} | ({"content"} if content else set())
            if not content and "product" in tags and "filler" not in tags:
                tags.add("content")
            sense = _Sense(content[-1] if content else phrase, frozenset(tags))
            self._senses[phrase, starts, ends] = sense if found else None
        return self._senses[phrase, starts, ends]

    def read(self, text: str, base: int = 0, code: Mapping[int, str] | None = None) -> list[Word]:
        """The words of a text that starts at offset `base`. `code` holds what each run of NULs stands for."""
        text = text if text.isascii() else text.translate(_PLAIN_FORMS)
        tokens = list(_TOKEN.finditer(text))
        keys = [_squeezed(token[0]) for token in tokens]
        words: list[Word] = []
        index = 0
        while index < len(tokens):
            token = tokens[index]
            start, end = base + token.start(), base + token.end()
            if found := self._longest(text, tokens, keys, index):
                index, sense = found
                words.append(Word(start, base + tokens[index].end(), *sense))
            elif token.lastindex == 3:
                words.append(Word(start, end, token[0], _NUMBER))
            elif token.lastindex:
                words.append(self._name(start, end, (code or {}).get(start, token[0])))
            elif not token[0][-1].isalnum():
                words.append(Word(start, end, token[0], frozenset(token[0][:1])))
            elif words and words[-1].end == start and words[-1].tags is _UNKNOWN and not token[0].isascii():
                words[-1] = Word(words[-1].start, end, words[-1].key + token[0], _UNKNOWN)
            elif "." in token[0] or token[0].startswith("--"):
                words.append(Word(start, end, token[0], NAME))
            else:
                words.append(Word(start, end, keys[index].removesuffix("s") or "s", _UNKNOWN))
            index += 1
        return words

    def _longest(
        self, text: str, tokens: list[re.Match[str]], keys: list[str], first: int
    ) -> tuple[int, _Sense] | None:
        best = None
        phrase = ""
        for last in range(first, len(keys)):
            phrase += keys[last]
            if phrase in self._phrases:
                start, end = tokens[first].start(), tokens[last].end()
                starts = not text[start - 1 : start].isalpha() or text[start - 1].isascii()
                if sense := self._sense(phrase, starts, not text[end : end + 1].isalpha()):
                    best = last, sense
            if phrase not in self._beginnings:
                break
        return best

    def _name(self, start: int, end: int, code: str) -> Word:
        """A code span is a name, unless it is just a known tool, branch or git action."""
        code = " ".join(code.split())
        sense = self._sense(_squeezed(code), True, True) if _squeezed(code) in self._phrases else None
        if sense and (sense.key in catalogue().words["concept"] or code.startswith(("git ", "--"))):
            return Word(start, end, sense.key, sense.tags | {"code"})
        return Word(start, end, code, NAME)


@cache
def lexicon() -> Lexicon:
    return Lexicon()
