import json
import shutil
from pathlib import Path

import pytest

from support.cases import PASSWORD
from support.toy import LOAD, check, found, refusal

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
    assert (scratch.repo / USE[1]).read_bytes() == VERSION_1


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


@pytest.mark.parametrize("args", [["--select", "secret"], [*LOAD, "--min-severity", "error"], [*LOAD, "--no-history"]])
def test_entries_that_a_run_could_not_see_are_kept(scratch, args):
    scratch.commit({"CLAUDE.md": "BAD?\n"})
    check(scratch, *WRITE)
    assert scratch.run(*WRITE, *args).status == scratch.run(*WRITE).status == 0
    assert entries(scratch) == [("CLAUDE.md", "bad-word")]


def test_dropped_entries_are_counted(scratch):
    scratch.commit({"CLAUDE.md": "BAD\n"})
    check(scratch, *WRITE)
    scratch.write({"CLAUDE.md": "Mended.\n"})
    assert "dropped 1" in check(scratch, *WRITE).err


def test_nothing_from_or_about_a_personal_file_is_recorded(scratch):
    memory = f"../home/.claude/projects/{scratch.project_name}/memory"
    files = {"CLAUDE.md": "Always use `git stash`.\n", "CLAUDE.local.md": "Never use `git stash`.\n"}
    scratch.commit(files | {".gitignore": "*.local.md\n", f"{memory}/MEMORY.md": "- [Lawyer](my_lawyer.md)\n"})
    assert {item["rule"] for item in scratch.json("--user")["findings"]} == {"contradiction", "dead-index-entry"}
    scratch.run(*WRITE, "--user")
    assert entries(scratch) == []


def test_without_git_a_baseline_holds_in_a_subfolder(scratch):
    scratch.write({"CLAUDE.md": "BAD\n", "api/CLAUDE.md": "BAD\n"})
    shutil.rmtree(scratch.repo / ".git")
    check(scratch, *WRITE)
    assert found(scratch, "--baseline", "../accepted.json", cwd="api") == []
    check(scratch, "--baseline", "../accepted.json", "--write-baseline", cwd="api")
    assert len(entries(scratch)) == 2
