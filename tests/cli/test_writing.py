"""What the command writes: reports, streams and fixed files."""

import os
import resource
import subprocess
import sys

import pytest

from support.toy import LOAD, ONLY, check, refusal

MANY = {"CLAUDE.md": "".join(f"BAD{number}\n" for number in range(200))}


def run(scratch, *args, env=None, before=None, **streams):
    streams = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | streams
    command = [sys.executable, "-m", "lorelint", *args]
    env = scratch.env | {"PYTHONDONTWRITEBYTECODE": "1"} | (env or {})
    return subprocess.run(command, cwd=scratch.repo, env=env, preexec_fn=before, text=True, **streams)


def small_files():
    resource.setrlimit(resource.RLIMIT_FSIZE, (4096, 4096))


@pytest.mark.parametrize(
    "name", ["accepted.json", "lorelint.toml", ".git/config", "old/AGENTS.md", "../home/.claude/CLAUDE.md", "notes.md"]
)
def test_output_is_refused_over_what_is_read(scratch, name):
    files = {"CLAUDE.md": "@notes.md\n", "notes.md": "x\n", "old/AGENTS.md": "x\n", "../home/.claude/CLAUDE.md": "x\n"}
    scratch.commit(files | {"lorelint.toml": 'exclude = ["old/"]\n', "accepted.json": '{"version": 1, "findings": []}'})
    before = (scratch.repo / name).read_bytes()
    assert "write to another file" in refusal(check(scratch, "--baseline", "accepted.json", "--output", name))
    assert (scratch.repo / name).read_bytes() == before


def test_a_report_is_not_taken_for_a_baseline(scratch):
    scratch.commit({"CLAUDE.md": "# Notes\n"})
    check(scratch, "--format", "json", "--output", "report.json")
    assert "is not a baseline" in refusal(check(scratch, "--baseline", "report.json"))


def test_an_output_that_does_not_fit_leaves_the_old_file_and_no_other(scratch):
    scratch.commit(MANY | {"report.txt": "old\n"})
    done = run(scratch, *ONLY, "--output", "report.txt", before=small_files)
    assert (done.returncode, "cannot write" in done.stderr and "report.txt" in done.stderr) == (2, True)
    assert scratch.git("status", "--porcelain") == ""


def test_a_cut_report_is_a_failure_on_an_unbuffered_stream(scratch):
    scratch.commit(MANY)
    with (scratch.root / "report.txt").open("w") as file:
        done = run(scratch, *ONLY, env={"PYTHONUNBUFFERED": "1"}, before=small_files, stdout=file)
    assert (done.returncode, done.stderr.count("\n"), "cannot write the report" in done.stderr) == (2, 1, True)


def test_a_closed_stdout_gets_one_line(scratch):
    scratch.commit(MANY)
    done = run(scratch, *ONLY, before=lambda: os.close(1))
    assert (done.returncode, done.stderr) == (2, "lorelint: cannot write the report: stdout is closed\n")


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs /dev/full")
def test_a_full_stdout_fails_and_a_lost_notice_changes_nothing(scratch):
    scratch.commit({"CLAUDE.md": "# Notes\n", "lorelint.toml": 'include = ["absent/*.md"]\n'})
    with open("/dev/full", "w") as full:
        assert run(scratch, stderr=full).returncode == 0
        done = run(scratch, stdout=full)
    assert (done.returncode, "Exception" in done.stderr, "No space left" in done.stderr) == (2, False, True)
    assert run(scratch, before=lambda: os.close(2)).returncode == 0


def test_fix_edits_nothing_if_its_report_cannot_be_written(scratch):
    scratch.commit({"CLAUDE.md": "teh\n"})
    assert "absent/report.txt" in refusal(check(scratch, "--fix", "--output", "absent/report.txt"))
    assert scratch.git("status", "--porcelain") == ""


def test_a_file_that_cannot_be_fixed_is_named_and_the_others_are_fixed(scratch):
    scratch.commit({"a/CLAUDE.md": "teh\n", "b/CLAUDE.md": "teh\n" + "x" * 5000, "c/CLAUDE.md": "teh\n"})
    done = run(scratch, *ONLY, "--fix", before=small_files)
    assert (done.returncode, "Fixed 2 findings" in done.stderr) == (2, True)
    assert "cannot write" in done.stdout + done.stderr
    assert scratch.git("status", "--porcelain").split() == ["M", "a/CLAUDE.md", "M", "c/CLAUDE.md"]


def test_fix_keeps_hard_links(scratch):
    scratch.commit({"CLAUDE.md": "teh\n"})
    os.link(scratch.repo / "CLAUDE.md", scratch.root / "copy.md")
    check(scratch, "--fix")
    assert (scratch.root / "copy.md").read_text() == "the\n"


def test_a_signal_during_a_fix_leaves_no_temporary_file(scratch):
    interrupt = "import os, signal\nos.fsync = lambda _: os.kill(os.getpid(), signal.SIGTERM)\n"
    scratch.commit({"CLAUDE.md": "teh\n", "checks/interrupt.py": interrupt})
    done = run(scratch, *LOAD, "--rules-dir", "checks", "--fix")
    assert (done.returncode, done.stderr, scratch.git("status", "--porcelain")) == (143, "", "")


def test_a_relative_cache_folder_is_ignored(scratch):
    scratch.commit({"CLAUDE.md": "Run `make test`.\n"})
    scratch.env["XDG_CACHE_HOME"] = "tmp"
    scratch.run()
    assert (scratch.git("status", "--porcelain"), (scratch.home / ".cache/lorelint").is_dir()) == ("", True)


def test_diff_shows_the_fixes_that_other_fixes_uncover(scratch):
    files = {"CLAUDE.md": "@guide/tour.md\n", "guide/tour.md": "# Tour\n\nThe store is `app/db.go`.\n"}
    scratch.commit(files | {"app/db.go": "package app\n", "app/main.go": "package main\n"}, days_ago=9)
    scratch.move("guide/tour.md", "docs/tour.md")
    scratch.move("app/db.go", "store/db.go")
    scratch.commit()
    scratch.run("--diff", "--output", "../fixes.patch")
    scratch.git("apply", "../fixes.patch")
    assert "`store/db.go`" in (scratch.repo / "docs/tour.md").read_text()
    assert scratch.findings() == []


def test_a_fix_does_not_make_a_memory_look_newly_written(scratch):
    files = {"src/moved.py": "A = 1\n", "src/deleted.py": "B = 2\n", "src/main.py": ""}
    scratch.commit(files, days_ago=30)
    folder = scratch.home / ".claude/projects" / scratch.project_name / "memory"
    text = "---\nname: a\ndescription: A\ntype: project\n---\n"
    text += "Limits are in `src/moved.py`.\n\nRates are in `src/deleted.py`.\n"
    scratch.write({folder / "a.md": text, folder / "MEMORY.md": "- [A](a.md)\n"}, days_ago=20)
    scratch.move("src/moved.py", "lib/moved.py")
    scratch.commit({"src/deleted.py": None}, days_ago=10)
    left = scratch.findings("stale-memory", "--user", "--fix")
    assert [(item["severity"], "src/deleted.py" in item["message"]) for item in left] == [("warning", True)]
    assert "lib/moved.py" in (folder / "a.md").read_text()
