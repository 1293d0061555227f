"""What the words around a mention say about it. A cue excuses its own clause, not the whole line."""

import re
from enum import Flag, auto
from unicodedata import normalize

from lorelint.text.blocks import Block, BlockKind
from lorelint.text.document import Document
from lorelint.text.mentions.mention import Mention, MentionKind, Place
from lorelint.text.vocabulary import words

_REACH = 240
_NEAR_WORDS, _NEAR = 3, 30
_CLAUSE_END = re.compile(r"(?<!e\.g)(?<!i\.e)(?<!\bex)[.!?](?=\s|$)|[;；。]|, (?:so|but|and then) ")
_ARROW_TO_CODE = re.compile(r"[\0* ]*(?:→|->) ?\0")
# Such as "**Root cause:**", which speaks for its paragraph however long that is.
_LABEL = re.compile(r"\*\*[^*\n]{1,60}\*\*:? ")
_DATE = re.compile(r"(?<![\w/-])20\d\d[-./년年] ?\d\d?(?!\d)")
# What may stand between a cue and the mention: quotes, emphasis, and the earlier items of a list.
_FILLER = " \t\n\0*_`'\",/、·"


class Cue(Flag):
    GONE = auto()
    """It is said to be removed, absent or not to be used."""
    FORBIDDEN = auto()
    """Its clause forbids something."""
    OPTIONAL = auto()
    """It is said to be there only sometimes."""
    NEW = auto()
    """It is to be created or is generated."""
    EXAMPLE = auto()
    PLACEHOLDER = auto()
    ELSEWHERE = auto()
    """It is in another repository or on another machine."""
    CHANGE_NEARBY = auto()
    """Another clause or a heading speaks of a removal or a move."""
    DATED = auto()
    """Its line or heading bears a date or is about the past."""
    FINISHED = auto()
    """It is part of a record of finished work."""
    IN_LOG = auto()
    """Its file describes itself with a date, or as finished work."""


def cues_for(document: Document, mention: Mention) -> Cue:
    block = document.block_at(mention.start)
    line_before, line_after = _around(block, mention)
    before, after = _CLAUSE_END.split(line_before)[-1], _CLAUSE_END.split(line_after)[0]
    clause = f"{before} \0 {after}"
    label = _LABEL.match(block.prose) if block.kind is BlockKind.PARAGRAPH else None
    line = f"{label[0] if label and mention.start - block.start > _REACH else ''}{line_before} \0 {line_after}"
    lead = " ".join(_last_clause(above) for above in (_introduction(block), block.header) if above)
    heading = " | ".join(
        above.prose[:_REACH] for above in block.headings[-2:] if above.level > 1 or above is block.headings[-1]
    )
    frame = f"{lead} | {heading}"

    title = document.frontmatter.text[: _REACH * 2].partition("metadata:")[0] if document.frontmatter else ""

    def beside(name: str) -> bool:
        """A word that ends just before the mention, or starts just after it."""
        left, right = _trim_list(before), after.lstrip(_FILLER)
        ends_left = any(
            match.end() == len(left) for match in words("mention", f"{name}_before").finditer(left[-_REACH:])
        )
        return ends_left or words("mention", f"{name}_after").match(right) is not None

    def says(name: str, text: str) -> bool:
        return words("mention", name).search(normalize("NFC", text)) is not None

    name = " ".join((mention.target, *mention.arguments[:2])) if mention.kind is MentionKind.COMMAND else mention.target
    found = {
        Cue.GONE: beside("gone")
        or _is_said_of_it(words("mention", "gone").search(after))
        or says("gone_list", frame)
        or before.count("~~") % 2 == 1,
        Cue.FORBIDDEN: says("forbidding", f"{before} {lead}") or says("forbidding_later", f"{after} {lead}"),
        Cue.OPTIONAL: says("optional", f"{clause} {lead}"),
        Cue.NEW: says("new", f"{clause} {lead}") or says("planned", f"{line} {frame}"),
        Cue.EXAMPLE: says("example", before) or beside("example") or says("example_list", frame),
        Cue.PLACEHOLDER: says("placeholder", re.sub(r"(?<=[a-z])(?=[A-Z])", "-", name)),
        Cue.ELSEWHERE: says("elsewhere", f"{line} {frame}"),
        Cue.CHANGE_NEARBY: says("gone", f"{line} {frame}")
        or says("change", line)
        or _ARROW_TO_CODE.match(after) is not None,
        Cue.DATED: bool(_DATE.search(f"{line} {frame}")) or says("past", frame),
        Cue.IN_LOG: bool(_DATE.search(title)) or says("finished_list", title),
        Cue.FINISHED: says("finished", line) or says("finished_list", frame),
    }
    return Cue(sum(cue.value for cue, applies in found.items() if applies))


def _is_said_of_it(cue: re.Match[str] | None) -> bool:
    """Further on, as in "`a.py` decides when a user is deleted", the cue is about something else."""
    between = re.sub(r"\([^()]*\)|[\0,*_]", " ", cue.string[: cue.start()]).split() if cue else None
    return between is not None and len(between) <= _NEAR_WORDS and len("".join(between)) <= _NEAR


def _around(block: Block, mention: Mention) -> tuple[str, str]:
    """The text on each side: within the paragraph, the table row or the line of code."""
    start, end = mention.start - block.start, mention.end - block.start
    before, after = block.prose[max(0, start - _REACH) : start], block.prose[end : end + _REACH]
    if block.kind is BlockKind.CODE or mention.place is Place.TREE:
        before, after = before.rpartition("\n")[2], after.partition("\n")[0]
    elif block.row:
        column = block.row.index(block)
        before = " | ".join([*(cell.prose for cell in block.row[:column]), before])[-_REACH:]
        after = " | ".join([after, *(cell.prose for cell in block.row[column + 1 :])])[:_REACH]
    return _without_paths(before), _without_paths(after)


def _without_paths(text: str) -> str:
    """A word inside another path, as in `examples/old/`, is no cue. Wrapping makes no difference."""
    return " ".join(
        "\0" if re.search(r"[a-z]/[a-z].*[./]|[a-z]_[a-z]", word) and word.isascii() else word
        for word in re.split(r"\s+", normalize("NFC", re.sub("\0+", "\0", text)))
    )


def _introduction(block: Block) -> Block | None:
    """The text above that is about this block: its parent item, or a line that is no sentence of its own."""
    lead = block.lead
    is_label = lead and (
        lead.text.rstrip("*_ ").endswith((":", "：")) or lead.text.endswith("**") or len(lead.text) < 30
    )
    return lead if lead and (lead.level or is_label) else None


def _last_clause(block: Block) -> str:
    return _CLAUSE_END.split(block.prose[-_REACH:].rstrip(". "))[-1]


def _trim_list(before: str) -> str:
    before = before.rstrip(_FILLER)
    while (shorter := re.sub(r"(?<=[\0,]) (?:and|or|nor)$", "", before).rstrip(_FILLER)) != before:
        before = shorter
    return before
