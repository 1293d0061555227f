import json
import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lorelint.analysis.directives import conflicts
from lorelint.analysis.directives.extraction import statements_of
from lorelint.analysis.directives.reader import Directives
from lorelint.analysis.directives.statement import Force, Statement
from lorelint.repo.facts.ranges import Range
from lorelint.testing import check_files
from lorelint.text.document import Document
from support.scratch import open_project

KOREAN = "## 금지 사항\n- `pnpm dev` 실행\n\n## 확인\n- 반드시 `pnpm dev`를 실행하세요.\n"


@pytest.mark.parametrize(("days_ago", "verdict"), [((9, 2), "this line is newer"), ((2, 9), "the other line is newer")])
def test_shows_both_places_and_which_is_newer(scratch, days_ago, verdict):
    files = {".claude/rules/style.md": "# Style\nIndent with tabs.\n", "CLAUDE.md": "Indent with spaces.\n"}
    for days, (name, text) in sorted(zip(days_ago, files.items(), strict=True), reverse=True):
        scratch.commit({name: text}, days_ago=days)
    (finding,) = scratch.findings("contradiction")
    other, age = finding["evidence"]
    assert (finding["path"], other["path"], other["line"]) == ("CLAUDE.md", ".claude/rules/style.md", 2)
    assert age["message"].startswith(verdict)


def test_only_standing_orders_give_a_warning():
    ban, order = "Never run `make seed`.\n\n", "Run `make seed`.\n"
    skill = ".claude/skills/seed/SKILL.md"
    shown = "Use Jest for tests.\n\n```sh\nnpx vitest run\n```\n"
    projects = [
        {"CLAUDE.md": ban + order},
        {"CLAUDE.md": ban, skill: order},
        {skill: ban + order},
        {"CLAUDE.md": shown},
    ]
    levels = [str(alert.severity) for files in projects for alert in check_files("contradiction", files)]
    assert levels == ["warning", "note", "note", "note"]


def test_a_fingerprint_survives_rewording():
    one, other = (
        check_files("contradiction", {"CLAUDE.md": text})[0].fingerprint
        for text in ("Use npm.\n\nUse pnpm.\n", "# Tools\nUse npm.\n\nAlways use pnpm here.\n")
    )
    assert one == other


def test_cites_the_line_of_the_nearest_manifest():
    files = {
        "web/CLAUDE.md": "Built with React 18.\n",
        "package.json": '{"dependencies": {"react": "18.3.1"}}',
        "web/package.json": '{\n  "name": "react-shop",\n  "dependencies": {\n    "react": "^19.0.0"\n  }\n}',
    }
    (alert,) = check_files("contradicts-repo", files)
    assert (alert.evidence[0].span.path, alert.evidence[0].span.line) == ("web/package.json", 4)


@pytest.mark.parametrize(
    "manifest", ["{", "[]", '{"engines": 3, "packageManager": [], "scripts": {"dev": 1}}', b"\xff"]
)
def test_a_broken_manifest_declares_nothing(manifest):
    files = {"CLAUDE.md": "Use pnpm.\n\nNode 18.\n", "package.json": manifest}
    assert check_files("contradicts-repo", files) == []


@pytest.mark.parametrize(
    "text", [KOREAN, "\ufeff" + KOREAN.replace("\n", " \r\n"), unicodedata.normalize("NFD", KOREAN), KOREAN.rstrip()]
)
def test_files_as_people_save_them(text):
    assert [alert.span.line for alert in check_files("contradiction", {"CLAUDE.md": text})] == [5]


@pytest.mark.parametrize(
    ("requirement", "expected"),
    [
        ("^18.2.0", "18.2.0..18"),
        ("^0.74.1", "0.74.1..0.74"),
        ("~3.4.0", "3.4.0..3.4"),
        ("~> 7.1.3", "7.1.3..7.1"),
        (">=3.10,<3.14", "3.10..3.13"),
        (">=22 <23.0.0", "22..22"),
        ("^20.11 || >=22", "20.11.."),
        ("18.x", "18..18"),
        ("catalog:react19", "None"),
        ("*", "None"),
    ],
)
def test_requirements(requirement, expected):
    assert str(Range.of_requirement(requirement)) == expected


def test_topics_hold_what_loads_together(scratch):
    scratch.commit({"a/CLAUDE.md": "Use pnpm.\n\nNever use yarn.\n", "b/CLAUDE.md": "Use npm.\n"})
    topics = open_project(scratch.repo).model.get(Directives).topics
    assert [(topic.subject, [one.text for one in topic.directives]) for topic in topics] == [
        ("package manager", ["Use pnpm.", "Never use yarn."])
    ]


def test_statements_survive_the_cache():
    statements = statements_of(Document("CLAUDE.md", b"Use npm everywhere.\n\nIf it fails, use pnpm in `web/`.\n"))
    revived = [Statement.revive(row) for row in json.loads(json.dumps(statements))]
    assert revived == statements
    assert revived[0].force is Force.ABSOLUTE


def test_comparisons_grow_with_the_number_of_statements_not_its_square(monkeypatch):
    calls = []
    monkeypatch.setattr(conflicts, "_disagree", lambda *args: calls.append(args))

    def comparisons(count):
        calls.clear()
        text = "".join(f"- The API runs on port {1000 + n}.\n" for n in range(count))
        check_files("contradiction", {"CLAUDE.md": text})
        return len(calls)

    assert 0 < comparisons(1000) < 6 * comparisons(200)


PIECES = [
    "Never",
    "use",
    "`a",
    "b`",
    "`x/y.z`",
    "npm",
    "Node",
    "18",
    "+",
    "(",
    ")",
    ",",
    ":",
    ";",
    "|",
    "-",
    "#",
    "\n",
    "\n\n",
    "```",
    "if",
    "금지",
    "는",
    "로",
    "不要",
    "²",
    "\x00",
    "~~",
    "port",
    "localhost:80",
]


@given(st.lists(st.sampled_from(PIECES), max_size=40).map(" ".join))
def test_any_text_gives_statements_inside_it(text):
    document = Document("CLAUDE.md", text.encode())
    assert all(0 <= found.start < found.end <= len(document.text) for found in statements_of(document))
