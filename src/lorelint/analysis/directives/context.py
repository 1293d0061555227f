"""What headings, lead-in lines and table columns lend to the blocks under them."""

from collections.abc import Iterable
from dataclasses import dataclass

from lorelint.analysis.directives.clauses import CONDITIONS, Clause
from lorelint.analysis.directives.lexicon import Word
from lorelint.analysis.directives.sentences import Sentence, sentences_of
from lorelint.text.blocks import Block, BlockKind

_NOT_IN_FORCE = frozenset({"example", "past", "exception"})
_NOTHING: frozenset[str] = frozenset()


@dataclass(frozen=True)
class Context:
    near: frozenset[str] = _NOTHING
    """The tags of the lead-in, the column's header and the row's first cell."""
    far: frozenset[str] = _NOTHING
    """The tags of the nearest heading."""
    scope: frozenset[str] = _NOTHING
    labels: frozenset[str] = _NOTHING
    """Unknown words in a label, which may name a part of the project."""
    condition: frozenset[str] = _NOTHING
    negative: bool | None = False
    """None under "Do and don't", where an item must speak for itself."""
    in_force: bool = True


def scope_key(word: Word) -> str:
    return word.key.removeprefix("./").rstrip("/*") or word.key


def is_path(word: Word) -> bool:
    return "name" in word.tags and " " not in word.key and ("/" in word.key or word.key.startswith(("*.", ".")))


def facets(words: Iterable[Word]) -> set[str]:
    return {word.key for word in words if "facet" in word.tags}


def conditions(clauses: Iterable[Clause], *roles: str) -> set[str]:
    """The parts that say when the clauses hold, each word with its role: "if:fail"."""
    return {
        f"{role}:{word.key if 'content' in word.tags else ''}"
        for clause in clauses
        for word, role in zip(clause.words, clause.roles, strict=True)
        if role in (roles or CONDITIONS)
    }


class Contexts:
    """Reads each introducing block of a document once."""

    def __init__(self, silent: Iterable[Block] = ()) -> None:
        self._lent = dict.fromkeys(silent, Context())
        self._joined: dict[tuple[Block | None, ...], Context] = {}

    def of(self, block: Block) -> Context:
        label = block.row[0] if block.row and block.row[0] is not block else None
        key = (*block.headings[-1:], block.lead, block.header, label)
        if key not in self._joined:
            leads: list[Block] = []
            while lead := (leads[-1] if leads else block).lead:
                leads.append(lead)
            if label and block.header and self._lend(block.header).negative:
                # Beside a "Don't" stands what to do instead, and no scope.
                label = None
            cells = [cell for cell in (label, block.header) if cell]
            self._joined[key] = self._join(block.headings, [*reversed(leads), *cells])
        return self._joined[key]

    def _join(self, headings: tuple[Block, ...], leads: list[Block]) -> Context:
        far = [self._lend(heading) for heading in headings]
        near = [self._lend(lead) for lead in leads]
        both = far + near
        signs = [lent.negative for lent in both if lent.negative is not False or lent.near & {"good", "must"}]
        return Context(
            _NOTHING.union(*(lent.near for lent in near)),
            far[-1].near if far else _NOTHING,
            _NOTHING.union(*(lent.scope for lent in both)),
            _NOTHING.union(
                *(lent.labels for lead, lent in zip(leads, near, strict=True) if lead.header or not lead.row)
            ),
            _NOTHING.union(*(lent.condition for lent in both)),
            signs[-1] if signs else False,
            all(lent.in_force for lent in both),
        )

    def _lend(self, block: Block) -> Context:
        if block not in self._lent:
            sentences = list(sentences_of(block))
            self._lent[block] = _lent_by(sentences[-1]) if sentences else Context()
        return self._lent[block]


def _lent_by(sentence: Sentence) -> Context:
    block, tags, words = sentence.block, sentence.tags, sentence.words
    is_title = block.kind is not BlockKind.PARAGRAPH or len(words) <= 4
    if block.text.startswith("@"):
        return Context()
    if not is_title and not sentence.prose.rstrip("*_ ").endswith((":", "：")):
        orders = _NOTHING if any(clause.negative for clause in sentence.clauses) or "name" in tags else tags & {"use"}
        return Context(orders, scope=frozenset(facets(words)), condition=frozenset(conditions(sentence.clauses)))
    unknown = {word.key for word in words if "unknown" in word.tags}
    if block.kind is BlockKind.HEADING and block.level == 1 and len(unknown) > 1:
        # The name of the project, or what it does.
        return Context()
    named = {scope_key(word) for word in words if is_path(word) or ("name" in word.tags and is_title)}
    # A title such as "CLAUDE.md" names the file itself.
    named -= {name for name in named if name.endswith(".md") and block.kind is BlockKind.HEADING}
    if "Go version" in tags and is_title:
        named.add("go")
    condition = conditions(sentence.clauses) | ({"if:remedy"} if "remedy" in tags else set())
    is_rejected = "bad" in tags or ("opens.not" in tags and tags.isdisjoint(("content", "filler")))
    negative: bool | None = is_rejected or any(clause.negative for clause in sentence.clauses)
    # "Forbidden commands" is two clauses, of which the second adds nothing.
    goes_on = any(
        "filler" not in word.tags and word.key != ":" for clause in sentence.clauses[1:] for word in clause.words
    )
    if negative and ("good" in tags or ("must" in tags - {"always"} and "and" in tags) or goes_on):
        negative = None
    elif negative and (unknown or "concept" in tags):
        # "No network in tests" is a rule of its own, and says nothing of the lines under it.
        negative = None if is_title else True
        condition |= set() if is_title else {f"if:{key}" for key in unknown}
    return Context(
        tags,
        scope=frozenset(facets(words) | named),
        labels=frozenset(unknown | {word.key for word in words if "number" in word.tags} if is_title else ()),
        condition=frozenset(condition),
        negative=negative,
        in_force=tags.isdisjoint(_NOT_IN_FORCE),
    )
