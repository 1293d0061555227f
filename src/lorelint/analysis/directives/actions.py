"""Statements that order or forbid an action: on a named thing, on a branch, or in the same words."""

from collections.abc import Iterator

from lorelint.analysis.directives.asking import BRANCHES, GIT_ACTIONS, UNSAID, asking_statements
from lorelint.analysis.directives.clauses import CORE, tags_of
from lorelint.analysis.directives.commands import wider_names
from lorelint.analysis.directives.context import facets, is_path, scope_key
from lorelint.analysis.directives.lexicon import Word
from lorelint.analysis.directives.reading import Reading
from lorelint.analysis.directives.statement import Force, Statement
from lorelint.text.inline import InlineKind

_VERBS_OF_NAMES = ("edit", "delete", "commit", "read", "import", "use", "add")
_PARTS = frozenset({"frontend", "backend", "mobile", "desktop"})
_ACTORS = frozenset({"user", "ci", "bots"})
_LONGEST_PHRASE = 6


def action_statements(reading: Reading) -> Iterator[Statement]:
    if not reading.is_bidding or reading.sentence.words[-1].key == ":":
        return
    if "name" in reading.clause.tags:
        yield from _named(reading)
    elif '"' not in reading.sentence.tags:
        yield from _of_the_file_before(reading)
        yield from asking_statements(reading)
        yield from _phrases(reading)


def _limits(reading: Reading) -> tuple[set[str], set[str]]:
    """Scope and condition. Anything may narrow a ban, but an order clashes with a ban whatever its purpose or time."""
    if not reading.positive:
        concepts = {word.key for word in reading.part("place", "purpose", "aim") if _is_other(word, None)}
        earlier = facets(word for word in reading.sentence.words if word.start < reading.clause.words[0].start)
        return reading.facets | reading.strangers("place", "purpose") | concepts | earlier, reading.conditions()
    condition = reading.conditions("if", "unless")
    if condition == {"if:"}:
        condition = set()
    elif not reading.sentence.tags.isdisjoint(("must", "always")) and "ask" not in reading.sentence.tags:
        condition = {item for item in condition if item.startswith("unless")}
    if "only" in reading.clause.tags:
        condition.add("if:only")
    scope = facets(reading.part("topic", "purpose")) | reading.context.scope
    scope |= {scope_key(word) for word in reading.part("place") if "content" in word.tags}
    return scope | (tags_of(reading.part("purpose")) & {"test"}), condition


def _named(reading: Reading) -> Iterator[Statement]:
    clause = reading.clause
    scope, condition = _limits(reading)
    core = clause.part(CORE, "topic")
    tags = tags_of(core) | reading.lent
    if "verb" not in tags:
        tags |= reading.context.near | (reading.context.far if reading.context.negative else frozenset())
    verb = next((verb for verb in _VERBS_OF_NAMES if verb in tags), None)
    others = [word for word in _less_further_objects(clause.part(CORE, "topic", "means")) if _is_other(word, verb)]
    if not reading.positive:
        if clause.aside_of:
            # In "never start the dev server (`make dev`)", the brackets spell out the object.
            scope -= facets(clause.aside_of.part(CORE))
        scope |= {word.key for word in others} | reading.strangers("topic") - {scope_key(word) for word in core}
    for word, role in zip(clause.words, clause.roles, strict=True):
        if "name" not in word.tags or (role == "topic" and "name" in tags_of(clause.part(CORE))):
            continue
        action = _action_on(word, role, verb, others, reading)
        if action is None or (reading.positive and _has_another_actor(reading, word)):
            continue
        name = scope_key(word) if action != "use" else word.key
        statement = reading.state(f"{action} `{name}`", "", scope - {name}, condition)
        if reading.positive:
            yield from _ordered(statement, action, name, reading)
        else:
            yield statement
            if verb is None and _is_file(word):
                # A file that is "off limits" is not to be edited either.
                yield statement._replace(subject=f"edit `{scope_key(word)}`")


def _ordered(statement: Statement, action: str, name: str, reading: Reading) -> Iterator[Statement]:
    """An order, in each form that a ban could meet."""
    scopes = {statement.scope}
    if action == "edit":
        # A file is the same under any part's heading. To update it with a tool is not to edit it.
        parts = _PARTS & reading.context.scope
        tools = {word.key for word in reading.part("means") if "name" in word.tags or "scripts" in word.tags}
        scopes = {tuple(sorted(own | tools)) for own in ({*statement.scope}, {*statement.scope} - parts)}
    for scope in scopes:
        yield statement._replace(scope=scope)
        for subject in wider_names(action, name):
            yield statement._replace(subject=subject, scope=scope, force=Force.IMPLIED)


def _less_further_objects(words: list[Word]) -> list[Word]:
    """Drops the end of "`a`, `b` or any such thing", which widens a ban where other words narrow it."""
    last_name = max((index for index, word in enumerate(words) if "name" in word.tags), default=len(words))
    return words[: next((i for i in range(last_name, len(words)) if "and" in words[i].tags), len(words))]


def _is_other(word: Word, verb: str | None) -> bool:
    return "content" in word.tags and "name" not in word.tags and word.key not in (verb, *UNSAID)


def _is_file(name: Word) -> bool:
    return is_path(name) or ("." in name.key and " " not in name.key and "(" not in name.key)


def _action_on(name: Word, role: str, verb: str | None, others: list[Word], reading: Reading) -> str | None:
    """What the clause does to a name, if the name is its object."""
    is_file = _is_file(name)
    if role == "means":
        is_order = reading.positive and ("verb" in reading.clause.tags or _is_order(reading) or len(others) <= 3)
        is_ban = not reading.positive and not others and "participle" in reading.clause.words[0].tags
        return "use" if (is_order or is_ban) and not is_file else None
    if role in ("place", "aim") and is_file and verb in ("edit", "delete") and not others:
        return verb
    if role in ("place", "aim"):
        return "edit" if reading.positive and is_file and verb in ("edit", "add") else None
    if role not in (CORE, "topic"):
        return None
    if verb == "add":
        return "edit" if is_file and others and reading.positive else "add" if is_file else "use"
    if verb is None:
        return "use" if not reading.positive or (not others and _is_order(reading)) else None
    return verb


def _has_another_actor(reading: Reading, name: Word) -> bool:
    """As in "the hook will run", or when the verb's object is something else."""
    words = [word for word in reading.clause.part(CORE, "topic") if "content" in word.tags]
    verb = next((word for word in words if "verb" in word.tags), None)
    if verb is None or name not in words:
        return False
    if verb.start < name.start:
        return (words[0] is not verb and "topic" not in reading.clause.roles) or "name" in words[0].tags
    if words[0].key in _ACTORS:
        return True
    return any(name.start < word.start < verb.start and "unknown" in word.tags for word in words)


def _is_order(reading: Reading) -> bool:
    return "must" in reading.clause.tags | reading.context.near or reading.sentence.block.marker[:1].isdigit()


def _of_the_file_before(reading: Reading) -> Iterator[Statement]:
    """As in "`schema.json` is generated. Do not edit it." """
    keys = {word.key for word in reading.clause.main if "content" in word.tags}
    if not reading.positive and keys - {"pronoun"} == {"edit"}:
        before = [
            inline for inline in reading.sentence.block.inlines[:9] if inline.start < reading.clause.words[0].start
        ]
        files = [code.text for code in before if code.kind is InlineKind.CODE and " " not in code.text]
        if files and {".", "/"} & set(files[0]):
            yield reading.state(f"edit `{files[0].rstrip('/*')}`", "", reading.context.scope, reading.conditions())


def _phrases(reading: Reading) -> Iterator[Statement]:
    """An order and a ban made of the same words, or of their synonyms and translations."""
    clause = reading.clause
    describes = any(word.tags >= {"tells", "closes.topic"} for word in clause.main)
    if describes or ("none" in clause.tags and "verb" in clause.tags and "bans" not in clause.tags):
        return
    is_bidden = not clause.tags.isdisjoint(("verb", "must", "bans", "closes.not")) or reading.context.negative
    if not (is_bidden or "none" in reading.sentence.words[0].tags) or "ask" in reading.sentence.tags - clause.tags:
        return
    keys = {word.key for word in clause.part(CORE, "topic", "means", "aim") if "content" in word.tags} - UNSAID
    actions = [action for action in GIT_ACTIONS if action in keys]
    branches = clause.tags & BRANCHES
    scope, condition = _limits(reading)
    if rewrites := [action for action in ("force-push", "amend") if action in keys]:
        scope |= branches | (set() if reading.positive else keys - {*actions})
        yield from (reading.state(action, "", scope, condition) for action in rewrites)
    elif "use" in clause.tags and keys in ({"commit"}, {"push"}):
        yield reading.state(f"use `git {actions[0]}`", "", scope, condition)
    elif actions and keys <= {*actions, *branches}:
        # To merge a pull request into a branch is not to push to it.
        if not reading.positive or "directly" in clause.tags or "merge" not in actions:
            subjects = [f"{action} to {branch}" for action in actions for branch in sorted(branches)]
            yield from (reading.state(subject, "", scope - branches, condition) for subject in subjects)
    elif 2 - ("use" in clause.tags) <= len(keys) <= _LONGEST_PHRASE and "pronoun" not in keys:
        keys |= clause.tags & {"directly"}
        yield reading.state(f"“{' '.join(sorted(keys))}”", "", scope - keys, condition)
