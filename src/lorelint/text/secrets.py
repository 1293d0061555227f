"""Literal credentials in text. No pattern crosses a line end, so one line is masked as its file would be."""

import base64
import re
import tomllib
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from pathlib import Path
from typing import Any

from lorelint.text.document import Document
from lorelint.text.source import Span

# A password may hold "@" or "/", but digits before a "/" are a port.
_URL = re.compile(
    r"://[^\s/:@]{0,200}+:(?P<password>[^\s/]+|(?!\d+/)[^\s@:\"'`]{1,200})@(?P<host>[\w.-]{0,200})", re.ASCII
)
_ASSIGNED = re.compile(
    r"""[\\"'`*]{0,3}(?P<sign> {0,9}(?::=|=>|[:=：|은는は是为]| is ) {0,9}| )"""
    r"""[\\"'`* ]{0,4}(?P<value>[!#-&*+\--:=?-Z^_a-z~]{8,500})"""
)
# curl's `-u name:password`, and the `-p` of MySQL and sshpass.
_OPTION = re.compile(
    r""" (?:(?:-u|--user) ["']?[\w.@-]{1,99}:|-p ?["']?)"""
    r"(?P<value>[!#-&*+\-.0-9=?-Z^_a-z~]{10,200}+)(?![/:])"
)
_PRIVATE_KEY = re.compile(r"PRIVATE KEY(?: BLOCK)?-----(?P<body>(?:[A-Za-z0-9+/= ]|\\r|\\n)*+)")
_KEY_LINE = re.compile(r"^[ \t>-]*+(?P<body>[A-Za-z0-9+/]{60,}+={0,2})[ \t]*$", re.MULTILINE)
_NOT_LITERAL = re.compile(
    r"""^[$%@~./] | [<>{}\[\]()] | :// | \.[a-z]{2,4}$   # a variable, a slot, an address or a file
    | ^[A-Z_]+\d?$ | ^(?:[A-Z][a-z]{2,}+){2} | [^\x00-\x7f]  # words
    | ^(?:pk_|0x|eyJ)                                        # public by design, or judged by its own format
    """,
    re.VERBOSE,
)
_Found = tuple[int, int, str, bool]
"""Start, end, kind, and whether it is certain."""


@dataclass(frozen=True)
class Secret:
    span: Span
    kind: str
    """Such as "a GitHub token"."""
    is_certain: bool
    """Its form or place proves that it is a credential; otherwise its name and randomness suggest it."""


def secrets_in(document: Document) -> Iterator[Secret]:
    end = 0
    for start, stop, kind, is_certain in document.remember(_places, tuple):
        if start >= end:
            yield Secret(document.span(start, end := stop), kind, is_certain)


def _places(document: Document) -> list[_Found]:
    return sorted(_credentials(document.text), key=lambda found: (found[0], not found[3]))


def mask_secrets(text: str) -> str:
    """The text at the same length, with credentials and every password in a URL starred out."""
    hidden = [found[:2] for found in _credentials(text)]
    hidden += [match.span("password") for match in _URL.finditer(text)]
    hidden += [match.span("body") for match in _KEY_LINE.finditer(text) if _is_random(match["body"])]
    masked = list(text) if hidden else []
    for start, end in hidden:
        masked[start:end] = "*" * (end - start)
    return "".join(masked) or text


@cache
def _table() -> dict[str, Any]:
    return tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))


def _credentials(text: str) -> Iterator[_Found]:
    yield from _tokens(text)
    yield from _assignments(text)
    yield from _options(text)
    yield from _url_passwords(text)
    yield from _private_keys(text)


def _options(text: str) -> Iterator[_Found]:
    for option in _OPTION.finditer(text):
        if _is_literal(option["value"]) and _is_random(option["value"]):
            yield *option.span("value"), "a password", False


def _url_passwords(text: str) -> Iterator[_Found]:
    for url in _URL.finditer(text):
        password, is_harmless = url["password"], re.search(_table()["harmless-hosts"], url["host"])
        if (
            len(password) >= 8
            and not is_harmless
            and _is_literal(password)
            and (changes := _changes_of_class(password))
        ):
            yield *url.span("password"), "the password of a URL", changes >= 3


def _private_keys(text: str) -> Iterator[_Found]:
    for key in _PRIVATE_KEY.finditer(text):
        inline = len(key["body"]) >= 60
        following = text[key.end() : key.end() + 400].partition("-----")[0]
        body = key if inline else _KEY_LINE.search(following)
        if body and _is_random(body["body"]):
            offset = 0 if inline else key.end()
            yield offset + body.start("body"), offset + body.end("body"), "a private key", True


def _tokens(text: str) -> Iterator[_Found]:
    for token in _table()["tokens"]:
        for prefix in (re.escape(prefix) for prefix in token["prefixes"] if prefix in text):
            # The literal comes first, which lets the search skip ahead to it.
            for match in re.finditer(rf"{prefix}(?<![\w-]{prefix})({token['rest']})", text, re.ASCII):
                if not _is_made_up(match[1]) and len(set(match[1])) >= 9 and not _has_public_claims(match[0]):
                    yield *match.span(), token["kind"], not token.get("public")


def _assignments(text: str) -> Iterator[_Found]:
    lowered = text.replace("İ", "i").lower()
    for names, kind, shortest in ((_table()["passwords"], "a password", 10), (_table()["keys"], "a key or token", 16)):
        for found in (found for name in names if name in lowered for found in re.finditer(re.escape(name), lowered)):
            match = _ASSIGNED.match(text, found.end())
            if match and _gives_value(found, match["sign"]):
                start, value = match.start("value"), match["value"].rstrip(".*")
                if len(value) >= shortest and _is_literal(value) and _is_random(value):
                    yield start, start + len(value), kind, False


def _gives_value(name: re.Match[str], sign: str) -> bool:
    before = name.string[max(0, name.start() - 20) : name.start()]
    if sign == " ":
        # Only a header and a command's option take their value after a bare space.
        return name[0] == "bearer" or before.endswith("-")
    # A token in an address is mostly that of a badge or a shared link.
    return not (name[0] == "token" and re.search(r"[?&]\w*\Z", before))


def _is_literal(value: str) -> bool:
    return not _NOT_LITERAL.search(value) and not _is_made_up(value)


def _is_made_up(value: str) -> bool:
    """A long random value holds a short word now and then, so there it takes a longer one."""
    lowered = value.lower()
    is_long = len(value) > 60 and _is_random(value)
    return any(word in lowered for word in _table()["placeholders"] if len(word) > 4 or not is_long)


def _is_random(value: str) -> bool:
    """Names change between letters and digits, or to lower case and back, far less often than chance does."""
    return any(map(str.isdigit, value)) and _changes_of_class(value) >= max(4, len(value) * 0.28)


def _changes_of_class(value: str) -> int:
    classes = ((char.isdigit(), char.isupper()) for char in value if char.isalnum())
    return sum(one != other for one, other in pairwise(classes))


def _has_public_claims(token: str) -> bool:
    if not token.startswith("eyJ"):
        return False
    payload = token.split(".")[1]
    claims = base64.urlsafe_b64decode(payload[: len(payload) // 4 * 4])
    return any(claim.encode() in claims for claim in _table()["public-claims"])
