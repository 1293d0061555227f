import errno
import os
import re
import stat
from unittest.mock import patch

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lorelint import Fix, Span
from lorelint.engine.fixes import compatible, edited
from lorelint.text.source import Source
from support.cases import PASSWORD
from support.toy import check

BOM = b"\xef\xbb\xbf"
WORDS = st.lists(st.sampled_from(["teh", "a", " ", "\t", "한", "😀", "\u2028", "\x0c", "\n"]), max_size=20).map("".join)
SAVED_AS = st.tuples(st.sampled_from([b"", BOM]), st.sampled_from(["\n", "\r\n", "\r"]))


def saved(text, form):
    return form[0] + text.replace("\n", form[1]).encode()


def rewrite(data, fixes):
    return edited(data, [edit for fix in compatible(fixes) for edit in fix.edits])


@given(WORDS, SAVED_AS, st.data())
def test_a_fix_changes_its_span_and_nothing_else(text, form, data):
    text = f"first\n{text}"
    start, end = sorted(data.draw(st.integers(0, len(text))) for _ in "ab")
    new = data.draw(WORDS)
    source = Source("a.md", saved(text, form))
    assert rewrite(source.data, [Fix(source.span(start, end), new, "")]) == saved(text[:start] + new + text[end:], form)


@given(WORDS, st.data())
def test_of_overlapping_fixes_a_largest_compatible_set_is_applied(text, data):
    source, offsets = Source("a.md", text.encode()), st.integers(0, len(text))
    places = data.draw(st.lists(st.tuples(offsets, offsets).map(sorted), max_size=6))
    fixes = {Fix(source.span(*place), f"<{number}>", ""): place for number, place in enumerate(places)}
    chosen = compatible(fixes)
    expected = text
    for fix in reversed(chosen):
        expected = expected[: fixes[fix][0]] + fix.text + expected[fixes[fix][1] :]
    assert rewrite(source.data, fixes).decode() == expected
    for fix, (start, end) in fixes.items():
        clashes = any(start < fixes[done][1] and fixes[done][0] < end for done in chosen if done != fix)
        assert clashes != (fix in chosen)


@given(st.lists(st.sampled_from(["teh", "x", "\n", "\r\n", "\r", "한"])).map("".join))
def test_mixed_line_ends_are_kept_and_a_second_pass_finds_nothing(text):
    def fixed(data):
        source = Source("a.md", data)
        fixes = [Fix(source.span(*match.span()), "the", "") for match in re.finditer("teh", source.text)]
        return rewrite(data, fixes)

    assert fixed(text.encode()) == fixed(fixed(text.encode())) == text.replace("teh", "the").encode()


def test_inserts_at_one_place_keep_their_order_and_a_repeat_counts_once():
    fixes = [Fix(Span("a.md", 2, 1, 2, 1), text, "") for text in ("z\n", "a\n", "z\n")]
    assert rewrite(b"top\r\n", fixes) == b"top\r\nz\r\na\r\n"


def test_fix_keeps_the_bom_line_ends_mode_and_link_then_reports_the_rest(scratch):
    scratch.write({"AGENTS.md": BOM + "한 teh\r\nBAD teh".encode()})
    scratch.link("CLAUDE.md", "AGENTS.md")
    file = scratch.repo / "AGENTS.md"
    file.chmod(0o750)
    scratch.commit()
    outcome = check(scratch, "--fix")
    assert (outcome.status, outcome.err) == (1, "lorelint: Fixed 2 findings.\n")
    assert outcome.out.endswith("1 error in 1 file.\n")
    assert file.read_bytes() == BOM + "한 the\r\nBAD the".encode()
    assert stat.S_IMODE(file.stat().st_mode) == 0o750
    assert scratch.git("status", "--porcelain") == "M AGENTS.md"
    written = file.stat().st_ino
    assert check(scratch, "--fix").err == ""
    assert file.stat().st_ino == written


def test_one_run_fixes_all_that_fixes_uncover_and_stops_at_a_fix_that_mends_nothing(scratch):
    rules = """
from lorelint import *

def replacing(old, new):
    def check(project):
        for document in project.documents:
            if (at := document.text.find(old)) >= 0:
                span = document.span(at, at + len(old))
                yield Finding(span, old, fix=Fix(span, new, new))
    return rule(old, Severity.ERROR)(check)

one, two, three = replacing("aa", "bb"), replacing("bb", "cc"), replacing("zz", "zz!")
"""
    scratch.write({"CLAUDE.md": "aa zz\n", "checks/rules.py": rules})
    assert scratch.run("--fix", "--rules-dir", "checks", "--select", "aa,bb").status == 0
    assert scratch.run("--fix", "--rules-dir", "checks", "--select", "zz").status == 1
    assert (scratch.repo / "CLAUDE.md").read_text() == "cc zz!\n"


def test_a_failed_write_leaves_the_file_whole(scratch):
    scratch.commit({"CLAUDE.md": "teh\n"})
    with patch("os.fsync", side_effect=OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))):
        outcome = check(scratch, "--fix", "--format", "json")
    assert (outcome.status, "No space left" in outcome.err, "teh" in outcome.out) == (2, True, True)
    assert scratch.git("status", "--porcelain") == ""


def test_a_file_with_undecodable_bytes_is_left_alone(scratch):
    scratch.commit({"CLAUDE.md": "한글 teh\n".encode("cp949")})
    outcome = check(scratch, "--fix")
    assert "replace with `the` (not with --fix: the file is not UTF-8)" in outcome.out
    assert scratch.git("status", "--porcelain") == ""


def test_what_engram_generated_or_hashed_is_left_alone(scratch):
    files = {
        "CLAUDE.md": "teh\n\n<!-- engram:start -->\nteh\n<!-- engram:end -->\n",
        ".claude/rules/engram/a.md": "<!-- engram:workspace:rules/a.md sha:0123abcd -->\nteh\n",
        ".agents/.engram/rules/a.md": "teh\n",
    }
    scratch.commit(files | {"lorelint.toml": 'include = [".agents/**"]\n'})
    outcome = check(scratch, "--fix")
    assert "not with --fix: Engram generated this from .agents/.engram/rules/a.md" in outcome.out
    assert scratch.git("status", "--porcelain") == "M CLAUDE.md"
    assert (scratch.repo / "CLAUDE.md").read_text() == files["CLAUDE.md"].replace("teh", "the", 1)


def test_writes_outside_the_project_only_when_asked_to(scratch):
    memory = f"../home/.claude/projects/{scratch.project_name}/memory"
    scratch.write({"../outside.md": "teh\n", f"{memory}/MEMORY.md": "teh\n", ".git/notes.md": "teh\n"})
    scratch.link("CLAUDE.md", "../outside.md")
    scratch.link("src/CLAUDE.md", "../.git/notes.md")

    def texts():
        return [(scratch.repo / name).read_text() for name in ("CLAUDE.md", "src/CLAUDE.md", f"{memory}/MEMORY.md")]

    check(scratch, "--fix")
    assert texts() == ["teh\n", "teh\n", "teh\n"]
    check(scratch, "--fix", memory)
    assert texts() == ["teh\n", "teh\n", "the\n"]


@pytest.mark.parametrize("content", [b"a\nteh\nb\n", BOM + b"teh\r\n\tb \r\n", "한\x20teh".encode()])
def test_diff_changes_nothing_and_git_applies_it(scratch, content):
    scratch.commit({"my 문서/CLAUDE.md": content})
    assert check(scratch, "--diff", "--fix", "--output", "../fixes.patch").status == 1
    assert scratch.git("status", "--porcelain") == ""
    scratch.git("apply", "../fixes.patch")
    assert (scratch.repo / "my 문서/CLAUDE.md").read_bytes() == content.replace(b"teh", b"the")


def test_diff_shows_no_secret_and_no_escape(scratch):
    scratch.commit({"CLAUDE.md": f"postgres://app:{PASSWORD}@db/x\nteh \x1b[2J\n::error::x\n"})
    out = check(scratch, "--diff").out
    assert PASSWORD not in out
    assert out.endswith("+the \\x1b[2J\n \\::error::x\n")
