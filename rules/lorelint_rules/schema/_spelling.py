import re


def closest(word: str, known: frozenset[str]) -> str | None:
    """The known name of which `word` is plainly a misspelling."""
    from difflib import get_close_matches

    squashed = {re.sub("[-_]", "", name.lower()): name for name in sorted(known)}
    close = get_close_matches(re.sub("[-_]", "", word.lower()[:100]), squashed, 1, 0.85)
    return squashed[close[0]] if close else None
