"""What the advisory rules look for: repeats, routines, procedures and wordings."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator

from lorelint.analysis.directives.conflicts import Together
from lorelint.analysis.directives.context import Contexts
from lorelint.analysis.directives.directive import Directive
from lorelint.analysis.directives.reading import readings
from lorelint.analysis.directives.sentences import Sentence, sentences_of
from lorelint.text.blocks import Block, BlockKind
from lorelint.text.document import Document
from lorelint.text.vocabulary import words

_SHORTEST_REPEAT = 25
"""In bytes, so that a Korean sentence needs fewer letters than an English one."""

_QUOTED = re.compile(r'"[^"\n]{0,200}"|“[^”\n]{0,200}”|「[^」\n]{0,200}」')
_ORDERING = frozenset({"must", "bans", "closes.not", "imperative", "particle"})


def _prose_blocks(document: Document) -> Iterator[Block]:
    return (block for block in document.blocks if block.kind in (BlockKind.PARAGRAPH, BlockKind.CELL))


def _directive(document: Document, sentence: Sentence) -> Directive:
    return Directive.at(document, sentence.start, sentence.end)


def repeats(documents: Iterable[Document], together: Together) -> Iterator[list[Directive]]:
    same: dict[str, list[tuple[Document, Sentence]]] = defaultdict(list)
    contexts = Contexts()
    for document in documents:
        for block in (block for block in document.blocks if block.kind is BlockKind.PARAGRAPH):
            for sentence in sentences_of(block):
                key = re.sub(r"[\s*_.!。]+", "", sentence.text.lower())
                if len(key.encode()) >= _SHORTEST_REPEAT and not key.endswith(":"):
                    same[key].append((document, sentence))
    for (home, first), *others in (group for group in same.values() if len(group) > 1):
        if first.tags.isdisjoint(_ORDERING) or not any(
            r.is_bidding for r in readings(first, contexts.of(first.block), True)
        ):
            continue
        # A step may recur in several procedures, and a rule under several scopes.
        again = [
            _directive(document, sentence)
            for document, sentence in others
            if together(home, document)
            and not sentence.block.marker[:1].isdigit()
            and contexts.of(sentence.block).scope == contexts.of(first.block).scope
        ]
        if again:
            yield [_directive(home, first), *again]


def routines(document: Document) -> Iterator[tuple[str, Directive]]:
    event, contexts = words("wording", "event"), Contexts()
    for block in _prose_blocks(document):
        for sentence in sentences_of(block) if "`" in block.text and event.search(block.prose) else ():
            if not event.search(sentence.prose) or sentence.tags.isdisjoint(("must", "always")):
                continue
            for reading in readings(sentence, contexts.of(block), opens_block=True):
                commands = [word.key for word in reading.clause.main if "name" in word.tags and " " in word.key]
                if commands and reading.positive and "use" in reading.clause.tags and not reading.conditions("if"):
                    yield commands[0], _directive(document, sentence)


def procedures(document: Document) -> Iterator[tuple[str, list[Directive]]]:
    """A step's span takes in all that is nested under it."""
    lists: list[tuple[str, list[list[int]]]] = []
    is_open = False
    for block in document.blocks:
        if (
            block.kind is BlockKind.HEADING
            or block.level == 0
            or (block.level == 1 and block.marker[:1] in ("-", "*", "+"))
        ):
            is_open = False
        elif block.level == 1 and block.marker:
            if not is_open:
                lists.append((block.headings[-1].text if block.headings else "", []))
            lists[-1][1].append([block.start, block.end])
            is_open = True
        elif is_open:
            lists[-1][1][-1][1] = block.end
    for title, steps in lists:
        # Numbered rules and principles are no procedure: steps run things.
        if sum("`" in document.text[start:end] for start, end in steps) * 2 >= len(steps) and not words(
            "wording", "principles"
        ).search(title):
            yield title, [Directive.at(document, start, end) for start, end in steps]


def worded(document: Document, wording: str) -> Iterator[tuple[Directive, Directive]]:
    pattern, contexts = words("wording", wording), Contexts()
    for block in _prose_blocks(document) if pattern.search(document.text) else ():
        for sentence in sentences_of(block) if pattern.search(block.prose) else ():
            context = contexts.of(block)
            unquoted = _QUOTED.sub(lambda quoted: " " * len(quoted[0]), sentence.prose)
            if context.in_force and "bad" not in context.near | context.far | sentence.tags:
                for match in pattern.finditer(unquoted):
                    phrase = Directive.at(document, sentence.start + match.start(), sentence.start + match.end())
                    yield phrase, _directive(document, sentence)
