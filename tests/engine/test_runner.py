import pytest

from lorelint import Finding, Severity, Span, rule
from lorelint.testing import check_files
from support.toy import LOAD, check, found, refusal

NOTES = ("--min-severity", "note")


def test_severity_decides_what_is_shown_and_what_fails(scratch):
    scratch.commit({"CLAUDE.md": "BAD?\nHMM\n"})
    report = scratch.json("check", *LOAD)
    assert [(item["rule"], item["severity"]) for item in report["findings"]] == [("bad-word", "warning")]
    assert found(scratch, *NOTES) == ["CLAUDE.md:1 warning bad-word", "CLAUDE.md:2 note advice"]
    assert found(scratch, "--min-severity", "error") == []
    assert [check(scratch, "--fail-on", level).status for level in ("error", "warning", "note")] == [0, 1, 1]


def test_what_fails_the_run_is_shown(scratch):
    scratch.commit({"CLAUDE.md": "HMM\n"})
    assert found(scratch, "--fail-on", "note") == ["CLAUDE.md:1 note advice"]


def test_a_selected_rule_of_notes_is_shown(scratch):
    scratch.commit({"CLAUDE.md": "HMM\n"})
    assert found(scratch, "--select", "advice") == ["CLAUDE.md:1 note advice"]


def test_select_and_ignore(scratch):
    scratch.commit({"CLAUDE.md": "BAD\nteh\n"})
    assert found(scratch, "--select", "typo") == ["CLAUDE.md:2 error typo"]
    assert found(scratch, "--ignore", "typo") == ["CLAUDE.md:1 error bad-word"]
    assert len(found(scratch, "--select", "typo", "--select", "advice, bad-word")) == 2


def test_the_more_specific_rule_speaks_even_when_ignored(scratch):
    scratch.commit({"CLAUDE.md": "BADDER\nBAD\n"})
    assert found(scratch) == ["CLAUDE.md:1 warning worse-word", "CLAUDE.md:2 error bad-word"]
    assert found(scratch, "--ignore", "worse-word") == ["CLAUDE.md:2 error bad-word"]


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        ("BAD <!-- lorelint: ignore[bad-word] -->\nBAD\n", [2]),
        ("<!-- lorelint: ignore[typo, bad-word] -->\nBAD\nBAD\n", [3]),
        ("<!-- lorelint: ignore[bad-word] -->\r\n\r\nBAD\r\nBAD", [4]),
        ("BAD\n\n<!-- lorelint: ignore-file[bad-word] -->\nBAD\n", []),
        ("BAD <!-- lorelint: ignore[typo] -->\n", [1]),
        ("BAD `<!-- lorelint: ignore[bad-word] -->`\n", [1]),
    ],
)
def test_inline_suppression(scratch, text, lines):
    scratch.write({"CLAUDE.md": text})
    assert found(scratch, "--select", "bad-word") == [f"CLAUDE.md:{line} error bad-word" for line in lines]


def test_unused_suppressions_are_notes_only_for_rules_that_ran(scratch):
    comments = ["BAD <!-- lorelint: ignore[bad-word] -->", "a <!-- lorelint: ignore[typo] -->"]
    scratch.write({"CLAUDE.md": "\n".join([*comments, "b <!-- lorelint: ignore[no-such-rule] -->"])})
    assert found(scratch, *NOTES) == ["CLAUDE.md:2 note unused-ignore", "CLAUDE.md:3 note unused-ignore"]
    assert found(scratch, *NOTES, "--ignore", "typo") == ["CLAUDE.md:3 note unused-ignore"]


def test_a_crashed_rule_is_named_and_the_others_still_report(scratch):
    scratch.commit({"CLAUDE.md": "CRASH BAD\n"})
    outcome = check(scratch)
    assert outcome.status == 2
    assert "`BAD` is bad" in outcome.out
    assert "incomplete: the rule `fragile` crashed: KeyError: 'boom'\n" in outcome.out


def test_a_finding_in_an_ignored_file_is_at_most_a_warning(scratch):
    scratch.commit({".gitignore": "CLAUDE.local.md\n", "CLAUDE.local.md": "BAD\n"})
    assert found(scratch) == ["CLAUDE.local.md:1 warning bad-word"]


def test_a_fingerprint_survives_moved_lines_and_repeats(scratch):
    def fingerprints(text):
        scratch.write({"CLAUDE.md": text})
        return [item["fingerprint"] for item in scratch.findings("bad-word", *LOAD)]

    before = fingerprints("BAD\n")
    assert fingerprints("# Title\n\nnow BAD\n\nBAD\n") == before * 2


def test_local_rules_load_only_when_asked_for(scratch):
    scratch.commit({"CLAUDE.md": "Hello.\n", "checks/broken.py": "import nothing_of_this_name\n"})
    assert scratch.run().status == 0
    assert "cannot load checks/broken.py: ModuleNotFoundError" in refusal(scratch.run("--rules-dir", "checks"))
    assert scratch.git("status", "--porcelain") == ""


def test_two_rules_cannot_share_a_name(scratch):
    scratch.write({"checks/a.py": "from lorelint import *\nx = rule('over-limit', Severity.NOTE)(lambda _: [])\n"})
    assert "two rules are named `over-limit`" in refusal(scratch.run("--rules-dir", "checks"))


def test_the_testing_helper_runs_one_rule_with_options_and_shows_crashes():
    @rule("echo", Severity.NOTE)
    def echo(project, *, my_word="a"):
        yield Finding(Span(project.documents[0].path), my_word)

    (alert,) = check_files(echo, {"CLAUDE.md": "x"}, {"my-word": "b"})
    assert (alert.message, alert.severity) == ("b", Severity.NOTE)
    with pytest.raises(AssertionError, match="`echo` crashed: IndexError"):
        check_files(echo, {})


def test_a_rule_that_exits_has_crashed(scratch):
    code = "import sys\nfrom lorelint import *\nquits = rule('quits', Severity.ERROR)(lambda _: sys.exit(0))\n"
    scratch.commit({"checks/a.py": code, "CLAUDE.md": "[a](b.md)\n"})
    outcome = scratch.run("--rules-dir", "checks")
    assert (outcome.status, "`quits` crashed" in outcome.out, "broken-link" in outcome.out) == (2, True, True)


def test_no_excerpt_is_shown_of_a_file_in_utf_16(scratch):
    scratch.commit({"CLAUDE.md": "token ghp_abc".encode("utf-16")})
    out = scratch.run().out
    assert ("invalid-encoding" in out, "x00" in out) == (True, False)
