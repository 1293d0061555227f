import json
import sys
from pathlib import Path

import pytest

from lorelint.engine.plugins import load_rules

EXAMPLE = Path(__file__).parents[2] / "examples" / "lorelint-no-todo"
PIP = (sys.executable, "-m", "pip", "--disable-pip-version-check")


def test_the_example_plugin_installs_reports_and_passes_its_own_tests(scratch, shell):
    site = scratch.root / "site"
    shell(*PIP, "install", "--no-index", "--no-build-isolation", "--target", site, EXAMPLE)
    scratch.commit({"CLAUDE.md": "TODO and LATER\n", "lorelint.toml": 'rules.no-todo.markers = ["LATER"]\n'})
    installed = {"PYTHONPATH": str(site), "PYTHONDONTWRITEBYTECODE": "1"}
    report = shell(sys.executable, "-m", "lorelint", "--format", "concise", env=installed).stdout
    assert report.startswith("CLAUDE.md:1:10: warning[no-todo]: `LATER` reaches the agent")
    shell(sys.executable, "-m", "pytest", "-p", "no:cacheprovider", cwd=EXAMPLE, env=installed)


@pytest.mark.tools
@pytest.mark.parametrize("form", ["wheel", "git URL"])
def test_installs_outside_the_checkout_with_all_its_rules(scratch, shell, release, form):
    source = f"git+{release.repo.as_uri()}"
    if form == "wheel":
        shell(*PIP, "wheel", "--no-deps", "--wheel-dir", scratch.root, release.repo)
        (source,) = scratch.root.glob("lorelint-*.whl")
    programs = scratch.root / "venv" / "bin"
    shell(sys.executable, "-m", "venv", programs.parent)
    shell(programs / "pip", "install", "--no-compile", source)
    listed = json.loads(shell(programs / "lorelint", "rules", "--format", "json").stdout)["rules"]
    assert [rule["name"] for rule in listed] == list(load_rules())

    scratch.commit({"CLAUDE.md": "Quotas are in `src/quota.py`.\n", "src/quota.py": "", "src/main.py": ""})
    scratch.commit({"src/quota.py": None})
    # Every rule runs, so a data table or template that the wheel lacks would show.
    for command in (["--min-severity", "note", "--format", "sarif"], ["audit", "--format", "html"]):
        done = shell(programs / "lorelint", *command, check=False)
        assert (done.returncode < 2, done.stderr) == (True, "")
        assert "no longer exists" in done.stdout
