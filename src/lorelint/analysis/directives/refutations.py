"""Holds statements against what the repository declares."""

from lorelint.analysis.directives import commit_types
from lorelint.analysis.directives.catalogue import Product, catalogue
from lorelint.analysis.directives.conflicts import Placed
from lorelint.analysis.directives.glosses import folder_words, words_tagged
from lorelint.analysis.directives.statement import Force, Statement
from lorelint.repo.facts.fact import Fact
from lorelint.repo.facts.index import Facts
from lorelint.repo.facts.ranges import Range, is_before

_ELSEWHERE = frozenset({"legacy", "consumer", "container", "ci", "production", "staging"})
"""Scopes that the repository's manifests do not speak for."""


def refutation(placed: Placed, facts: Facts) -> Fact | None:
    """The fact that shows a statement to be wrong, if nothing that it could mean bears it out."""
    statement, folder, document = placed.statement, placed.reach.folder, placed.document
    setting, product = catalogue().settings.get(statement.subject), catalogue().products.get(statement.subject)
    if statement.subject == commit_types.SUBJECT:
        allowed = facts.nearest(statement.subject, folder)
        return allowed[0] if allowed and statement.value not in allowed[0].value.split(", ") else None
    if not (setting or product) or statement.condition:
        return None
    scope = set(statement.scope) - folder_words(folder, document) if statement.scope else set()
    if not scope.isdisjoint(_ELSEWHERE):
        return None
    named = (
        [other for other in facts.folders if other.startswith(folder) and scope & folder_words(other, document)]
        if scope
        else []
    )
    if len(named) == 1:
        folder = named[0]
        scope -= folder_words(folder, document)
    if product:
        return _of_version(statement, product, folder, facts)
    if setting and setting.style:
        return _of_style(statement, scope, folder, facts)
    return _of_setting(placed, scope | set(placed.reach.patterns), folder, facts)


def _of_setting(placed: Placed, scope: set[str], folder: str, facts: Facts) -> Fact | None:
    statement = placed.statement
    match statement.subject:
        case "coverage floor":
            # To aim higher than the gate demands is no mistake.
            gates = [] if scope else facts.nearest(statement.subject, folder)
            return next((gate for gate in gates if int(gate.value) > int(statement.value)), None)
        case "port":
            return _first_if_all_refute(statement, facts.nearest("port", folder)) if scope == {"dev-server"} else None
        case "default branch" | "base branch of pull requests" | "starting point of branches":
            is_checkable = statement.positive and not scope and statement.value in ("main", "master")
            return _first_if_all_refute(statement, facts.default_branches) if is_checkable else None
    if (
        scope
        and statement.force is not Force.IMPLIED
        and words_tagged("unknown", " ".join(sorted(scope)), placed.document)
    ):
        return None
    return _of_tool(statement, bool(scope), folder, facts)


def _agrees(statement: Statement, fact: Fact) -> bool:
    if not statement.value:
        return statement.positive == (fact.value == "on")
    return statement.positive == (fact.value == statement.value)


def _first_if_all_refute(statement: Statement, found: list[Fact]) -> Fact | None:
    return found[0] if found and not any(_agrees(statement, fact) for fact in found) else None


def _of_tool(statement: Statement, is_narrowed: bool, folder: str, facts: Facts) -> Fact | None:
    if statement.value == "pip" or (not statement.positive and "package manager" not in statement.subject):
        # pip installs any project, and an installed tool may well be on its way out.
        return None
    nearest = facts.nearest(statement.subject, folder)
    if nearest and not _first_if_all_refute(statement, nearest):
        return None
    is_settled = nearest and not is_narrowed and "package manager" in statement.subject
    return _first_if_all_refute(statement, nearest if is_settled else nearest + facts.below(statement.subject, folder))


def _of_style(statement: Statement, scope: set[str], folder: str, facts: Facts) -> Fact | None:
    known = catalogue().languages
    if not scope <= known.keys():
        return None
    counts = {language: sum(facts.extensions[end] for end in ends) for language, ends in known.items()}
    # Without a language of its own, a statement may mean any that the project is largely written in.
    languages = scope or {language for language, count in counts.items() if count * 3 > max(counts.values())}
    found = facts.nearest(statement.subject, folder) or facts.below(statement.subject, folder)
    if statement.subject in ("semicolons", "trailing commas") and not scope:
        languages &= {"javascript"}
    chosen: list[Fact] = []
    for language in sorted(languages):
        own = [fact for fact in found if fact.language == language] or [fact for fact in found if not fact.language]
        if not own:
            return None
        chosen += own
    return _first_if_all_refute(statement, chosen or found)


def _of_version(statement: Statement, product: Product, folder: str, facts: Facts) -> Fact | None:
    claim = Range.parse(statement.value)
    subjects = [f"version of {package}" for package in product.packages]
    nearest = [fact for subject in subjects for fact in facts.nearest(subject, folder)]
    refuted = _refuting_version(claim, nearest, product.digits)
    if nearest and (refuted is None or refuted.is_minimum):
        return refuted
    by_folder: dict[str, list[Fact]] = {}
    for fact in (fact for subject in subjects for fact in facts.below(subject, folder)):
        by_folder.setdefault(fact.path.rpartition("/")[0], []).append(fact)
    others = [_refuting_version(claim, found, product.digits) for found in by_folder.values()]
    return (refuted or next(iter(others), None)) if all(others) else None


def _refuting_version(claim: Range, found: list[Fact], digits: int) -> Fact | None:
    declared = [
        (fact, Range(wanted.low[:digits], wanted.high and wanted.high[:digits]))
        for fact in found
        if (wanted := Range.of_requirement(fact.value))
    ]
    for fact, wanted in declared:
        if fact.is_minimum and is_before(claim.low, wanted.low):
            return fact
    # Naming the oldest supported version is right, whichever is pinned for development.
    if any(wanted.starts_with(claim.low) for _, wanted in declared):
        return None
    return next((fact for fact, wanted in declared if not claim.overlaps(wanted)), None)
