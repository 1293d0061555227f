"""Judges the names and values that documents quote from the code. Only history can prove these wrong."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from lorelint.references.dead_reference import Basis, DeadReference, Site
from lorelint.references.past import Past, Present
from lorelint.repo.commits import Commit
from lorelint.repo.git import concurrently
from lorelint.repo.words import WordSearch
from lorelint.text.mentions.cues import Cue
from lorelint.text.mentions.names import is_defined_in, same_value, values_assigned

_MAX_HOMES = 8
_TOO_COMMON = 16


def dead_symbols(sites: Sequence[Site], present: Present, past: Past) -> Iterator[DeadReference]:
    homes = _former_homes(sites, present, past)
    candidates = list(homes)

    def home_at(site: Site, commit: Commit) -> Any:
        """The file that held the name, and whether it was the project's own; empty if none did."""
        name = site.mention.target
        key = ("symbol", commit.id, name, *homes[site])
        if past.history.cache.get(*key) is None:
            past.history.prefetch((commit.id, path) for path in homes[site])
            texts = {path: past.history.read(commit.id, path) or "" for path in homes[site]}
            found = [(path, is_defined_in(name, text)) for path, text in texts.items() if _holds(site, text)]
            past.history.cache.put(max(found, key=lambda home: home[1], default=()), *key)
        return past.history.cache.get(*key)

    proofs = past.authorship.prove(
        [site.place for site in candidates], lambda index, commit: bool(home_at(candidates[index], commit))
    )
    proven: list[tuple[Site, Basis, Commit, str, bool]] = []
    for site, proof in zip(candidates, proofs, strict=True):
        if proof:
            path, is_defined = home_at(site, proof[1])
            proven.append((site, *proof, path, is_defined))
    removers = concurrently(lambda item: _last_change(item[0].mention.target, item[3], item[2], past), proven)
    for (site, basis, commit, path, is_defined), remover in zip(proven, removers, strict=True):
        written = past.authorship.evidence(
            site.place, basis, commit, f"{path} {'defined' if is_defined else 'used'} it"
        )
        evidence = (written, past.blame_for(remover, "took it out of that file"))
        yield site.dead(basis, f"is no longer in {path}, or anywhere in the code", evidence, vague=not is_defined)


def _former_homes(sites: Sequence[Site], present: Present, past: Past) -> dict[Site, list[str]]:
    """For each name that is absent now, the files that held it when it was first mentioned."""
    search = WordSearch(past.history, present.snapshot, present.untracked)
    absent = search.absent_from_source({site.mention.target for site in sites})
    suspects = [site for site in sites if site.mention.target in absent]
    origins = past.authorship.first_mentioned([site.place for site in suspects])
    asked = {site: (origin, site.mention.target) for site, origin in zip(suspects, origins, strict=True) if origin}
    found = search.former_homes(set(asked.values()))
    excuses = Cue.GONE | Cue.FORBIDDEN
    homes = {site: found[key][:_MAX_HOMES] for site, key in asked.items() if found[key] and not site.cues & excuses}
    absent = search.absent({site.mention.target for site in homes})
    # A name may live on as a file or a folder: a module, a migration, a component.
    absent -= {name.partition(".")[0] for name in present.snapshot.files.names} if absent else set()
    return {site: paths for site, paths in homes.items() if site.mention.target in absent}


def changed_values(sites: Sequence[Site], present: Present, past: Past) -> Iterator[DeadReference]:
    history, snapshot = past.history, present.snapshot
    holders = WordSearch(history, snapshot, present.untracked).holders(
        {site.mention.target for site in sites}, _TOO_COMMON
    )
    differing: dict[Site, dict[str, str]] = {}
    for site in sites:
        name, (quoted,) = site.mention.target, site.mention.arguments
        paths = sorted(holders[name]) if len(holders[name]) < _TOO_COMMON else []
        now = [(path, value) for path in paths for value in values_assigned(name, snapshot.read_text(path) or "")]
        if now and not any(same_value(value, quoted) for _, value in now) and Cue.GONE not in site.cues:
            differing[site] = dict(now)
    candidates = list(differing)

    def home_at(site: Site, commit: Commit) -> str | None:
        name, (quoted,) = site.mention.target, site.mention.arguments
        then = (
            (path, value)
            for path in differing[site]
            for value in values_assigned(name, history.read(commit.id, path) or "")
        )
        return next((path for path, value in then if same_value(value, quoted)), None)

    proofs = past.authorship.prove(
        [site.place for site in candidates], lambda index, commit: bool(home_at(candidates[index], commit))
    )
    for site, proof in zip(candidates, proofs, strict=True):
        if proof and (home := home_at(site, proof[1])):
            name, (quoted,) = site.mention.target, site.mention.arguments
            written = past.authorship.evidence(site.place, *proof, f"it was {quoted} in {home}")
            changed = past.blame_for(_last_change(name, home, proof[1], past, "-G"), "changed it")
            yield site.dead(
                proof[0], f"is out of date: `{name}` is now {differing[site][home]} in {home}", (written, changed)
            )


def _holds(site: Site, text: str | None) -> bool:
    return re.search(rf"\b{site.mention.target}\b", text or "", re.ASCII) is not None


def _last_change(name: str, path: str, since: Commit, past: Past, pickaxe: str = "-S") -> Commit | None:
    """The newest commit that changed a name in a file; None if the change is not committed."""
    history = past.history
    if any(change.path == path for change in history.uncommitted) and name in (history.read(history.head, path) or ""):
        return None
    log = history.once(
        [path],
        ("last change", pickaxe, name, path, since.id),
        lambda: [
            commit
            for commit, _ in history.log(f"{since.id}..{history.head}", [path], pickaxe + name, "-1", "--full-history")
        ],
    )
    return Commit(*log[0]) if log else None
