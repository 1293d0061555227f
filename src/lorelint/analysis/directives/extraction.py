"""All the statements of one document."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

from lorelint.analysis.directives.actions import action_statements
from lorelint.analysis.directives.bounds import bound_statements
from lorelint.analysis.directives.clauses import tags_of
from lorelint.analysis.directives.commands import SHELLS, commands_in, comments_in, shell_statements, tool_statements
from lorelint.analysis.directives.commit_types import commit_type_statements
from lorelint.analysis.directives.context import Context, Contexts
from lorelint.analysis.directives.cues import cues
from lorelint.analysis.directives.lexicon import lexicon
from lorelint.analysis.directives.reading import Reading, readings
from lorelint.analysis.directives.sentences import Sentence, sentences_of
from lorelint.analysis.directives.settings import setting_statements
from lorelint.analysis.directives.statement import Force, Statement
from lorelint.analysis.directives.versions import version_statements
from lorelint.text.blocks import Block, BlockKind
from lorelint.text.document import Document

_SHORT_ITEM = 40
_LOCAL_ADDRESS = re.compile(r"(?:https?://)?(?:localhost|127\.0\.0\.1):(\d{2,5})/?")


def statements_of(document: Document, title_narrows: bool = True) -> list[Statement]:
    """Depends on its arguments alone. A rule's title may give its scope; that of a CLAUDE.md names the project."""
    titles = [block for block in document.blocks if block.kind is BlockKind.HEADING and block.level == 1]
    contexts = Contexts(titles if len(titles) == 1 and not title_narrows else ())
    statements: list[Statement] = []
    previous: list[Statement] = []
    examples = {block for before, block in pairwise(document.blocks) if _announces_example(before)}
    for block in (block for block in document.blocks if block not in examples):
        if block.kind is BlockKind.CODE:
            if block.language in (*SHELLS, "text") and (context := contexts.of(block)).in_force:
                statements += _in_code(block, context)
        elif block.kind is BlockKind.PARAGRAPH or block.header:
            if previous and "exception" in tags_of(lexicon().read(block.prose[:16])[:3]):
                previous = list(map(_excepted, previous))
            statements += previous
            previous = _in_prose(block, contexts)
    return sorted(
        {*statements, *previous, *commit_type_statements(document)}, key=lambda statement: (statement.start, statement)
    )


def _announces_example(block: Block) -> bool:
    is_lead = block.kind is BlockKind.PARAGRAPH and block.text.rstrip("*").endswith(":")
    return is_lead and "example" in tags_of(lexicon().read(block.prose[:12]))


def _excepted(statement: Statement) -> Statement:
    return statement._replace(condition=(*statement.condition, "unless:"))


def _in_code(block: Block, context: Context) -> Iterator[Statement]:
    if block.language in SHELLS:
        yield from shell_statements(block, context)
    for start, comment in comments_in(block):
        if any(map(str.isdigit, comment)) and cues().may_hold_statement(comment):
            for reading in readings(Sentence(block, start, comment, {}), context, opens_block=True):
                yield from version_statements(reading)


def _in_prose(block: Block, contexts: Contexts) -> list[Statement]:
    # A short item takes its meaning from what introduces it.
    is_short = len(block.text) < _SHORT_ITEM
    if not cues().may_hold_statement(block.text) and not (is_short and _leans_on_context(block)):
        return []
    sentences = list(sentences_of(block))
    promising = [
        sentence
        for sentence in sentences
        if is_short or len(sentences) == 1 or cues().may_hold_statement(sentence.text)
    ]
    if not promising or not (context := contexts.of(block)).in_force:
        return []
    statements: list[Statement] = []
    for sentence in promising:
        _reveal_ports(sentence)
        found = [
            statement
            for reading in readings(sentence, context, opens_block=sentence is sentences[0])
            for read in (setting_statements, version_statements, bound_statements, action_statements, _span_statements)
            for statement in read(reading)
        ]
        # Two values in one breath are alternatives, or belong to scopes that were not understood.
        values = Counter(key[:2] for key in {(s.subject, s.scope, s.value) for s in found if s.positive})
        statements += (s for s in found if not s.positive or values[s.subject, s.scope] == 1)
    if not statements:
        return []
    # In "run `x --fast`, never `x`", the longer command is no case of the shorter.
    named = {f"use `{inline.text}`" for inline in block.inlines}
    statements = [s for s in statements if s.force is not Force.IMPLIED or s.subject not in named]
    if any("exception" in sentence.tags for sentence in sentences):
        return list(map(_excepted, statements))
    if any("absolute" in sentence.tags and "content" not in sentence.tags for sentence in sentences):
        return [s._replace(force=Force.ABSOLUTE) if s.force is Force.PLAIN else s for s in statements]
    return statements


def _leans_on_context(block: Block) -> bool:
    if block.header:
        return cues().may_hold_statement(f"{block.header.text[:99]} {block.row[0].text[:99]} {block.text} 0")
    introductions = [*block.headings[-1:], *filter(None, [block.lead])]
    return any(cues().may_hold_statement(f"{other.text[-99:]} {block.text}") for other in introductions)


def _reveal_ports(sentence: Sentence) -> None:
    """Addresses are blank in prose, but a local one names a port."""
    if match := _LOCAL_ADDRESS.search(sentence.text):
        start, end = match.span()
        before, after = sentence.prose[:start].rstrip("\0"), sentence.prose[end:].lstrip("\0")
        sentence.prose = before + f"localhost {match[1]}".center(len(sentence.prose) - len(before + after)) + after


def _span_statements(reading: Reading) -> Iterator[Statement]:
    if reading.positive and "name" in reading.clause.tags:
        scope = reading.facets | reading.strangers("place")
        template = reading.state("", "", scope, reading.conditions("if", "unless"))
        for word in reading.clause.main:
            if "name" in word.tags and " " in word.key:
                yield from tool_statements(commands_in(word.key), template)
