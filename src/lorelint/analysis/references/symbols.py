"""Judges the names and values that documents quote from the code. Only history can prove these wrong."""

import re
from collections.abc import Iterator, Sequence

from lorelint.analysis.model import Model
from lorelint.analysis.references.claims import Claim, DeadReference
from lorelint.analysis.references.probes import FileProbe
from lorelint.analysis.references.staleness import Staleness
from lorelint.repo.words import WordSearch, has_word
from lorelint.text.mentions.doubts import Doubt
from lorelint.text.mentions.names import is_declared_in, is_defined_in, same_value, values_assigned

_MAX_HOMES = 8
_TOO_COMMON = 16
_TEST_FOLDER = re.compile(r"(?:^|/)_*(?:tests?|e2e|spec)_*/")


def _holds_name(source: str, question: tuple[str, bool]) -> bool | None:
    name, is_test = question
    if is_test:
        # Tests quote other people's names in their data, so there only a declaration counts.
        return is_declared_in(name, source) or None
    return is_defined_in(name, source) if has_word(source, name) else None


def _holds_value(source: str, assignment: tuple[str, str]) -> bool | None:
    name, quoted = assignment
    return any(same_value(value, quoted) for value in values_assigned(name, source)) or None


def dead_symbols(claims: Sequence[Claim], model: Model, staleness: Staleness | None) -> Iterator[DeadReference]:
    if not (staleness and claims):
        return
    snapshot, search = model.snapshot, WordSearch(staleness.history)
    absent = search.absent_from_source({claim.mention.target for claim in claims})
    claims = [c for c in claims if c.mention.target in absent and c.doubts.isdisjoint((Doubt.SAID_GONE, Doubt.BANNED))]
    origins = staleness.dating.first_mentioned([claim.span for claim in claims])
    asked = {claim: (origins[claim.span], claim.mention.target) for claim in claims if claim.span in origins}
    former = search.former_homes(set(asked.values()))
    homes = {claim: tuple(former[key][:_MAX_HOMES]) for claim, key in asked.items() if former[key]}
    undecided = list(staleness.undecided([claim for claim in claims if claim not in homes]))

    absent = search.absent({claim.mention.target for claim in (*homes, *(dead.claim for dead in undecided))})
    if absent:
        # A name may live on as a file or a folder: a module, a migration, a component.
        absent -= {name.partition(".")[0] for name in snapshot.files.names}
    yield from (dead for dead in undecided if dead.claim.mention.target in absent)
    # Of `Cart.add_item`, the first part that is gone says it all.
    firsts = {(c.document, c.mention.start): c for c in reversed(homes) if c.mention.target in absent}
    questions = {c: ((c.mention.target, all(map(_TEST_FOLDER.search, homes[c]))), homes[c]) for c in firsts.values()}

    for claim, proof, commit in staleness.explain(FileProbe(_holds_name), questions):
        path, is_defined, _ = proof.match
        doubts = {
            Doubt.LIBRARY_NAME: not is_defined,
            # A script in a tool's folder, such as `.specify`, is no part of the project's own code.
            Doubt.AMONG_SAMPLES: all(home.startswith(".") and "/" in home for home in homes[claim]),
            Doubt.STILL_FOUND: _is_respelled(claim.mention.target, snapshot.read_text(path) or ""),
        }
        written = proof.evidence(f"{path} {'defined' if is_defined else 'used'} it")
        evidence = (written, staleness.change(commit, "took it out of that file"))
        found = frozenset(doubt for doubt, applies in doubts.items() if applies)
        yield DeadReference(claim, proof.basis, found, evidence, file=path, is_own=True)


def _is_respelled(name: str, source: str) -> bool:
    """Whether the name only gained a member's prefix or changed its letter case, so that a search still finds it."""
    return re.search(rf"\b(?:[a-z]?_+)?{name}_?\b", source, re.IGNORECASE | re.ASCII) is not None


def changed_values(claims: Sequence[Claim], model: Model, staleness: Staleness | None) -> Iterator[DeadReference]:
    if not (staleness and claims):
        return
    holders = WordSearch(staleness.history).holders({claim.mention.target for claim in claims}, _TOO_COMMON)
    differing: dict[Claim, dict[str, str]] = {}
    for claim in claims:
        name, (quoted,) = claim.mention.target, claim.mention.arguments
        paths = sorted(holders[name])
        now = [(path, value) for path in paths for value in values_assigned(name, model.snapshot.read_text(path) or "")]
        is_changed = now and not any(same_value(value, quoted) for _, value in now)
        if is_changed and len(paths) < _TOO_COMMON and Doubt.SAID_GONE not in claim.doubts:
            differing[claim] = dict(now)

    questions = {c: ((c.mention.target, c.mention.arguments[0]), tuple(now)) for c, now in differing.items()}
    for claim, proof, commit in staleness.explain(FileProbe(_holds_value), questions):
        evidence = (proof.evidence(f"it was {claim.mention.arguments[0]}"), staleness.change(commit, "changed it"))
        now_value = differing.pop(claim)[proof.match.path]
        yield DeadReference(claim, proof.basis, evidence=evidence, file=proof.match.path, detail=now_value, is_own=True)
    yield from staleness.undecided(differing)
