"""What became of a script or target, found by asking its runner about earlier commits."""

import posixpath
import re
from bisect import bisect_left
from collections.abc import Mapping
from functools import lru_cache

from lorelint.analysis.references.authorship import Proof
from lorelint.analysis.references.dead_reference import Basis, DeadReference, Site
from lorelint.analysis.references.past import RECENT, Past
from lorelint.repo.commands.call import Call
from lorelint.repo.commands.manifests import Lookup, Manifests
from lorelint.repo.commands.registry import look_up
from lorelint.repo.commits import Commit
from lorelint.repo.snapshot import Snapshot

_MAX_RENAMES = 5


class CommandHistory:
    def __init__(self, past: Past, present: Manifests) -> None:
        self._past = past
        self._history = past.history
        self._present = present
        self._manifests = lru_cache(maxsize=3)(lambda commit: Manifests(past.history.tree(commit)))

    def judge(self, failures: Mapping[Site, tuple[Call, Lookup]]) -> dict[Site, DeadReference]:
        """The verdict on each failing command that once worked."""

        def held(site: Site, commit: Commit) -> str:
            call, lookup = failures[site]
            return self._defined_in(call, lookup.name, commit.id)

        proofs = self._past.authorship.prove({site: site.place for site in failures}, held)
        verdicts = {site: self._went_stale(site, *failures[site], proof) for site, proof in proofs.items()}
        toolless = {
            site: site.place for site, (_, lookup) in failures.items() if lookup.complete and not lookup.manifests
        }
        for site, origin in self._past.authorship.first_mentioned(toolless).items():
            if site not in verdicts and (dead := self._left_behind(site, *failures[site], origin)):
                verdicts[site] = dead
        return verdicts

    def _defined_in(self, call: Call, name: str, commit: str) -> str:
        """The manifest that defined a name at a commit; "" if none did."""
        return self._history.at(commit, _definition, call, name)[0]

    def _left_behind(self, site: Site, call: Call, lookup: Lookup, origin: Commit) -> DeadReference | None:
        """A command for a tool that the project had dropped shortly before the line was written."""
        removals = self._past.removals_since(origin.time - RECENT)
        for manifest in sorted(self._present.names_sought):
            removal = removals.last(manifest)
            if removal and removal.time >= origin.time - RECENT:
                before = f"{removal.commit}^" if removal.commit else self._history.head
                if self._defined_in(call, lookup.name, before):
                    evidence = self._past.fate(manifest, origin.time).evidence
                    return site.dead(Basis.ONCE_EXISTED, f"fails: there is no {manifest} any more", evidence)
        return None

    def _went_stale(self, site: Site, call: Call, lookup: Lookup, proof: Proof[str]) -> DeadReference:
        steps: list[tuple[Commit | None, str | None]] = [*self._committed_steps(call, lookup.name, proof)]
        name = steps[-1][1] if steps else lookup.name
        if name:
            renamed = _renamed(call, lookup.name, name)
            if not all(now.found for now in look_up(renamed, self._present)):
                name = self._successor(renamed, name, self._history.head, self._present)
                steps.append((None, name))
        evidence = [proof.evidence(f"{proof.fact} defined it")]
        evidence += (self._past.blame_for(by, f"renamed it to `{new}`" if new else "removed it") for by, new in steps)
        text = site.mention.text
        reworded = _reworded(text, lookup.name, name) if name and proof.basis is Basis.WENT_STALE else text
        replacement = None if reworded == text else reworded
        return site.dead(
            proof.basis, f"fails: the {lookup.noun} `{lookup.name}` no longer exists", tuple(evidence), replacement
        )

    def _committed_steps(self, call: Call, name: str, proof: Proof[str]) -> list[tuple[Commit, str | None]]:
        if self._defined_in(call, name, self._history.head):
            return []
        _, read = self._history.at(proof.commit.id, _definition, call, name)
        folder = posixpath.dirname(proof.fact) or "."
        return self._trace(call, name, read, proof.commit) or self._trace(call, name, [folder], proof.commit)

    def _trace(self, call: Call, name: str, places: list[str], since: Commit) -> list[tuple[Commit, str | None]]:
        """The commits that renamed a name, and perhaps the one that then removed it."""
        commits = [since, *reversed(self._history.commits_touching(places, after=since.id))]
        steps: list[tuple[Commit, str | None]] = []
        while len(steps) < _MAX_RENAMES:
            lost = bisect_left(commits, True, 1, key=lambda commit: not self._defined_in(call, name, commit.id))
            if lost == len(commits):
                break
            step = (call, name, commits[lost - 1].id, commits[lost].id)
            successor = self._history.memo.call(self._heir, *step, key=step)
            steps.append((commits[lost], successor))
            if successor is None:
                break
            call, name, commits = _renamed(call, name, successor), successor, commits[lost:]
        return steps

    def _heir(self, call: Call, name: str, before: str, after: str) -> str | None:
        return self._successor(call, name, before, self._manifests(after))

    def _successor(self, call: Call, name: str, before: str, after: Manifests) -> str | None:
        """The one new name that does exactly what the old one did."""
        old = next((lookup for lookup in look_up(call, self._manifests(before)) if lookup.name == name), None)
        if not (old and old.reader and old.defined.get(name) and after.snapshot.is_file(old.manifests[0])):
            return None
        bodies = after.read(old.reader, old.manifests[0]).bodies
        added = bodies.keys() - old.defined.keys()
        heirs = [new for new in added if bodies[new] == old.defined[name]]
        was_split = sum(new.startswith(name) for new in added) > 1
        return heirs[0] if len(heirs) == 1 and not was_split else None


def _definition(tree: Snapshot, call: Call, name: str) -> tuple[str, list[str]]:
    """The manifest that defines a name, and the files that were read to find it."""
    lookups = (lookup for lookup in look_up(call, Manifests(tree)) if lookup.name == name)
    home = next((lookup.manifests[0] for lookup in lookups if lookup.found and name in lookup.defined), "")
    return home, sorted(tree.opened)


def _renamed(call: Call, old: str, new: str) -> Call:
    return call._replace(arguments=tuple(_reworded(word, old, new) for word in call.arguments))


def _reworded(text: str, old: str, new: str) -> str:
    return re.sub(rf"(?<![^\s=\"']){re.escape(old)}(?![^\s\"'])", lambda _: new, text, count=1)
