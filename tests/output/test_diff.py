"""`--diff` gives a patch that git applies, or says that it does not."""

import subprocess

import pytest

from support.cases import PASSWORD
from support.toy import check

SECRET = f"postgres://app:{PASSWORD}@db/x"


def diff_and_apply(scratch, text):
    scratch.commit({"CLAUDE.md": text})
    outcome = check(scratch, "--diff", "--output", "../fixes.patch")
    done = subprocess.run(["git", "apply", "../fixes.patch"], cwd=scratch.repo, env=scratch.env, capture_output=True)
    return (scratch.root / "fixes.patch").read_bytes().decode(), outcome.err, done.returncode == 0


@pytest.mark.parametrize(
    "text",
    [
        "::: warning\nteh\n:::\n",
        "a\fb\nteh soft\xadhyphen\nc\u2028d\u200b\n",
        "teh\nredis://app:app@localhost\n",
        "a\rteh\rb\r",
        "한글\r\nteh 규칙\r\n끝",
        f"{SECRET}\n\nteh\n\n\x1b[2J\n",
    ],
    ids=[
        "container",
        "invisible",
        "a URL that holds no secret",
        "CR",
        "Korean without a final newline",
        "a secret two lines away",
    ],
)
def test_git_applies_it_whatever_lies_near(scratch, text):
    patch, remark, applied = diff_and_apply(scratch, text)
    assert (remark, applied, PASSWORD in patch) == ("", True, False)
    assert (scratch.repo / "CLAUDE.md").read_bytes().decode() == text.replace("teh", "the")


@pytest.mark.parametrize(
    ("line", "unsafe"),
    [
        (SECRET, PASSWORD),
        ("\x1b[2J", "\x1b"),
        ("a\u202eb", "\u202e"),
        ("::error::x", " ::error"),
        ("a\r ::error::x", " ::error"),
        ("##[error]x", "##["),
    ],
    ids=["secret", "escape", "override", "command", "command after CR", "old command"],
)
def test_it_says_when_text_had_to_be_changed(scratch, line, unsafe):
    patch, remark, applied = diff_and_apply(scratch, f"teh\n{line}\n")
    assert (unsafe in patch, applied) == (False, False)
    assert "`git apply` will refuse the diff of CLAUDE.md" in remark


def test_it_says_when_a_file_lies_outside_the_project(scratch):
    scratch.commit({"../home/.claude/CLAUDE.md": "teh\n"})
    assert "lies outside the project" in check(scratch, "--user", "--diff").err
