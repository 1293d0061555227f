"""Judges the names and values that documents quote from the code. Only history can prove these wrong."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from lorelint.analysis.references.dead_reference import DeadReference, Site
from lorelint.analysis.references.past import Past, Present
from lorelint.repo.commits import Commit
from lorelint.repo.last_change import last_changes
from lorelint.repo.words import WordSearch, has_word
from lorelint.text.mentions.cues import Cue
from lorelint.text.mentions.names import is_defined_in, same_value, values_assigned

_MAX_HOMES = 8
_TOO_COMMON = 16


class _Home(NamedTuple):
    path: str
    is_own: bool
    """The file defined the name, and did not just use a library's."""


def dead_symbols(sites: Sequence[Site], present: Present, past: Past) -> Iterator[DeadReference]:
    homes = _former_homes(sites, present, past)
    proofs = past.authorship.prove(
        {site: site.place for site in homes}, lambda site, commit: _home(site.mention.target, homes[site], commit, past)
    )
    asked = {site: (proof.fact.path, site.mention.target, proof.commit.id) for site, proof in proofs.items()}
    removers = last_changes(past.history, has_word, asked.values())
    for site, proof in proofs.items():
        remover = removers[asked[site]]
        path, is_own = proof.fact
        written = proof.evidence(f"{path} {'defined' if is_own else 'used'} it")
        evidence = (written, past.blame_for(remover, "took it out of that file"))
        yield site.dead(proof.basis, f"is no longer in {path}, or anywhere in the code", evidence, vague=not is_own)


def _former_homes(sites: Sequence[Site], present: Present, past: Past) -> dict[Site, list[str]]:
    """For each name that is absent now, the files that held it when it was first mentioned."""
    search = WordSearch(past.history)
    absent = search.absent_from_source({site.mention.target for site in sites})
    origins = past.authorship.first_mentioned({site: site.place for site in sites if site.mention.target in absent})
    asked = {site: (origin, site.mention.target) for site, origin in origins.items()}
    found = search.former_homes(set(asked.values()))
    excuses = Cue.GONE | Cue.FORBIDDEN
    homes = {site: found[key][:_MAX_HOMES] for site, key in asked.items() if found[key] and not site.cues & excuses}
    absent = search.absent({site.mention.target for site in homes})
    # A name may live on as a file or a folder: a module, a migration, a component.
    absent -= {name.partition(".")[0] for name in present.snapshot.files.names} if absent else set()
    # Of `Cart.add_item`, the first part that is gone says it all.
    firsts = {(s.document, s.mention.start): s for s in reversed(homes) if s.mention.target in absent}
    return {site: homes[site] for site in firsts.values()}


def _home(name: str, paths: list[str], commit: Commit, past: Past) -> _Home | None:
    """Which of the files held a name at a commit; one that defined it, if any did."""
    uses = past.history.in_files(_is_own, [(commit.id, path, name) for path in paths])
    homes = (_Home(path, is_own) for (_, path, _), is_own in uses.items() if is_own is not None)
    return max(homes, key=lambda home: home.is_own, default=None)


def _is_own(text: str, name: str) -> bool | None:
    return is_defined_in(name, text) if has_word(text, name) else None


def _values(text: str, name: str) -> list[str]:
    return list(values_assigned(name, text))


def changed_values(sites: Sequence[Site], present: Present, past: Past) -> Iterator[DeadReference]:
    search = WordSearch(past.history)
    holders = search.holders({site.mention.target for site in sites}, _TOO_COMMON)
    differing: dict[Site, dict[str, str]] = {}
    for site in sites:
        name, (quoted,) = site.mention.target, site.mention.arguments
        texts = {path: present.snapshot.read_text(path) or "" for path in sorted(holders[name])}
        now = [(path, value) for path, text in texts.items() for value in values_assigned(name, text)]
        is_changed = now and not any(same_value(value, quoted) for _, value in now)
        if is_changed and len(texts) < _TOO_COMMON and Cue.GONE not in site.cues:
            differing[site] = dict(now)

    def held(site: Site, commit: Commit) -> str | None:
        """The file that gave the name its quoted value."""
        for path in differing[site]:
            then = values_assigned(site.mention.target, past.history.read(commit.id, path) or "")
            if any(same_value(value, site.mention.arguments[0]) for value in then):
                return path
        return None

    for site, proof in past.authorship.prove({site: site.place for site in differing}, held).items():
        name, (quoted,), path = site.mention.target, site.mention.arguments, proof.fact
        (commit,) = last_changes(past.history, _values, [(path, name, proof.commit.id)]).values()
        changed = past.blame_for(commit, "changed it")
        problem = f"is out of date: `{name}` is now {differing[site][path]} in {path}"
        yield site.dead(proof.basis, problem, (proof.evidence(f"it was {quoted}"), changed))
