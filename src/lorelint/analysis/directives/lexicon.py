"""Turns text in any language into words tagged with what they mean.

Phrases are looked up, never matched as patterns, so the size of the vocabulary costs little time.
A syllable or an ideograph is a token of its own, which makes spacing in Korean irrelevant.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import cache, lru_cache
from itertools import product
from typing import NamedTuple
from unicodedata import normalize

from lorelint.analysis.directives.catalogue import catalogue
from lorelint.text.vocabulary import names_in, patterns

OTHER_SCRIPT = re.compile(r"[^\W\0-\x7f]")
"""A letter outside ASCII."""

_CONTENT_TABLES = ("number", "verb", "concept", "facet")
_MARKER_TABLES = ("opens", "closes")
_TOKEN = re.compile(
    r"""(?:--)?[A-Za-z]++(?:(?!-(?:space|only|style|based))[-.'_][A-Za-z]++|\d++[A-Za-z]++)*+
    |[\u1100-\u1112][\u1161-\u11c2]{1,2}|\0+|\d++(?:\.\d++)*+|[<>]=|-[->]|(?<=\ )-(?=\ )|[^\s*_#-]""",
    re.VERBOSE | re.ASCII,
)
_BARE_PATH = re.compile(
    r"(?<![\w./*@-])(?:(?:[\w.*@-]++/)++(?:[\w*-]*+(?:\.[A-Za-z]\w*+)++|\*++|(?![\w.]*\w))|\*?\.[a-z]{2,}+\b)", re.ASCII
)
_PLAIN_FORMS = str.maketrans("’（）：；，、＋％“”「」–—～\u00a0\u3000\ufe0f", '\'():;,,+%""""——~   ')
_CHOICE = re.compile(r"(?:\([^()]*\)|[^|])+")
_GROUP = re.compile(r"\(([^()]*)\)(\??)")
_EDGE = r"\b"

_NAME = frozenset({"name", "content"})
_NUMBER = frozenset({"number", "content"})
_UNKNOWN = frozenset({"unknown", "content"})
_Sense = tuple[str, frozenset[str]]


class Word(NamedTuple):
    """`key` is the same for synonyms and translations. Only a word tagged `content` says what a sentence is about."""

    start: int
    end: int
    key: str
    tags: frozenset[str]


def _spellings(pattern: str) -> Iterator[str]:
    """All that a pattern made of `|`, `(...)` and `(...)?` matches."""
    for choice in _CHOICE.findall(pattern):
        if "(" not in choice:
            yield choice
            continue
        first, *pieces = _GROUP.split(choice)
        forms = [[first]]
        for group, optional, text in zip(pieces[::3], pieces[1::3], pieces[2::3], strict=True):
            forms += [group.split("|") + [""] * len(optional), [text]]
        yield from map("".join, product(*forms))


def _squeezed(text: str) -> str:
    return text.lower().replace("-", "").replace("_", "").replace(" ", "") or text


@lru_cache(maxsize=20_000)
def _unlisted(token: str) -> tuple[str, str, frozenset[str]]:
    """A token's spelling for look-up, then its key and tags in case the lexicon lacks it."""
    squeezed = _squeezed(normalize("NFC", token))
    if len(squeezed) > len("it's"):
        squeezed = squeezed.removesuffix("'s")
    if token[0].isdecimal():
        return squeezed, token, _NUMBER
    if not token[-1].isalnum():
        return squeezed, token, frozenset(token[:1])
    if "." in token or token.startswith("--"):
        return squeezed, token, _NAME
    return squeezed, squeezed.removesuffix("s") or "s", _UNKNOWN


def _entries() -> Iterator[tuple[str, str, str]]:
    for table in (*_CONTENT_TABLES, "grammar", *_MARKER_TABLES):
        own = catalogue().words.get(table, {})
        for name, listed in (*((name, patterns(table, name)) for name in names_in(table)), *own.items()):
            tag = f"{table}.{name}" if table in _MARKER_TABLES else name
            yield from ((table, tag, pattern) for pattern in listed)
    for subject, known in catalogue().products.items():
        yield from (("product", subject, spelling) for spelling in known.spelled.split("|"))


class Lexicon:
    def __init__(self) -> None:
        self.spellings: dict[str, list[str]] = defaultdict(list)
        """By tag."""
        self._phrases: dict[str, list[tuple[str, str, str]]] = defaultdict(list)
        self._beginnings: set[str] = set()
        self._senses: dict[tuple[str, bool, bool], _Sense | None] = {}
        self._has_other_scripts = False
        self._learn(other_scripts=False)

    def learn_other_scripts(self) -> None:
        """Half of the vocabulary waits until some text needs it."""
        if not self._has_other_scripts:
            self._has_other_scripts = True
            self._learn(other_scripts=True)

    def _learn(self, other_scripts: bool) -> None:
        for table, tag, pattern in _entries():
            for spelling in _spellings(pattern) if bool(OTHER_SCRIPT.search(pattern)) is other_scripts else ():
                plain = spelling.replace(_EDGE, "")
                squeezed = _squeezed(plain)
                self.spellings[tag].append(plain)
                self._phrases[squeezed].append((spelling, table, tag))
                if not plain.isascii() or plain[-1] == ":":
                    self._beginnings.update([squeezed[:end] for end in range(1, len(squeezed))])
                elif not plain.isalpha():
                    pieces = plain.replace("-", " ").split()
                    self._beginnings.update(["".join(pieces[:count]) for count in range(1, len(pieces))])

    def _sense(self, phrase: str, starts_word: bool, ends_word: bool) -> _Sense | None:
        if (phrase, starts_word, ends_word) not in self._senses:
            found = [
                (table, tag)
                for spelling, table, tag in self._phrases[phrase]
                if (starts_word or spelling[:2] != _EDGE) and (ends_word or spelling[-2:] != _EDGE)
            ]
            content = [tag for table, tag in found if table in _CONTENT_TABLES]
            tags = {name for pair in found for name in pair}
            if content or ("product" in tags and "filler" not in tags):
                tags.add("content")
            sense = (content[-1] if content else phrase, frozenset(tags))
            self._senses[phrase, starts_word, ends_word] = sense if found else None
        return self._senses[phrase, starts_word, ends_word]

    def read(self, text: str, base: int = 0, code: Mapping[int, str] | None = None) -> list[Word]:
        """The words of a text that starts at offset `base`. `code` holds the code span at each run of NULs."""
        text = text.replace("(X)", " ❌ ")
        if not text.isascii():
            text = text.translate(_PLAIN_FORMS)
            if OTHER_SCRIPT.search(text):
                self.learn_other_scripts()
        written = text
        if "/" in text or " ." in text or text.startswith("."):
            text = _BARE_PATH.sub(lambda path: "\0" * len(path[0]), text)
        tokens = [(*token.span(), *_unlisted(token[0])) for token in _TOKEN.finditer(text)]
        words: list[Word] = []
        skip = 0
        for index, (start, end, phrase, key, tags) in enumerate(tokens):
            if start < skip:
                continue
            if phrase[0] == "\0":
                key, tags = self._name((code or {}).get(base + start, written[start:end]))
            elif (phrase in self._phrases or phrase in self._beginnings) and (
                found := self._longest(text, tokens, index)
            ):
                end, (key, tags) = found
                skip = end
            elif tags is _UNKNOWN and words and words[-1].tags is _UNKNOWN and words[-1].end == base + start:
                earlier = words.pop()
                start, key = earlier.start - base, earlier.key + key
            words.append(Word(base + start, base + end, key, tags))
        return words

    def _longest(
        self, text: str, tokens: list[tuple[int, int, str, str, frozenset[str]]], index: int
    ) -> tuple[int, _Sense] | None:
        start, end, phrase, _, _ = tokens[index]
        before = text[start - 1 : start]
        starts_word = before.isascii() or not before.isalpha()
        best = None
        while True:
            if phrase in self._phrases and (
                sense := self._sense(phrase, starts_word, not text[end : end + 1].isalpha())
            ):
                best = end, sense
            if phrase not in self._beginnings or (index := index + 1) == len(tokens):
                return best
            end = tokens[index][1]
            phrase += tokens[index][2]

    def _name(self, code: str) -> _Sense:
        """A code span is a name, unless it is just a known tool, branch, trailer or git action."""
        code = " ".join(code.split())
        phrase = _squeezed(code.partition(": ")[0])
        sense = self._sense(phrase, True, True) if phrase in self._phrases else None
        if sense and (sense[0] in catalogue().words["concept"] or code.startswith(("git ", "--"))):
            return sense
        return code, _NAME


@cache
def lexicon() -> Lexicon:
    return Lexicon()
