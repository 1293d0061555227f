from hypothesis import given
from hypothesis import strategies as st

from lorelint import BlockKind, Document
from lorelint.text.inline import InlineKind

PIECES = [
    *"\n\n\n\t |`[]()\\<>",
    "- ",
    "> ",
    "1. ",
    "# ",
    "```\n",
    "---\n",
    "|-|-|\n",
    "<!--",
    "-->",
    "a",
    "규칙",
    "\r\n",
]


def parse(text):
    return Document("x.md", text.encode())


def test_blocks_know_their_heading_lead_and_column():
    heading, lead, item, child, *cells = parse(
        "# A\n\nNever:\n- one\n  - two\n\n| B | C |\n|-|-|\n| d | e \\| f |\n"
    ).blocks

    assert (item.headings, item.lead, item.marker, child.lead, child.level) == ((heading,), lead, "-", item, 2)
    assert [(cell.text, cell.header and cell.header.text) for cell in cells[2:]] == [("d", "B"), ("e \\| f", "C")]


def test_markdown_between_tags_is_read():
    blocks = parse("<rules>\n- one\n```sh\nmake\n```\n</rules>\n").blocks

    assert [(block.kind, block.text) for block in blocks] == [(BlockKind.PARAGRAPH, "one"), (BlockKind.CODE, "make")]


def test_a_no_break_space_after_a_bullet_is_a_space():
    assert [(block.marker, block.text) for block in parse("-\xa0one\n- two\n").blocks] == [("-", "one"), ("-", "two")]


def test_inlines_have_exact_spans():
    document = parse("\ufeff> 규칙 `` a`b `` and\r\n> [`c`](<d e.md> 'f') <!-- `g` -->\r\n")
    found = [(i.kind, i.text, document.span(i.start, i.end).column) for i in document.blocks[0].inlines]

    assert found == [
        (InlineKind.CODE, "a`b", 6),
        (InlineKind.LINK, "d e.md", 3),
        (InlineKind.CODE, "c", 4),
        (InlineKind.COMMENT, " `g` ", 23),
    ]


@given(st.lists(st.sampled_from(PIECES), max_size=40).map("".join))
def test_a_block_is_the_source_with_some_characters_blanked(text):
    document = parse(text)
    for block in document.blocks:
        source = document.text[block.start : block.end]
        assert len(source) == len(block.text) == len(block.prose)
        assert all(kept in (original, " ") for original, kept in zip(source, block.text, strict=True))
