"""The text that mends a mention. Where it might be wrong for its place, there is none."""

import posixpath
import re

from lorelint.analysis.references.claims import Claim, Replacement
from lorelint.text.links import Link
from lorelint.text.mentions.mention import Place

# What a shell would split or expand, and what Markdown would show as emphasis or a link.
_SPECIAL = re.compile(r"[^\w./@+\[\]-]")
_SPECIAL_IN = {Place.SHELL: re.compile(r"[^\w./@+-]"), Place.PROSE: re.compile(r"[^\w./@+-]|(?<![^\W_])_|_(?![^\W_])")}


def moved_path(claim: Claim, old: str, new: str) -> Replacement | None:
    """The mention for the file's new place, written from the same folder as before."""
    text, place = claim.mention.text, claim.mention.place
    slash = "/" * text.endswith("/")
    if text.startswith("../"):
        if posixpath.normpath(posixpath.join(claim.folder, text)) != old:
            return None
        return _in_place(claim, posixpath.relpath(f"/{new}", f"/{claim.folder}") + slash)
    lead = next((lead for lead in ("./", "@./", "@/", "/") if text.startswith(lead)), "")
    written = text.removeprefix(lead).removesuffix("/")
    if not f"/{old}".endswith(f"/{written}"):
        return None
    base = old.removesuffix(written)
    # A branch of a diagram, or a bare name, cannot say that the file changed folder.
    if (place is Place.TREE or (base and "/" not in written)) and not (
        new.startswith(base) and new.count("/") == old.count("/")
    ):
        return None
    if new.startswith(base):
        return _in_place(claim, lead + new.removeprefix(base) + slash)
    return None if lead or place is Place.SHELL else _in_place(claim, new + slash)


def recased_path(claim: Claim, real: str) -> Replacement | None:
    written = claim.mention.text.removeprefix("./").strip("/")
    if not real.lower().endswith(written.lower()):
        return None
    return _in_place(claim, claim.mention.text.replace(written, real[-len(written) :]))


def redirected_link(claim: Claim, old: str, new: str) -> Replacement:
    """A caption that spells the old address, path or name is replaced with the address."""
    document, mention = claim.document, claim.mention
    address = Link(mention.start, mention.text).redirected(document.path, new)
    captions = {mention.text: address, old: new, posixpath.basename(old): posixpath.basename(new)}
    for before, after in captions.items():
        for closer, place in (("](", Place.PROSE), ("`](", Place.CODE_SPAN)):
            is_caption = document.text.endswith((f"[{before}{closer}", f"`{before}{closer}"), 0, mention.start)
            if is_caption and _fits(before, after.replace(" ", ""), place):
                span = document.span(mention.start - len(before + closer), mention.end)
                return Replacement(span, f"{after}{closer}{address}", address)
    return Replacement(claim.span, address, address)


def renamed_command(claim: Claim, old: str, words: list[str]) -> Replacement | None:
    """The command with other words for one of its own. The rest, such as a quote's `>`, stays as it is."""
    word = re.compile(rf"(?<![^\s=\"']){re.escape(old)}(?![^\s\"'])")
    text, count = word.subn(lambda _: " ".join(words), claim.document.quote(claim.span))
    is_quoted = len(words) > 1 and f" {old} " not in f"{claim.text} "
    if count != 1 or is_quoted or not _fits(old, words[-1].replace(":", ""), claim.mention.place):
        return None
    return Replacement(claim.span, text, word.sub(lambda _: " ".join(words), claim.text))


def _in_place(claim: Claim, text: str) -> Replacement | None:
    return Replacement(claim.span, text, text) if _fits(claim.mention.text, text, claim.mention.place) else None


def _fits(old: str, new: str, place: Place) -> bool:
    """Whether the new text needs no quoting or escaping that the old one did not."""
    special = _SPECIAL_IN.get(place, _SPECIAL)
    return set(special.findall(new)) <= set(special.findall(old))
