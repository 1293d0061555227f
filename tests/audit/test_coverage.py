"""The audit clears nothing that it did not check, and proposes what `--fix` does."""

import re

import pytest

from support.toy import LOAD

FORMATS = ("text", "markdown", "html")


@pytest.fixture
def stale(scratch):
    code = {"src/quota.py": "quota = 1\n", "src/main.py": "main = 1\n"}
    scratch.commit({"CLAUDE.md": "Quotas are in `src/quota.py`.\n", "web/CLAUDE.md": "Be brief.\n"} | code, days_ago=9)
    scratch.commit({"src/quota.py": None})
    return scratch


def headings(outcome):
    return dict(re.findall(r"(?m)^### (.*?): (.*)", outcome.out))


def test_a_full_audit_has_no_gaps(stale):
    assert "not checked" not in stale.run("audit", "--format", "html").out


@pytest.mark.parametrize(
    ("flags", "section", "gap"),
    [
        (["--select", "secret"], "Dead references", "not checked"),
        (["--min-severity", "error"], "Contradictions", "not checked"),
        (["--ignore", "missing-path"], "Dead references", r"not checked by 1 of its \d+ rules"),
        (["web"], "Dead references", "not checked in 1 file"),
        (["--no-history"], "Dead references", "not checked against the full history"),
    ],
)
def test_a_section_says_how_far_it_was_not_checked(stale, flags, section, gap):
    outcome = stale.run("audit", "--format", "markdown", *flags)
    assert (outcome.status, "No faults" in outcome.out) == (0, False)
    assert re.fullmatch(gap, headings(outcome)[section])


@pytest.mark.parametrize(("form", "said"), [("text", "\nnot checked\n"), ("html", "<b>not checked</b>")])
def test_the_other_formats_say_so_too(stale, form, said):
    assert f"Dead references{said}" in stale.run("audit", "--format", form, "--select", "secret").out


@pytest.mark.parametrize("form", FORMATS)
def test_an_incomplete_audit_ends_with_2_and_says_why(scratch, form):
    scratch.commit({"CLAUDE.md": "CRASH\n", "web/CLAUDE.md": "\n" * 50_001})
    outcome = scratch.run("audit", "--format", form, *LOAD, "--select", "fragile")
    assert outcome.status == 2
    assert all(words in outcome.out for words in ("Incomplete audit", "crashed", "(web/CLAUDE.md)", "exclude"))


@pytest.mark.parametrize("form", FORMATS)
def test_every_file_passed_over_is_named(scratch, form):
    scratch.commit({"CLAUDE.md": "Be brief.\n"} | {f"examples/web{n}/CLAUDE.md": "Be kind.\n" for n in range(5)})
    page = scratch.run("audit", "--format", form).out
    assert all(f"examples/web{n}/" in page for n in range(5))


def test_what_the_baseline_accepts_is_left_out(stale):
    assert "quota.py" in stale.run("audit").out
    stale.run("--baseline", "accepted.json", "--write-baseline")
    outcome = stale.run("audit", "--baseline", "accepted.json")
    assert (outcome.status, "quota.py" in outcome.out) == (0, False)


def test_the_diff_is_all_that_fix_does(scratch):
    code = {"app/db.go": "package db\n", "app/main.go": "package main\n"}
    scratch.commit({"CLAUDE.md": "@guide/tour.md\n", "guide/tour.md": "Data is in `app/db.go`.\n"} | code, days_ago=9)
    scratch.move("guide/tour.md", "manual/tour.md")
    scratch.move("app/db.go", "store/db.go")
    scratch.commit()
    patch = scratch.run("--diff").out
    assert re.findall(r"\+\+\+ b/(.*)", patch) == ["CLAUDE.md", "manual/tour.md"]
    assert scratch.run("audit").out.endswith(f"\n\n{patch}")
