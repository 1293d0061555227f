"""A quick test that passes over most text before it is tagged."""

import re
import string
from collections import defaultdict
from collections.abc import Iterable
from functools import cache, cached_property
from unicodedata import normalize

from lorelint.analysis.directives.catalogue import catalogue
from lorelint.analysis.directives.lexicon import OTHER_SCRIPT, lexicon

_MODALS = ("must", "closes.not")
_VERBS = ("use", "import", "edit", "add", "delete", "read", "mock")
_GIT_VERBS = ("commit", "push", "force-push", "amend", "deploy", "merge")
_LONGEST_PHRASE = 10
"""In words. A longer clause is not said twice with the same ones."""

_TO_SPACES = bytes.maketrans(string.punctuation.encode(), b" " * len(string.punctuation))
_CLAUSE_END = re.compile(rb"[,:;.?][ *]| - |[(]")
_DIGIT = re.compile(rb"\d")


def _plain(text: str) -> bytes:
    return text.replace("\u00a0", " ").encode("ascii", "replace").lower().replace(b"'", b"")


def _words(plain: bytes) -> list[bytes]:
    return plain.translate(_TO_SPACES).split()


class _Phrases:
    """The spellings of some tags in Latin letters."""

    def __init__(self, tags: Iterable[str]) -> None:
        self._single: set[bytes] = set()
        self._by_longest_word: dict[bytes, list[bytes]] = defaultdict(list)
        for spelling in (spelling for tag in tags for spelling in lexicon().spellings[tag] if spelling.isascii()):
            words = _words(_plain(spelling))
            self._single.add(b"".join(words))
            if len(words) > 1:
                self._by_longest_word[max(words, key=len)].append(b" ".join(words))
        self._longest_words = set(self._by_longest_word)

    def occur_in(self, words: list[bytes]) -> bool:
        if not self._single.isdisjoint(words):
            return True
        if self._longest_words.isdisjoint(words):
            return False
        text = b" ".join(words)
        found = self._longest_words.intersection(words)
        return any(phrase in text for word in found for phrase in self._by_longest_word[word])


class Cues:
    def __init__(self) -> None:
        settings = catalogue().settings.values()
        choices = [tag for setting in settings if setting.values for tag in setting.cue or setting.values]
        numeric = [
            *(tag for setting in settings if setting.range for tag in setting.cue),
            *catalogue().products,
            "ceiling",
            "floor",
        ]
        self._all_tags = [*choices, *numeric, *_MODALS, *_VERBS, *_GIT_VERBS, "not"]
        self._choices = _Phrases(choices)
        self._numeric = _Phrases(numeric)
        self._git = _Phrases([*_GIT_VERBS, "ask"])
        self._asking = _Phrases(
            ["unasked", "always", "directly", "bans", "opens.time", "opens.without", "only", "user", *_MODALS]
        )
        means = [*lexicon().spellings["opens.means"], *lexicon().spellings["edit"]]
        self._before_name = [f"{spelling} `".encode() for spelling in means if spelling.isascii()]
        self._modals = _Phrases([*_MODALS, "bans"])
        self._leading = _Phrases(["imperative", "none", "skip"])

    @cached_property
    def _other_scripts(self) -> re.Pattern[str]:
        lexicon().learn_other_scripts()
        spellings = (text for tag in self._all_tags for text in lexicon().spellings[tag] if not text.isascii())
        starts = {spelling.replace(" ", "")[:3] for spelling in spellings}
        after_name = {f"`{spelling}" for spelling in lexicon().spellings["closes.means"]}
        return re.compile("|".join(map(re.escape, sorted(starts | after_name))))

    def may_hold_statement(self, text: str) -> bool:
        plain = _plain(text)
        words = _words(plain)
        return (
            self._choices.occur_in(words)
            or (self._numeric.occur_in(words) and bool(_DIGIT.search(plain)))
            or (self._git.occur_in(words) and (len(words) <= _LONGEST_PHRASE or self._asking.occur_in(words)))
            or (b"`" in plain and any(map(plain.__contains__, self._before_name)))
            or ((self._leading.occur_in(words) or self._modals.occur_in(words)) and self._may_bid(plain))
            or (not text.isascii() and self._has_other_scripts_cue(text))
        )

    def _has_other_scripts_cue(self, text: str) -> bool:
        return bool(OTHER_SCRIPT.search(text) and self._other_scripts.search(normalize("NFC", text).replace(" ", "")))

    def _may_bid(self, plain: bytes) -> bool:
        """Whether a clause that is short, or about a name, starts with an order or holds a modal."""
        for clause in _CLAUSE_END.split(plain):
            words = _words(clause)
            is_comparable = len(words) <= _LONGEST_PHRASE or b"`" in clause or b"/" in clause
            if is_comparable and (self._leading.occur_in(words[:2]) or self._modals.occur_in(words)):
                return True
        return False


@cache
def cues() -> Cues:
    return Cues()
