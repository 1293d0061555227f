import json
from hashlib import sha256

import pytest

MEMORY, RULE = ".agents/.engram/rules/pnpm.md", ".claude/rules/engram/pnpm.md"
HASHES = ".agents/.engram/memory.hashes.json"
TEXT = "---\nid: pnpm\ntype: rule\n---\n## Content\n\nUse pnpm.\n"
BODY = "### pnpm [rule, instruction]\nUse pnpm."
START, END = "<!-- engram:start -->\n", "<!-- engram:end -->\n"
HOOK = json.dumps(
    {"hooks": {"SessionStart": [{"hooks": [{"type": "command", "command": "jikime hooks session-start"}]}]}}
)


def generated(body=BODY, paths='["**/src", "src/**"]'):
    marker = f"<!-- engram:workspace:rules/pnpm.md sha:{sha256(BODY.encode()).hexdigest()[:8]} -->"
    return f"---\npaths: {paths}\n---\n\n{marker}\n{body}\n"


@pytest.mark.parametrize(
    ("change", "expected"),
    [
        ({}, None),
        ({RULE: generated().replace("\n", "\r\n") + "\r\n"}, None),
        ({"AGENTS.md": f"```\n{START}```\n"}, None),
        ({".agents/.engram/archive/old.md": "No frontmatter.\n"}, None),
        ({HASHES: json.dumps({"rules/pnpm.md": "0"})}, f"{MEMORY}:1"),
        ({HASHES: "{}"}, f"{MEMORY}:1"),
        ({HASHES: None}, f"{MEMORY}:1"),
        ({RULE: generated("Use npm.")}, f"{RULE}:5"),
        ({RULE: generated().replace("rules/pnpm", "rules/gone")}, f"{RULE}:5"),
        ({MEMORY: TEXT.replace("type: rule", "type: feedback")}, f"{MEMORY}:3"),
        ({"AGENTS.md": START}, "AGENTS.md:1"),
        ({"AGENTS.md": START + END + END}, "AGENTS.md:3"),
    ],
)
def test_engram_drift(scratch, report, change, expected):
    scratch.write({HASHES: json.dumps({"rules/pnpm.md": sha256(TEXT.encode()).hexdigest()})})
    files = {MEMORY: TEXT, RULE: generated(), "AGENTS.md": START + END, "CLAUDE.md": START + END}
    assert report("engram-drift", files | change) == ([f"{expected} warning"] if expected else [])


def test_markers_alone_do_not_mean_engram(report):
    assert report("engram-drift", {"AGENTS.md": START}) == []


def test_generated_text_is_not_rewritten(scratch, report):
    files = {MEMORY: TEXT, RULE: generated(paths='["./src/*"]'), "a.md": "A\n", "b.md": "B\n"}
    scratch.write(files | {"CLAUDE.md": f"{START}\n@a.md를\n\n{END}\n@b.md를\n"})
    scratch.run("check", "--select", "dead-glob,dead-import", "--fix")
    assert (scratch.repo / RULE).read_text() == files[RULE]
    assert (scratch.repo / "CLAUDE.md").read_text() == f"{START}\n@a.md를\n\n{END}\n@b.md 를\n"


def test_jikime_cuts_by_bytes_where_its_hook_runs(report):
    files = {
        ".claude/memory/MEMORY.md": "\n" + "x" * 800 + "\n",
        ".claude/memory/lessons.md": "가" * 200 + "\n" + "나" * 100 + "\n",
        ".claude/memory/note.md": f"---\ndescription: {'x' * 400}\n---\nBody.\n",
        ".jikime/config.yaml": "",
    }
    assert report("jikime-cutoff", files) == []
    expected = [".claude/memory/lessons.md:2 note", ".claude/memory/note.md:2 warning"]
    assert report("jikime-cutoff", {".claude/settings.json": HOOK}) == expected
    assert report("jikime-cutoff", {".jikime/config.yaml": None}) == []
