import json

import pytest

pytestmark = pytest.mark.tools

FILES = {"CLAUDE.md": "Quotas are in `src/quota.py`.\nKeys are in `src/keys.py`.\n"} | {
    f"src/{name}.py": f"{name} = 1\n" for name in ("quota", "keys", "main")
}


@pytest.fixture
def commit_with(scratch, shell, release, tmp_path_factory):
    """Installs a hook through the real pre-commit, and gives a function that tries to commit."""
    scratch.env["PRE_COMMIT_HOME"] = str(tmp_path_factory.getbasetemp() / "pre-commit")

    def install(hook):
        source = {"repo": str(release.repo), "rev": release.git("rev-parse", "HEAD"), "hooks": [{"id": hook}]}
        scratch.commit(FILES | {".pre-commit-config.yaml": json.dumps({"repos": [source]})})
        shell("pre-commit", "install")
        command = ("git", "-c", "user.name=Test", "-c", "user.email=test@example.com", "commit", "-m", "change")
        return lambda *flags, cwd=None: shell(*command, *flags, cwd=cwd, check=False)

    return install


def assert_stopped(done):
    assert done.returncode == 1
    assert "error[missing-path]: `src/quota.py`" in done.stderr


def test_a_commit_that_only_deletes_a_named_file_is_stopped(scratch, commit_with):
    commit = commit_with("lorelint")
    assert commit("--allow-empty").returncode == 0
    scratch.write({"src/quota.py": None})
    assert_stopped(commit("-a"))
    scratch.git("add", "-A")
    assert_stopped(commit())

    linked = scratch.root / "linked"
    scratch.git("worktree", "add", "-q", linked)
    (linked / "src/quota.py").unlink()
    assert_stopped(commit("-a", cwd=linked))


def test_the_second_hook_lets_old_faults_pass(scratch, commit_with):
    commit = commit_with("lorelint-since")
    scratch.write({"src/keys.py": None})
    assert commit("-a", "--no-verify").returncode == 0
    assert commit("--allow-empty").returncode == 0
    scratch.write({"src/quota.py": None})
    stopped = commit("-a")
    assert_stopped(stopped)
    assert "keys.py" not in stopped.stderr


def test_untracked_files_are_no_part_of_the_commit(scratch, commit_with):
    commit = commit_with("lorelint")
    scratch.write({".claude/commands/draft.md": "@docs/absent.md and [a link](../../absent.md)\n"})
    assert commit("--allow-empty").returncode == 0

    scratch.write({"CLAUDE.md": "@docs/new.md\n", "docs/new.md": "Be brief.\n"})
    forgotten = commit("-a")
    assert (forgotten.returncode, "error[dead-import]" in forgotten.stderr) == (1, True)
    scratch.git("add", "docs/new.md")
    assert commit("-a").returncode == 0
