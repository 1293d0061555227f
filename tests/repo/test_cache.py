import subprocess
import sys

import pytest

FILES = {
    "CLAUDE.md": "Use `add_item()` and `list_items()` in `src/cart.py`; see `src/tax.py`. Run `make seed`.\n",
    ".claude/memory/MEMORY.md": "- `MAX_ITEMS = 3`\n",
    "src/cart.py": "MAX_ITEMS = 3\ndef add_item(): ...\ndef list_items(): ...\n",
    "src/tax.py": "RATE = 1\n",
    "Makefile": "seed:\n\tx\n",
}


@pytest.fixture
def project(scratch):
    scratch.commit(FILES, days_ago=9)
    scratch.commit({"src/tax.py": None}, days_ago=8)
    return scratch


def cache_files(scratch):
    return list(scratch.home.glob(".cache/lorelint/*"))


def test_a_cached_run_agrees_with_an_uncached_one_at_every_step(project):
    steps = [
        lambda: None,
        lambda: project.write({"src/cart.py": "MAX_ITEMS = 9\ndef list_items(): ...\n"}),
        lambda: project.commit({"Makefile": "fill:\n\tx\n"}, days_ago=7),
        lambda: project.write({"src/new.py": "add_item = 1\n"}),
        lambda: project.write({"src/new.py": None}),
        lambda: project.commit({"src/tax.py": "back\n"}, days_ago=6),
        lambda: project.commit({"src/tax.py": None, "Makefile": "all:\n"}, days_ago=5),
        lambda: project.git("commit", "--amend", "-qm", "Reworded", days_ago=4),
        lambda: project.git("checkout", "-qb", "old", "HEAD~3"),
        lambda: project.commit({"CLAUDE.md": "Gone: see `src/cart.py` and `list_items()`.\n", "src/cart.py": None}),
        lambda: project.git("checkout", "-q", "main"),
    ]
    seen = []
    for step in steps:
        step()
        seen.append(project.findings())
        assert seen[-1] == project.findings("", "--no-cache")
    assert len({str(findings) for findings in seen}) >= 8


@pytest.mark.parametrize(
    "damage", [lambda data: data[:-20], lambda data: data.replace(b"tax", b"fax"), lambda _: b"\xff"]
)
def test_a_corrupt_cache_is_ignored(project, damage):
    expected = project.findings()
    (file,) = cache_files(project)
    file.write_bytes(damage(file.read_bytes()))

    assert project.findings() == expected != []


def test_concurrent_runs_agree(project):
    command = [sys.executable, "-m", "lorelint", "--format", "json"]
    runs = [
        subprocess.Popen(command, cwd=project.repo, env=project.env, stdout=subprocess.PIPE, text=True)
        for _ in range(3)
    ]

    assert {run.communicate()[0] for run in runs} == {project.run("--format", "json", "--no-cache").out}
    assert project.findings() == project.findings("", "--no-cache")
    assert len(cache_files(project)) == 1


def test_nothing_is_written_with_no_cache_or_in_the_project(project):
    project.findings("", "--no-cache")
    assert cache_files(project) == []

    project.findings()
    assert project.git("status", "--porcelain", "--ignored") == ""


def test_a_cache_that_cannot_be_written_is_no_failure(project):
    project.write({"../home/.cache": "a file, not a folder"})
    assert [finding["rule"] for finding in project.findings("missing-path")] == ["missing-path"]
