"""Judges the scripts, targets and tasks that documents tell the agent to run."""

from collections.abc import Iterator, Sequence
from functools import cache

from lorelint.analysis.references.command_history import CommandHistory
from lorelint.analysis.references.dead_reference import Basis, DeadReference, Site
from lorelint.analysis.references.past import Past, Present
from lorelint.repo.commands.call import Call
from lorelint.repo.commands.manifests import Lookup, Manifests
from lorelint.repo.commands.registry import look_up
from lorelint.text.mentions.cues import Cue
from lorelint.text.mentions.mention import Place


def dead_commands(sites: Sequence[Site], present: Present, past: Past | None) -> Iterator[DeadReference]:
    manifests = Manifests(present.snapshot)
    first_failure = cache(lambda call: next((lookup for lookup in look_up(call, manifests) if not lookup.found), None))
    failures = {
        site: (call, lookup)
        for site in sites
        if (call := _call(site, present)) and (lookup := first_failure(call)) and Cue.GONE not in site.cues
    }
    proven = CommandHistory(past, manifests).judge(failures) if past else {}
    yield from proven.values()
    for site, (_, lookup) in failures.items():
        if site not in proven and lookup.manifests and lookup.complete and _is_meant(site, lookup):
            first, *others = lookup.manifests
            where = f"{first} or any other of its kind" if others else first
            yield site.dead(Basis.NEVER_EXISTED, f"fails: there is no {lookup.noun} `{lookup.name}` in {where}")


def _call(site: Site, present: Present) -> Call | None:
    """None after a `cd` to a folder that is not in the project."""
    mention = site.mention
    call = Call(mention.target, mention.arguments, site.folder)
    moved = call.inside(mention.folder or None, present.snapshot.files)
    if moved is None or present.snapshot.in_submodule(moved.folder):
        return None
    return moved._replace(pinned=mention.folder_is_sure and not mention.folder.startswith(".."))


def _is_meant(site: Site, lookup: Lookup) -> bool:
    # "make sure" and "just ask" stray into blocks of plain text; "npm run scripts" into prose.
    place = site.mention.place
    may_be_english = place is Place.PROSE or (place is Place.SAMPLE and "run" not in site.mention.arguments)
    is_excused = site.cues & (Cue.PLACEHOLDER | Cue.ELSEWHERE | Cue.OPTIONAL)
    return not (is_excused or (may_be_english and lookup.name.isalpha()))
