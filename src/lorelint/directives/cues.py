"""A quick test that passes over most text before it is tagged."""

import re
import string
from collections.abc import Iterable
from functools import cache, cached_property

from lorelint.directives.catalogue import catalogue
from lorelint.directives.lexicon import EAST_ASIAN, lexicon

_BIDDING = ("bans", "must", "closes.not", "bad")
_VERBS = ("use", "edit", "add", "delete", "read", "mock")
_GIT_VERBS = ("commit", "push", "force-push", "amend", "deploy", "merge")
_LONGEST_PHRASE = 9
"""In words. A longer clause is not said twice with the same ones."""

_TO_SPACES = bytes.maketrans(string.punctuation.encode(), b" " * len(string.punctuation))
_CLAUSE_END = re.compile(rb"[,:;.(?] | - |[(]")
_DIGIT = re.compile(rb"\d")


def _plain(text: str) -> bytes:
    return text.encode("ascii", "replace").lower().replace(b"'", b"")


def _words(plain: bytes) -> list[bytes]:
    return plain.translate(_TO_SPACES).split()


def _cues(tags: Iterable[str]) -> set[bytes]:
    """The longest word of each spelling, which is mostly also the rarest."""
    spellings = (spelling for tag in tags for spelling in lexicon().spellings[tag] if spelling.isascii())
    return {max(_words(_plain(spelling)) or [b"."], key=len) for spelling in spellings}


class Cues:
    def __init__(self) -> None:
        settings = catalogue().settings.values()
        self._choice_tags = {tag for setting in settings if setting.values for tag in setting.cue or setting.values}
        self._number_tags = {
            *(tag for setting in settings if setting.range for tag in setting.cue),
            *catalogue().products,
        }
        self._choices = _cues(self._choice_tags) - _cues(["filler", "commit", "means"])
        self._numeric = _cues(self._number_tags)
        self._git = _cues(_GIT_VERBS)
        self._asking = _cues(["ask", "unasked", "always", "directly"])
        self._passive = _cues(["must", "closes.not"]) - _cues(["filler", "use"])
        self._leading = _cues(["imperative", "bans", "none", "skip"]) | self._passive

    @cached_property
    def _east_asian(self) -> re.Pattern[str]:
        lexicon().learn_east_asian()
        tags = [*_BIDDING, *_VERBS, *_GIT_VERBS, *self._choice_tags, *self._number_tags, "not"]
        spellings = (spelling for tag in tags for spelling in lexicon().spellings[tag] if not spelling.isascii())
        return re.compile("|".join(sorted({re.escape(spelling.replace(" ", "")[:2]) for spelling in spellings})))

    def may_set_something(self, text: str) -> bool:
        plain = _plain(text)
        words = _words(plain)
        return (
            not self._choices.isdisjoint(words)
            or (not self._numeric.isdisjoint(words) and bool(_DIGIT.search(plain)))
            or not (self._git.isdisjoint(words) or (self._asking.isdisjoint(words) and self._leading.isdisjoint(words)))
            or bool(not text.isascii() and EAST_ASIAN.search(text) and self._east_asian.search(text.replace(" ", "")))
        )

    def may_bid(self, text: str) -> bool:
        """Whether a clause that is short, or about a name, starts with an order or holds a modal."""
        plain = _plain(text)
        if self._leading.isdisjoint(_words(plain)):
            return False
        for clause in _CLAUSE_END.split(plain):
            words = _words(clause)
            is_bidden = not (self._leading.isdisjoint(words[:2]) and self._passive.isdisjoint(words))
            if is_bidden and (len(words) <= _LONGEST_PHRASE or b"`" in clause or b"/" in clause):
                return True
        return False

    def may_hold_statement(self, text: str) -> bool:
        return self.may_set_something(text) or self.may_bid(text)


@cache
def cues() -> Cues:
    return Cues()
