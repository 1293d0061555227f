"""Judges the scripts, targets and tasks that documents tell the agent to run."""

import posixpath
import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from functools import lru_cache

from lorelint.references.dead_reference import Basis, DeadReference, Site
from lorelint.references.past import RECENT, Past, Present
from lorelint.repo.commands.call import Call
from lorelint.repo.commands.manifests import Lookup, Manifests
from lorelint.repo.commands.registry import look_up
from lorelint.repo.commits import Commit
from lorelint.text.mentions.cues import Cue
from lorelint.text.mentions.mention import Place

_MAX_RENAMES = 5


def dead_commands(sites: Sequence[Site], present: Present, past: Past | None) -> Iterator[DeadReference]:
    manifests = Manifests(present.snapshot)
    failures: dict[Call, Lookup | None] = {}
    suspects = []
    for site in sites:
        if call := _call(site, present):
            if call not in failures:
                failures[call] = next((lookup for lookup in look_up(call, manifests) if not lookup.found), None)
            if (lookup := failures[call]) and Cue.GONE not in site.cues:
                suspects.append((site, call, lookup))
    chronicle = _Chronicle(past, manifests) if past else None
    proven = chronicle.judge(suspects) if chronicle else [None] * len(suspects)
    for (site, _, lookup), dead in zip(suspects, proven, strict=True):
        if dead:
            yield dead
        elif lookup.manifests and lookup.complete and not site.cues & (Cue.PLACEHOLDER | Cue.ELSEWHERE | Cue.OPTIONAL):
            yield from _never_defined(site, lookup)


def _call(site: Site, present: Present) -> Call | None:
    """None after a `cd` to a folder that is not in the project."""
    mention = site.mention
    call = Call(mention.target, mention.arguments, site.folder)
    moved = call.inside(mention.folder or None, present.snapshot.files)
    if moved is None or present.in_submodule(moved.folder):
        return None
    return moved._replace(pinned=mention.folder_is_sure and not mention.folder.startswith(".."))


def _never_defined(site: Site, lookup: Lookup) -> Iterator[DeadReference]:
    # "make sure" and "just ask" stray into blocks of plain text; "npm run scripts" into prose.
    may_be_english = site.mention.place in (Place.PROSE, Place.SAMPLE) and lookup.name.isalpha()
    if not (may_be_english and (site.mention.place is Place.PROSE or "run" not in site.mention.arguments)):
        count = len(lookup.manifests)
        where = lookup.manifests[0] + (
            f" or the {count - 1} like it" if count > 2 else f" or {lookup.manifests[1]}" if count > 1 else ""
        )
        yield site.dead(Basis.NEVER_EXISTED, f"fails: there is no {lookup.noun} `{lookup.name}` in {where}")


class _Chronicle:
    """Asks the runners the same questions about earlier commits."""

    def __init__(self, past: Past, present: Manifests) -> None:
        self._past = past
        self._history = past.history
        self._present = present
        self._manifests = lru_cache(maxsize=3)(lambda commit: Manifests(past.history.tree(commit)))

    def judge(self, suspects: list[tuple[Site, Call, Lookup]]) -> list[DeadReference | None]:
        def held(index: int, commit: Commit) -> bool:
            _, call, lookup = suspects[index]
            return self._definition(call, lookup.name, commit.id) is not None

        proofs = self._past.authorship.prove([site.place for site, _, _ in suspects], held)
        return [
            self._went_stale(*suspect, *proof) if proof else self._left_behind(*suspect)
            for suspect, proof in zip(suspects, proofs, strict=True)
        ]

    def _left_behind(self, site: Site, call: Call, lookup: Lookup) -> DeadReference | None:
        """A command for a tool that the project had dropped shortly before the line was written."""
        if lookup.manifests or not lookup.complete:
            return None
        (origin,) = self._past.authorship.first_mentioned([site.place])
        if origin is None:
            return None
        removals = self._past.removals_since(origin.time - RECENT)
        for manifest in sorted(self._present.names_sought):
            removal = removals.last(manifest)
            if removal and removal.time >= origin.time - RECENT:
                before = f"{removal.commit}^" if removal.commit else self._history.head
                if self._definition(call, lookup.name, before):
                    evidence = self._past.fate(manifest, origin.time).evidence
                    return site.dead(Basis.ONCE_EXISTED, f"fails: there is no {manifest} any more", evidence)
        return None

    def _definition(self, call: Call, name: str, commit: str) -> tuple[str, str] | None:
        """The manifest that defined a name at a commit, and its body there."""
        key = ("definition", commit, repr(call), name)
        if (stored := self._history.cache.get(*key)) is None:
            lookups = (lookup for lookup in look_up(call, self._manifests(commit)) if lookup.found)
            stored = next(
                ([x.manifests[0], x.defined[name]] for x in lookups if x.name == name and name in x.defined), []
            )
            self._history.cache.put(stored, *key)
        return (stored[0], stored[1]) if stored else None

    def _went_stale(self, site: Site, call: Call, lookup: Lookup, basis: Basis, commit: Commit) -> DeadReference:
        manifest, _ = self._definition(call, lookup.name, commit.id) or ("", "")
        key = ("command", commit.id, repr(call), lookup.name)
        # A name may come from a file beside the manifest or one that it includes, so its folder is tried next.
        places = (manifest, posixpath.dirname(manifest) or ".")
        traces = (self._trace(call, lookup.name, place, commit) for place in places)
        steps = self._history.once([manifest], key, lambda: next(filter(None, traces), None)) or ()
        evidence = [self._past.authorship.evidence(site.place, basis, commit, f"{manifest} defined it")]
        name: str | None = lookup.name
        for breaker, name in steps:
            evidence.append(self._past.blame_for(Commit(*breaker), f"renamed it to `{name}`" if name else "removed it"))
        now = _renamed(call, lookup.name, name or "")
        if name and not all(found.found for found in look_up(now, self._present)):
            name = self._successor(now, name, self._history.head, self._present)
            evidence.append(self._past.blame_for(None, f"renamed it to `{name}`" if name else "removed it"))
        is_certain = name and name != lookup.name and basis is Basis.WENT_STALE
        replacement = _reworded(site.mention.text, lookup.name, name) if name and is_certain else None
        problem = f"fails: the {lookup.noun} `{lookup.name}` no longer exists"
        return site.dead(basis, problem, tuple(evidence), replacement)

    def _trace(self, call: Call, name: str, place: str, since: Commit) -> list[tuple[Commit, str | None]]:
        """The commits that renamed a name, and perhaps the one that then removed it."""
        commits = [
            since,
            *(commit for commit, _ in reversed(self._history.log(f"{since.id}..{self._history.head}", [place]))),
        ]
        steps: list[tuple[Commit, str | None]] = []
        while len(steps) < _MAX_RENAMES:
            lost = bisect_left(commits, True, 1, key=lambda commit: self._definition(call, name, commit.id) is None)
            if lost == len(commits):
                break
            successor = self._successor(call, name, commits[lost - 1].id, self._manifests(commits[lost].id))
            steps.append((commits[lost], successor))
            if successor is None:
                break
            call, name, commits = _renamed(call, name, successor), successor, commits[lost:]
        return steps

    def _successor(self, call: Call, name: str, before: str, after: Manifests) -> str | None:
        """The one new name that does exactly what the old one did."""
        old = next((lookup for lookup in look_up(call, self._manifests(before)) if lookup.name == name), None)
        if (
            old is None
            or not old.defined.get(name)
            or old.reader is None
            or not after.snapshot.is_file(old.manifests[0])
        ):
            return None
        bodies = after.read(old.reader, old.manifests[0]).bodies
        heirs = [new for new, body in bodies.items() if body == old.defined[name] and new not in old.defined]
        return heirs[0] if len(heirs) == 1 else None


def _renamed(call: Call, old: str, new: str) -> Call:
    return call._replace(arguments=tuple(_reworded(word, old, new) for word in call.arguments))


def _reworded(text: str, old: str, new: str) -> str:
    return re.sub(rf"(?<![^\s=\"']){re.escape(old)}(?![^\s\"'])", lambda _: new, text, count=1)
