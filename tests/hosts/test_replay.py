import os
import subprocess
import sys
from pathlib import Path

import pytest

pytestmark = pytest.mark.host

TOOL = Path(__file__).parents[2] / "tools" / "replay_claude_code.py"


def replay(*args):
    command = [sys.executable, TOOL, os.environ["LORELINT_CLAUDE"], *args]
    return subprocess.run(command, capture_output=True, text=True)


def test_the_real_host_still_loads_what_the_cases_say():
    done = replay("--only", "^(order-one-folder|nested-scoped-rule-import-matched|comment-kept)$")
    assert done.returncode == 0, done.stdout + done.stderr
    assert "0 of 3 cases differ" in done.stdout


def test_a_wrong_case_is_reported_until_it_is_recorded(tmp_path):
    file = tmp_path / "cases.yaml"
    file.write_text("- {id: wrong, host: claude-code, files: {repo/CLAUDE.md: Note.}, loaded: []}\n")
    done = replay(file)
    assert done.returncode == 1
    assert "wrong: loaded was [], and is ['repo/CLAUDE.md']" in done.stdout
    assert replay(file, "--record").returncode == 0
    assert replay(file).returncode == 0
