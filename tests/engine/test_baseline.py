import json
from pathlib import Path

import pytest

from support.cases import PASSWORD
from support.toy import check, found, refusal

USE = ("--baseline", "accepted.json")
WRITE = (*USE, "--write-baseline")
FILES = {"CLAUDE.md": "teh BAD한글\nBAD\nBAD\n", "src/CLAUDE.md": "BAD\n"}
# Projects commit this format. Never regenerate the sample: a change that breaks it needs a new version.
VERSION_1 = (Path(__file__).parent / "baseline-v1.json").read_bytes()


def entries(scratch):
    return [(row["path"], row["rule"]) for row in json.loads((scratch.repo / USE[1]).read_bytes())["findings"]]


def test_writes_version_1(scratch):
    scratch.commit(FILES)
    outcome = check(scratch, *WRITE)
    assert (outcome.status, outcome.err) == (0, "lorelint: Recorded 4 findings in accepted.json.\n")
    # The sample lists a repeat on its own, which now shares its identity with the first.
    once = b"".join(line for line in VERSION_1.splitlines(True) if b"8b19e104bb81656c" not in line)
    assert (scratch.repo / USE[1]).read_bytes() == once


@pytest.mark.parametrize("saved", [VERSION_1, b"\xef\xbb\xbf" + VERSION_1.replace(b"\n", b" \t\r\n").rstrip()])
def test_reads_version_1_and_reports_only_more(scratch, saved):
    scratch.commit(FILES | {USE[1]: saved})
    assert found(scratch, *USE, "--min-severity", "note") == []
    scratch.write({"CLAUDE.md": f"# Moved\n\n{FILES['CLAUDE.md']}BAD새\n"})
    assert found(scratch, *USE) == ["CLAUDE.md:6 error bad-word"]


def test_an_entry_that_no_longer_applies_is_a_note_on_its_line_until_rewritten(scratch):
    scratch.commit(FILES | {USE[1]: VERSION_1, "src/CLAUDE.md": "Mended.\n"})
    assert found(scratch, *USE, "--min-severity", "note") == ["accepted.json:8 note unused-ignore"]
    check(scratch, *WRITE)
    assert found(scratch, *USE, "--min-severity", "note") == []


def test_a_narrow_run_rewrites_only_its_own_entries(scratch):
    scratch.commit({"CLAUDE.md": "Mended.\n", "src/CLAUDE.md": "Mended.\n", USE[1]: VERSION_1})
    check(scratch, *WRITE, "CLAUDE.md", "--select", "bad-word")
    assert entries(scratch) == [("CLAUDE.md", "typo"), ("src/CLAUDE.md", "bad-word")]


def test_holds_no_secret_and_nothing_from_an_ignored_file(scratch):
    private = {".gitignore": "CLAUDE.local.md\n", "CLAUDE.local.md": "BAD\n"}
    scratch.commit({"CLAUDE.md": f"NEEDS postgres://app:{PASSWORD}@db/x\n"} | private)
    check(scratch, *WRITE)
    assert entries(scratch) == [("CLAUDE.md", "needs-file")]
    assert PASSWORD not in (scratch.repo / USE[1]).read_text()
    assert check(scratch, *USE).status == 0


def test_is_not_written_after_a_crash(scratch):
    scratch.commit({"CLAUDE.md": "CRASH\n", USE[1]: VERSION_1})
    assert check(scratch, *WRITE).status == 2
    # The sample lists a repeat on its own, which now shares its identity with the first.
    once = b"".join(line for line in VERSION_1.splitlines(True) if b"8b19e104bb81656c" not in line)
    assert (scratch.repo / USE[1]).read_bytes() == once


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ('{"version": 2, "findings": {}}', "version 2 baseline; upgrade lorelint"),
        ("<<<<<<< HEAD\n", "line 1 column 1"),
        (VERSION_1.decode().encode("utf-16"), "UTF-8"),
        ('{"name": "a package"}', "not a baseline"),
        ('{"version": 1, "findings": [{"path": 1}]}', "finding 1 needs"),
    ],
)
def test_a_file_that_it_cannot_read_is_neither_used_nor_overwritten(scratch, content, cause):
    scratch.write(FILES | {USE[1]: content})
    assert cause in refusal(check(scratch, *USE))
    assert cause in refusal(check(scratch, *WRITE))


def test_an_absent_file_is_an_error(scratch):
    assert "add --write-baseline" in refusal(check(scratch, *USE))
