import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from support.scratch import Scratch

ROOT = Path(__file__).parents[2]
SHIPPED = ("src", "rules", "action", "pyproject.toml", "README.md", "LICENSE", "action.yml", ".pre-commit-hooks.yaml")


@pytest.fixture(scope="session")
def release(tmp_path_factory):
    """A repository of lorelint as it is on disk, committed or not."""
    copy = Scratch(tmp_path_factory.mktemp("release"))
    for name in SHIPPED:
        if (ROOT / name).is_dir():
            shutil.copytree(ROOT / name, copy.repo / name, ignore=shutil.ignore_patterns("__pycache__"))
        else:
            shutil.copy(ROOT / name, copy.repo)
    copy.commit()
    return copy


@pytest.fixture
def shell(scratch):
    """Runs a program with the scratch home, and with the variables that lead pip to its index."""

    def run(*command, cwd=None, env=None, check=True):
        path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
        env = os.environ | scratch.env | {"PATH": path} | (env or {})
        done = subprocess.run(list(map(str, command)), cwd=cwd or scratch.repo, env=env, capture_output=True, text=True)
        assert not check or done.returncode == 0, done.stdout + done.stderr
        return done

    return run
