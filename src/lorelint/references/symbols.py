"""Judges the names and values that documents quote from the code. Only history can prove these wrong."""

import posixpath
import re
from collections.abc import Iterator, Sequence

from lorelint.references.dead_reference import DeadReference, Site
from lorelint.references.past import Past, Present
from lorelint.repo.git import concurrently
from lorelint.repo.history import Commit
from lorelint.repo.words import WordSearch
from lorelint.text.evidence import Evidence
from lorelint.text.mentions.cues import Cue
from lorelint.text.mentions.names import is_defined_in, same_value, values_assigned

_MAX_HOMES = 8


def dead_symbols(sites: Sequence[Site], present: Present, past: Past) -> Iterator[DeadReference]:
    history = past.history
    search = WordSearch(history, present.snapshot, present.untracked)
    absent = search.absent({site.mention.target for site in sites})
    # A name may live on as a file or a folder: a module, a migration, a component.
    absent -= {name.partition(".")[0] for name in present.snapshot.files.names} if absent else set()
    suspects = [site for site in sites if site.mention.target in absent]
    origins = past.authorship.first_mentioned([site.place for site in suspects])
    asked = {site: (origin, site.mention.target) for site, origin in zip(suspects, origins, strict=True) if origin}
    found = search.former_homes(set(asked.values()))
    homes = {
        site: found[key][:_MAX_HOMES]
        for site, key in asked.items()
        if found[key]
        and not site.cues & (Cue.GONE | Cue.FORBIDDEN)
        and not any(_holds(site, present.snapshot.read_text(path)) for path in found[key])
    }
    candidates = list(homes)

    def home_at(site: Site, commit: Commit) -> tuple[str, bool] | None:
        """The file that held the name, and whether it defined it there."""
        key = ("symbol", commit.id, site.mention.target, *homes[site])
        if (stored := history.cache.get(*key)) is None:
            texts = [(path, text) for path in homes[site] if _holds(site, text := history.read(commit.id, path))]
            ranked = sorted(
                (not is_defined_in(site.mention.target, text or ""), "test" in path.lower(), path)
                for path, text in texts
            )
            stored = [ranked[0][2], not ranked[0][0]] if ranked else []
            history.cache.put(stored, *key)
        return (stored[0], stored[1]) if stored else None

    history.prefetch(
        (origin.id, path)
        for site, (origin, name) in asked.items()
        for path in homes.get(site, ())
        if history.cache.get("symbol", origin.id, name, *homes[site]) is None
    )
    proofs = past.authorship.prove(
        [site.place for site in candidates], lambda index, commit: bool(home_at(candidates[index], commit))
    )
    proven = [
        (site, *proof, *home)
        for site, proof in zip(candidates, proofs, strict=True)
        if proof and (home := home_at(site, proof[1]))
    ]
    removers = concurrently(lambda item: _last_change(item[0].mention.target, item[3], item[2], past), proven)
    for (site, basis, commit, path, is_defined), remover in zip(proven, removers, strict=True):
        state = f"{path} {'defined' if is_defined else 'used'} it"
        evidence = (
            past.authorship.evidence(site.place, basis, commit, state),
            past.blame_for(remover, "took it out of that file"),
        )
        yield site.dead(basis, "is no longer in the code", evidence, vague=not is_defined)


def changed_values(sites: Sequence[Site], present: Present, past: Past) -> Iterator[DeadReference]:
    history, snapshot = past.history, present.snapshot
    sites = [site for site in sites if Cue.GONE not in site.cues]
    paths = WordSearch(history, snapshot, present.untracked).files_holding({site.mention.target for site in sites})
    texts = {path: snapshot.read_text(path) or "" for path in paths}
    differing: dict[Site, dict[str, str]] = {}
    for site in sites:
        name, (quoted,) = site.mention.target, site.mention.arguments
        now = [(path, value) for path, text in texts.items() if name in text for value in values_assigned(name, text)]
        if 0 < len(now) <= _MAX_HOMES and not any(same_value(value, quoted) for _, value in now):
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
            evidence: tuple[Evidence, ...] = (
                past.authorship.evidence(site.place, *proof, f"it was {quoted} in {home}"),
            )
            evidence += (past.blame_for(_last_change(name, home, proof[1], past, "-G"), "changed it"),)
            yield site.dead(
                proof[0],
                f"is out of date: `{name}` is now {differing[site][home]} in {posixpath.basename(home)}",
                evidence,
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
