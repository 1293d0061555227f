"""Judges Markdown links. Unlike a path in prose, a link must be exact."""

import posixpath
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from urllib.parse import quote, unquote

from lorelint.analysis.references.dead_reference import Basis, DeadReference, Site
from lorelint.analysis.references.past import Past, Present
from lorelint.analysis.references.paths import untracked
from lorelint.analysis.references.resolver import folders_up_from
from lorelint.repo.snapshot import Snapshot, is_outside
from lorelint.text.anchors import anchor_keys, has_anchor
from lorelint.text.evidence import Evidence
from lorelint.text.mentions.cues import Cue

_NOT_AN_ADDRESS = re.compile(r"[{}<>$*…|\"'`]|\.\.\.|^~|^www\.|^[\w-]+\.(?:com|org|io|dev|net|ai)(?:/|$)")
_IN_A_HOME_FOLDER = re.compile(r"/(?:Users|home)/[^/]+/")
# From a file at the root, GitHub resolves these to the repository's own pages.
_GITHUB_PAGE = re.compile(
    r"(?:\.\./)+(?:issues|pulls?|wiki|releases|actions|discussions|security|blob|tree|commits?)\b"
)


def dead_links(sites: Sequence[Site], present: Present, past: Past | None) -> Iterator[DeadReference]:
    snapshot = present.snapshot
    anchors_of = cache(lambda page: set(page.remember(anchor_keys, str)))
    missing: dict[Site, str] = {}
    for site in sites:
        address, _, fragment = site.mention.target.partition("#")
        if _NOT_AN_ADDRESS.search(site.mention.target) or _GITHUB_PAGE.match(address):
            continue
        path = _destination(site, address, snapshot)
        real = snapshot.real(path)
        if real is not None and (not snapshot.can_see(real) or snapshot.in_submodule(real)):
            continue
        if real is None or (real not in snapshot.files and snapshot.entry(real) is None):
            missing[site] = path
        elif past and real in present.untracked:
            yield from untracked(site, present)
        elif fragment and real.endswith(".md"):
            page = present.document(real)
            if page and not page.too_large and not has_anchor(anchors_of(page), unquote(fragment)):
                yield site.dead(Basis.MISPLACED, f"leads to no heading in {posixpath.basename(real)}")
    ignored = present.ignored(missing.values())
    broken = {site: path for site, path in missing.items() if path not in ignored and Cue.GONE not in site.cues}
    proven = dict(_went_stale(broken, past)) if past else {}
    for site, path in broken.items():
        yield from filter(None, [proven.get(site) or _never_led_anywhere(site, path, snapshot)])


def _file_part(address: str) -> str:
    return re.sub(r"\?.*|(?::\d+)+(?:-\d+)?$", "", address.partition("#")[0])


def _destination(site: Site, address: str, snapshot: Snapshot) -> str:
    name = re.sub(r"\\([()_])", r"\1", unquote(_file_part(address))).replace("\\", "/").replace("\0", "")
    if not name:
        return site.document.path
    if name.startswith("/") and not is_outside(site.document.path):
        return snapshot.name(name.lstrip("/"))
    return snapshot.name(posixpath.join(posixpath.dirname(site.document.path), name))


def _went_stale(broken: dict[Site, str], past: Past) -> Iterator[tuple[Site, DeadReference]]:
    places = {site: site.place for site, path in broken.items() if not is_outside(path)}
    for site, proof in past.authorship.prove(places, lambda site, commit: past.had(broken[site], commit)).items():
        loss = past.fate(broken[site], proof.commit.time)
        evidence = (proof.evidence("its target existed"), *loss.evidence)
        replacement = _relinked(site, loss.moved_to) if loss.moved_to else None
        dead = site.dead(Basis.WENT_STALE, "leads to a file that no longer exists", evidence, replacement)
        yield site, _with_caption(site, dead, broken[site], loss.moved_to) if loss.moved_to else dead


def _with_caption(site: Site, dead: DeadReference, old: str, new: str) -> DeadReference:
    """A caption that spells the old address, path or name is replaced with the address."""
    document, mention = site.document, site.mention
    spellings = {mention.text: dead.replacement, old: new, posixpath.basename(old): posixpath.basename(new)}
    for before, after in spellings.items():
        for closer in ("](", "`]("):
            if document.text.endswith((f"[{before}{closer}", f"`{before}{closer}"), 0, mention.start):
                replaced = document.span(mention.start - len(before + closer), mention.end)
                return replace(dead, replacement=f"{after}{closer}{dead.replacement}", replaced=replaced)
    return dead


def _never_led_anywhere(site: Site, path: str, snapshot: Snapshot) -> DeadReference | None:
    files = snapshot.files
    address = unquote(_file_part(site.mention.target))
    if _IN_A_HOME_FOLDER.match(address):
        return site.dead(Basis.UNTRACKED, "leads into one person's home folder")
    if same := [other for other in files.in_any_case(posixpath.basename(path)) if other.lower() == path.lower()]:
        problem = f"differs in letter case from `{same[0]}`, so it fails on Linux and on GitHub"
        return site.dead(Basis.WRONG_CASE, problem, replacement=_relinked(site, same[0]))
    if Cue.PLACEHOLDER in site.cues or not re.search(r"[./]", address):
        return None
    from_above = (snapshot.name(posixpath.join(folder, address)) for folder in folders_up_from(site.folder))
    if meant := next((other for other in from_above if other in files), None):
        # From a tool's folder such as `.claude`, an agent looks in the root, though a browser does not.
        hint = Evidence(f"there is `{meant}`, but a link starts from its own file's folder")
        return site.dead(
            Basis.MISPLACED,
            "leads to no file",
            (hint,),
            vague=not address.startswith("../") and site.folder[:1] in ("", "."),
        )
    namesakes = files.named(posixpath.basename(path))
    evidence = (Evidence(f"there is `{namesakes[0]}`"),) if len(namesakes) == 1 else ()
    is_web_page = not posixpath.splitext(address)[1] and not address.endswith("/")
    return site.dead(Basis.NEVER_EXISTED, "leads to no file", evidence, vague=address.startswith("/") or is_web_page)


def _relinked(site: Site, path: str) -> str:
    written = site.mention.text
    address = _file_part(written)
    new = f"/{path}" if written.startswith("/") else posixpath.relpath(f"/{path}", f"/{site.folder}")
    new = f"./{new}" if written.startswith("./") and not new.startswith("../") else new
    new = quote(new) if "%" in address else re.sub(r"[ ()]", lambda unsafe: quote(unsafe[0]), new)
    return new + "/" * address.endswith("/") + written[len(address) :]
