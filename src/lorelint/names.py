"""Names that the user types, checked with a did-you-mean."""

from collections.abc import Collection, Iterable

from lorelint.errors import LorelintError


def suggestion(name: str, known: Iterable[str]) -> str:
    """A clause that offers the closest known name, or nothing."""
    from difflib import get_close_matches

    close = get_close_matches(name[:100].lower(), known, n=1, cutoff=0.7)
    return f"; did you mean `{close[0]}`?" if close else ""


def require_known(names: Iterable[str], known: Collection[str], what: str, where: str = "") -> None:
    for name in names:
        if name not in known:
            choices = "; `lorelint rules` lists them" if what == "rule" else f"; choose from {', '.join(known)}"
            raise LorelintError(
                f"unknown {what} `{name}`{where and f' in {where}'}{suggestion(name, known) or choices}"
            )
