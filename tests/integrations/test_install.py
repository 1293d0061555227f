import json
import re
import sys
from pathlib import Path

import pytest

from lorelint.engine.plugins import load_rules

EXAMPLES = Path(__file__).parents[2] / "examples"
PIP = (sys.executable, "-m", "pip", "--disable-pip-version-check")


@pytest.mark.parametrize(
    ("name", "options", "report"),
    [
        ("no-todo", 'markers = ["LATER"]', "CLAUDE.md:1:10: warning[no-todo]: `LATER` reaches the agent"),
        ("old-todo", "max-age-days = 30", "CLAUDE.md:1:1: warning[old-todo]: this TODO is "),
    ],
)
def test_an_example_plugin_installs_reports_and_passes_its_own_tests(scratch, shell, name, options, report):
    example, site = EXAMPLES / f"lorelint-{name}", scratch.root / "site"
    shell(*PIP, "install", "--no-index", "--no-build-isolation", "--target", site, example)
    scratch.commit({"CLAUDE.md": "TODO and LATER\n", "lorelint.toml": f"[rules.{name}]\n{options}\n"}, days_ago=40)
    installed = {"PYTHONPATH": str(site), "PYTHONDONTWRITEBYTECODE": "1"}
    assert shell(sys.executable, "-m", "lorelint", "--format", "concise", env=installed).stdout.startswith(report)
    shell(sys.executable, "-m", "pytest", "-p", "no:cacheprovider", cwd=example, env=installed)
    assert set(re.findall(r"(?m)^from (lorelint\S*)", next(example.glob("*.py")).read_text())) == {"lorelint"}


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
