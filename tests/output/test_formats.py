import json
import re
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt
from rich.cells import cell_len

from lorelint import Evidence, Fix, Severity, Span, rule
from lorelint.engine.alerts import merge_by_cause
from lorelint.engine.report import Alert, Report
from lorelint.output import escape, github, sarif, text
from lorelint.output.excerpt import underlined
from lorelint.output.formats import FORMATS
from support.cases import PASSWORD
from support.toy import check

RULE = rule("a-rule", Severity.ERROR)(lambda _: [])
PIECES = ["::", "##[", "\x1b[2J", "\r", "\n", "\u202e", "\udcff", "`", "```", "|", "<b>", "[a](b)", "*", "\\", " ", "a"]
HOSTILE = st.lists(st.sampled_from(PIECES), max_size=8).map("".join)


def alert(line=6, path="CLAUDE.md", severity=Severity.ERROR, message="`a.ts` is gone", evidence=(), fix=None):
    return Alert(RULE, severity, Span(path, line, 6, line, 10), message, evidence, fix, "a.ts", "See `a.ts`.")


def report(*alerts):
    return Report(alerts, (RULE,), ("CLAUDE.md",), 1212)


def test_annotated_text():
    evidence = (Evidence("it moved", "abc"), Evidence("see also", span=Span("b.md", 3)))
    assert text.render(report(alert(evidence=evidence, fix=Fix(Span("CLAUDE.md"), "b", "replace with `b`")))) == (
        "error[a-rule]: `a.ts` is gone\n"
        "  --> CLAUDE.md:6:6\n"
        "   |\n"
        " 6 | See `a.ts`.\n"
        "   |      ^^^^\n"
        "   = it moved\n"
        "   = see also (b.md:3)\n"
        "   = fix: replace with `b` (--fix)\n"
        "\n"
        "1 error in 1 file with 1,212 references. 1 can be fixed with --fix."
    )


@pytest.fixture
def merged():
    """Three places with one cause, each with an edit, one of which is in another file."""
    spans = (Span("CLAUDE.md", 1, 6, 1, 10), Span("CLAUDE.md", 3, 6, 3, 10), Span("b.md", 2, 1, 2, 4))
    messages = ("`a.ts` is gone", "`a.ts` is gone", "`b.ts` is gone")
    alerts = (alert(line, message=messages[n], fix=Fix(spans[n], "x", "use `x`")) for n, line in enumerate((1, 3, 4)))
    return report(*merge_by_cause(replace(item, cause="one") for item in alerts))


def test_text_shows_one_cause_as_one_block(merged):
    assert text.render(merged).splitlines()[5:8] == [
        "   = also at 3:6",
        "   = also at 4:6: `b.ts` is gone",
        "   = fix: use `x`, and likewise in 2 more places (--fix)",
    ]


def test_json_has_every_place_and_edit(merged):
    (finding,) = json.loads(FORMATS["json"](merged, False))["findings"]
    fix = finding["fix"]
    assert [other["line"] for other in finding["related"]] == [item["line"] for item in finding["evidence"]] == [3, 4]
    assert [(edit["path"], edit["line"]) for edit in fix["edits"]] == [("CLAUDE.md", 1), ("CLAUDE.md", 3), ("b.md", 2)]
    assert fix["edits"][0].items() < fix.items()


def test_sarif_has_one_result_for_each_fingerprint():
    (result,) = json.loads(sarif.render(report(alert(1), alert(3))))["runs"][0]["results"]
    assert [place["physicalLocation"]["region"]["startLine"] for place in result["relatedLocations"]] == [3]


def test_sarif_has_every_place_and_edit(merged):
    (result,) = json.loads(sarif.render(merged))["runs"][0]["results"]
    changes = result["fixes"][0]["artifactChanges"]
    assert [place["physicalLocation"]["region"]["startLine"] for place in result["relatedLocations"]] == [3, 4]
    assert {change["artifactLocation"]["uri"]: len(change["replacements"]) for change in changes} == {
        "CLAUDE.md": 2,
        "b.md": 1,
    }
    assert changes[1]["replacements"][0]["insertedContent"] == {"text": "x"}


@pytest.mark.parametrize(
    ("before", "marked", "column", "carets"),
    [("한글 ", "경로", 5, 4), ("\t", "a", 4, 1), ("\u1112\u1161\u11ab", "a", 2, 1), ("\x1b##[", "\u200b", 8, 6)],
)
def test_carets_stand_under_the_span(before, marked, column, carets):
    _, row = underlined(f"{before}{marked} end", len(before), len(before + marked))
    assert row == " " * column + "^" * carets


@given(st.sampled_from("a한"), st.integers(0, 1000), st.integers(0, 1000))
def test_a_long_line_is_cut_around_the_span(filler, before, after):
    line, row = underlined(f"{filler * before}HERE{filler * after}", before, before + 4)
    assert cell_len(line) <= 140
    assert row == " " * cell_len(line[: line.index("HERE")]) + "^^^^"


def test_colour_follows_the_environment(scratch):
    scratch.write({"CLAUDE.md": "BAD\n"})
    assert "\x1b" not in check(scratch).out
    scratch.env["FORCE_COLOR"] = "1"
    assert "\x1b[31m" in check(scratch).out
    scratch.env["NO_COLOR"] = "1"
    assert "\x1b" not in check(scratch).out


def test_concise_and_json(scratch):
    scratch.commit({"CLAUDE.md": "BAD? teh\n"})
    assert check(scratch, "--format", "concise").out.splitlines() == [
        "CLAUDE.md:1:1: warning[bad-word]: `BAD` is bad",
        "CLAUDE.md:1:6: error[typo]: `teh` is a typo",
        "1 error, 1 warning in 1 file. 1 can be fixed with --fix.",
    ]
    assert check(scratch, "--format", "json", "--output", "out.json").out == ""
    summary = json.loads((scratch.repo / "out.json").read_text())["summary"]
    assert (summary["errors"], summary["fixable"], summary["by_rule"]) == (1, 1, {"bad-word": 1, "typo": 1})


def test_github_annotations():
    line = github.render(report(alert(path="a,b:c.md", message="100%", evidence=(Evidence("why"),)))).split("\n")[0]
    assert line == (
        "::error title=lorelint (a-rule),file=a%2Cb%3Ac.md,line=6,col=6,endColumn=10,endLine=6"
        "::a,b:c.md:6: 100%25%0Awhy"
    )


def test_sarif():
    inside = alert(2, "my 글.md", Severity.WARNING, "{a} [b](1)", (Evidence("other", span=Span("b.md", 3, 1, 3, 2)),))
    log = json.loads(sarif.render(report(inside)))
    (run,) = log["runs"]
    (result,) = run["results"]
    assert (log["version"], run["columnKind"], result["level"]) == ("2.1.0", "unicodeCodePoints", "warning")
    assert result["message"]["text"] == "{{a}} \\[b\\](1)\nother ([b.md:3](1))"
    assert result["locations"][0]["physicalLocation"] == {
        "artifactLocation": {"uri": "my%20%EA%B8%80.md"},
        "region": {"startLine": 2, "startColumn": 6, "endLine": 2, "endColumn": 10},
    }
    assert run["tool"]["driver"]["rules"][result["ruleIndex"]]["id"] == result["ruleId"] == "a-rule"
    assert json.loads(sarif.render(report()))["runs"][0]["results"] == []


@pytest.mark.parametrize("form", ["text", "concise", "json", "sarif", "github"])
def test_no_format_passes_on_a_secret_an_escape_or_a_command(scratch, form):
    line = f"::warning::x ##[group] \x1b[2J \u202e NEEDS postgres://app:{PASSWORD}@db/##[x]\x07\n"
    scratch.write({"::notice::\n\udcff\x1b/CLAUDE.md": line})
    outcome = check(scratch, "--format", form)
    assert outcome.status == 1
    assert not re.search(rf"{PASSWORD}|##\[|[\x07\x1b\u202e]|^\s*::(?!error title=)", outcome.out, re.MULTILINE)


@given(HOSTILE)
def test_printable_text_is_one_inert_line(hostile):
    line = escape.printable(hostile)
    assert line.isprintable()
    assert "##[" not in line
    assert not line.lstrip().startswith("::")


@given(HOSTILE)
def test_markdown_holds_no_markup_of_the_text(hostile):
    def tags(markdown):
        return set(re.findall(r"<(\w+)", MarkdownIt("commonmark").enable("table").render(markdown)))

    assert tags(f"x {escape.markdown(hostile)}") == {"p"}
    assert tags(f"x {escape.markdown_code(hostile)}") == {"p", "code"}
    assert tags(f"x {escape.markdown_message(hostile)}") <= {"p", "code"}
    assert tags(escape.markdown_block(hostile)) == {"pre", "code"}
