import pytest

from lorelint import Edit, Finding, Fix, Grades, Severity, rule
from lorelint.testing import check_files, fix_files
from support.toy import LOAD
from support.toy_rules.toys import matches

GRADES = Grades({"proven": Severity.ERROR, "likely": Severity.WARNING}, lower_if=["hedged", "old"], note_if=["example"])


@rule("graded", Severity.ERROR, GRADES)
def graded(project):
    for span, match in matches(project, r"(\w+)(.*)"):
        yield Finding(span, "graded", basis=match[1], doubts=match[2].split())


@rule("moved", Severity.ERROR)
def moved(project):
    for span, match in matches(project, r"(old|past)/(\w+)"):
        yield Finding(span, f"`{match[0]}` moved", fix=Fix(span, f"new/{match[2]}", "follow it"), cause=match[1])


@pytest.mark.parametrize(
    ("line", "severity", "doubts"),
    [
        ("proven", Severity.ERROR, ()),
        ("proven unknown", Severity.ERROR, ()),
        ("proven hedged", Severity.WARNING, ("hedged",)),
        ("proven old hedged", Severity.NOTE, ("hedged", "old")),
        ("likely hedged", Severity.NOTE, ("hedged",)),
        ("proven hedged example", Severity.NOTE, ("example", "hedged")),
    ],
)
def test_basis_and_doubts_give_the_severity(line, severity, doubts):
    (alert,) = check_files(graded, {"CLAUDE.md": f"{line}\n"})
    assert (alert.severity, alert.basis, alert.doubts) == (severity, line.split()[0], doubts)


def test_a_basis_that_the_grades_lack_is_the_rules_crash():
    with pytest.raises(AssertionError, match=r"`graded` crashed.*'guessed'"):
        check_files(graded, {"CLAUDE.md": "guessed\n"})


def test_one_cause_is_one_finding_in_each_file_and_its_fix_mends_every_place():
    files = {"CLAUDE.md": "old/a\npast/b\nold/c\n", "src/CLAUDE.md": "old/a\n"}
    alerts = check_files(moved, files)
    assert [(alert.span.path, alert.span.line) for alert in alerts] == [
        ("CLAUDE.md", 1),
        ("CLAUDE.md", 2),
        ("src/CLAUDE.md", 1),
    ]
    assert [item.span.line for item in alerts[0].evidence] == [3]
    assert fix_files(moved, files) == {"CLAUDE.md": "new/a\nnew/b\nnew/c\n", "src/CLAUDE.md": "new/a\n"}


def test_a_comment_silences_its_own_place_of_a_shared_cause():
    text = "old/a <!-- lorelint: ignore[moved] -->\nold/c\n"
    assert [(alert.span.line, alert.evidence) for alert in check_files(moved, {"CLAUDE.md": text})] == [(2, ())]


def test_a_fix_can_edit_several_files():
    @rule("pair", Severity.ERROR)
    def pair(project):
        if spans := [span for span, _ in matches(project, "old")]:
            yield Finding(spans[0], "old", fix=Fix(spans[0], "new", "rename", [Edit(spans[1], "newer")]))

    files = {"CLAUDE.md": "old\n", "src/CLAUDE.md": "old\n"}
    assert fix_files(pair, files) == {"CLAUDE.md": "new\n", "src/CLAUDE.md": "newer\n"}


@pytest.mark.parametrize(
    "finding",
    [
        "Finding(span, None)",
        "Finding(span, 'm', 'error')",
        "Finding('CLAUDE.md', 'm')",
        "Finding(span, 'm', evidence=['why'])",
        "Finding(span, 'm', evidence=[Evidence(None)])",
        "'a string'",
    ],
)
def test_a_malformed_finding_names_its_rule_and_the_others_report(scratch, finding):
    source = "from lorelint import *\n@rule('sloppy', Severity.ERROR)\ndef sloppy(project):\n"
    source += f"    span = project.documents[0].line_span(1)\n    yield {finding}\n"
    scratch.commit({"CLAUDE.md": "BAD\n", "checks/sloppy.py": source})
    outcome = scratch.run(*LOAD, "--rules-dir", "checks", "--format", "concise")
    assert (outcome.status, "`sloppy` crashed" in outcome.out, "error[bad-word]" in outcome.out) == (2, True, True)
