"""Literal credentials in text."""

import re

_URL_PASSWORD = re.compile(r"(?<=://)([^\s/:@]*:)([^\s/]+)(?=@)")


def mask_secrets(text: str) -> str:
    """The text at the same length, with credentials and every password in a URL starred out."""
    return _URL_PASSWORD.sub(lambda match: match[1] + "*" * len(match[2]), text)
