"""Whatever a file holds, every rule runs, and every finding points at real text."""

import ctypes
import json
import resource
import subprocess
import sys

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from lorelint import Document
from lorelint.text.mentions.reader import read_mentions
from support.scratch import open_project

PIECES = [
    *"\n\n\n\t |`[]()\\<>*{},:/@#\"'\0\x1b\u202e",
    *(
        "- ",
        "> ",
        "1. ",
        "# ",
        "```sh\n",
        "```\n",
        "---\n",
        "|-|-|\n",
        "<!--",
        "-->",
        "\r\n",
        "├── ",
        "[[",
        "]]",
        "../",
    ),
    *("src/old.py", "`src/old.py`", "`old_name()`", "`LIMIT = 2`", "[a](docs/old.md)", "@docs/old.md", "cd src && "),
    *(
        "`make seed`",
        "npm run ",
        "규칙",
        "를 ",
        "Never use ",
        "Always use ",
        "`pnpm`",
        "by 2020-01-31 ",
        "paths: ",
        "type: ",
    ),
]
TEXTS = st.lists(st.sampled_from(PIECES), max_size=50).map("".join)
PLACES = [
    "CLAUDE.md",
    ".claude/rules/a.md",
    ".claude/skills/a/SKILL.md",
    ".claude/memory/MEMORY.md",
    ".claude/memory/a.md",
]
QUOTING_RULES = ("missing-path", "broken-link", "missing-symbol", "stale-memory")


@settings(max_examples=400)
@given(TEXTS)
def test_a_mention_is_the_text_at_its_place(text):
    document = Document("x.md", text.encode())
    for mention in read_mentions(document.blocks):
        written = document.text[mention.start : mention.end]
        assert written == mention.text or "\n" in written


@pytest.fixture
def edited(scratch):
    """A project whose code has just been deleted, so that mentions have history."""
    code = {"src/old.py": "LIMIT = 2\ndef old_name(): ...\n", "docs/old.md": "x", "Makefile": "seed:\n\tx\n"}
    scratch.commit(code | dict.fromkeys(PLACES, "x") | {"package.json": "{}"})
    scratch.write(dict.fromkeys(code))
    return scratch


@settings(max_examples=25, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(TEXTS, min_size=len(PLACES) + 2, max_size=len(PLACES) + 2))
def test_any_text_lints(edited, texts):
    files = dict(zip([*PLACES, ".claude/settings.json", ".mcp.json"], texts, strict=True))
    edited.write(files)

    for finding in edited.findings():
        lines = Document("x", files[finding["path"]].encode()).lines
        assert 1 <= finding["line"] <= finding["end_line"] <= len(lines)
        assert finding["end_column"] <= len(lines[finding["end_line"] - 1]) + 1
        if finding["rule"] in QUOTING_RULES and finding["line"] == finding["end_line"]:
            quoted = lines[finding["line"] - 1][finding["column"] - 1 : finding["end_column"] - 1]
            assert f"`{' '.join(quoted.split())}`" in finding["message"]


def findings_in_child(scratch, prepare):
    command = [sys.executable, "-m", "lorelint", "--format", "json"]
    done = subprocess.run(command, cwd=scratch.repo, env=scratch.env, capture_output=True, preexec_fn=prepare)
    return json.loads(done.stdout)["findings"]


def rule_with(frontmatter):
    return {".claude/rules/a.md": f"---\n{frontmatter}\n---\nText.\n"}


LAUGHS = "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(30))


@pytest.mark.parametrize(
    ("files", "limit"),
    [
        ({"a/CLAUDE.md": "- `a/b.py` and [c](d.md)\n" * 220_000}, "1 MiB"),
        ({"a/CLAUDE.md": "".join(f"a/{n}.py " for n in range(25_000))}, "20,000"),
        ({"a/CLAUDE.md": "- a\n" * 60_000}, "50,000 lines"),
        ({"a/CLAUDE.md": "> " * 5000 + "x"}, "64 levels"),
        ({".mcp.json": '{"a": "' + "x" * 2**20 + '"}'}, "1 MiB"),
        (rule_with("a: " + "[" * 100 + "]" * 100), "64 levels"),
        (rule_with("a: " + "x" * 70_000), "64 KiB"),
        (rule_with(LAUGHS), "50 aliases"),
        (rule_with(f"paths: ['{'{a,b}' * 40}']"), "1000 patterns"),
        (rule_with(f"paths: ['{'*a' * 40}b']"), "12 wildcards"),
        (rule_with(f"paths: ['{'a' * 2000}']"), "1024 characters"),
    ],
)
def test_a_file_past_a_limit_is_named_and_the_rest_is_checked(scratch, files, limit):
    scratch.commit(files | {"CLAUDE.md": "[Guide](docs/guide.md)\n", f"{'a' * 200}.txt": "x"})

    def cap():
        resource.setrlimit(resource.RLIMIT_DATA, (2**30, 2**30))
        resource.setrlimit(resource.RLIMIT_CPU, (60, 60))

    messages = {(f["rule"], f["path"]): f["message"] for f in findings_in_child(scratch, cap)}
    assert limit in messages["over-limit", next(iter(files))]
    assert ("broken-link", "CLAUDE.md") in messages


@pytest.mark.skipif(sys.platform != "linux", reason="drops Linux capabilities")
@pytest.mark.parametrize("closed", ["docs/style.md", "docs", ".claude/memory/note.md", ".claude/rules"])
def test_what_cannot_be_read_is_named_and_not_taken_for_deleted(scratch, closed):
    files = {"CLAUDE.md": "@docs/style.md\n\nSee `docs/style.md`.\n", ".claude/memory/MEMORY.md": "- [A](note.md)\n"}
    scratch.commit(files | dict.fromkeys(["docs/style.md", ".claude/memory/note.md", ".claude/rules/a.md"], "Text.\n"))
    (scratch.repo / closed).chmod(0)

    def obey_permissions():
        """Even as root: drop CAP_DAC_OVERRIDE and CAP_DAC_READ_SEARCH."""
        for capability in (1, 2):
            ctypes.CDLL(None).prctl(24, capability, 0, 0, 0)

    findings = findings_in_child(scratch, obey_permissions)
    (scratch.repo / closed).chmod(0o700)

    assert [(finding["rule"], finding["path"]) for finding in findings] == [("over-limit", closed)]


def test_a_path_that_no_file_system_allows_is_not_walked(scratch):
    snapshot = open_project(scratch.repo).snapshot
    assert (snapshot.real("a/" * 100), snapshot.real("a/" * 100_000)) == ("a/" * 99 + "a", None)
