import pytest

from lorelint.text.document import Document
from lorelint.text.sentences import split_sentences
from lorelint.text.source import Span


@pytest.mark.parametrize(
    "sentences",
    [
        ["Use uv, e.g. for tests.", "Why?", "**It is fast.**", "Pin 3.12.", "2 jobs run."],
        ["Run `a. b` first.", "See https://example.com/a.html.", "Then stop"],
        ["Ship by Sept. 3, 2026.", "Or by 1. March 2027."],
        ["작업은 2026. 3. 1. 까지 끝낸다.", "포트는 3000.", "바꾸지 않는다"],
        ["使用 uv。", "不要用 pip！", "好"],
        ["A line that is\nwrapped goes on."],
    ],
)
def test_a_paragraph_is_split_at_the_ends_of_its_sentences(sentences):
    document = Document("a.md", " ".join(sentences).encode())
    assert [sentence.text for sentence in document.sentences] == sentences
    assert "".join(split_sentences(document.text)) == document.text


@pytest.mark.parametrize("lines", [["**Lint:** ruff", "**Test:** pytest", "Build: make"], ["탭을 쓴다", "pip은 금지"]])
def test_a_label_or_a_final_ending_makes_a_line_a_sentence(lines):
    assert [sentence.text for sentence in Document("a.md", "\n".join(lines).encode()).sentences] == lines


def test_a_sentence_knows_its_place_and_code_has_none():
    document = Document(
        "a.md", b"# Title\n\n> - One. Use `x`\n>   here.\n\n```\nNo. Not this.\n```\n<!-- nor this -->\n"
    )
    title, first, second = document.sentences
    assert (title.text, first.text) == ("Title", "One.")
    assert second.span == Span("a.md", 3, 10, 4, 10)
    assert second.block is first.block
    assert second.prose.startswith("Use \0\0\0")
