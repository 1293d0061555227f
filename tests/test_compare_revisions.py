import runpy
import sys
from pathlib import Path

from support.toy import FOLDER

TOOL = runpy.run_path(str(Path(__file__).parents[1] / "tools/compare_revisions.py"))


def revision(scratch, name, options):
    """lorelint with other options stands in for another revision of it."""
    program = scratch.root / name
    program.write_text(f'#!/bin/sh\nexec "{sys.executable}" -m lorelint "$@" --rules-dir "{FOLDER}" {options}\n')
    program.chmod(0o755)
    return program


def test_prints_what_came_went_and_changed_level_by_rule_and_kind(scratch):
    scratch.commit({"CLAUDE.md": "BAD\nteh\nNEEDS x\n", "../lower.toml": 'rules.typo.severity = "warning"\n'})
    old = revision(scratch, "old", "--select bad-word,typo")
    new = revision(scratch, "new", "--select needs-file,typo --config ../lower.toml")
    lines = list(TOOL["report"](TOOL["changes"](old, new, scratch.repo, "warning")))
    assert lines[0] == "went: error[bad-word] repo 'CLAUDE.md:1 `BAD` is bad'"
    assert lines[-3:] == [
        "| bad-word | bad-word | error | went | 1 |",
        "| needs-file | needs-file | error | came | 1 |",
        "| typo | typo | warning | was error | 1 |",
    ]
