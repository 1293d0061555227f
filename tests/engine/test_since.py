import pytest

from support.toy import check, found, refusal

OLD = {"CLAUDE.md": "BAD\nNEEDS src/a.py\n", "src/a.py": "a\n", "src/b.py": "b\n"}


@pytest.fixture
def branch(scratch):
    scratch.commit(OLD)
    scratch.git("switch", "-qc", "topic")
    return scratch


def new(scratch, ref="main", **where):
    return found(scratch, "--since", ref, **where)


def test_old_faults_pass(branch):
    branch.commit({"CLAUDE.md": "# Title\n\nstill BAD, reworded\n"})
    assert check(branch, "--since", "main").status == 0


def test_a_deletion_breaks_an_untouched_line_committed_or_not(branch):
    branch.write({"src/a.py": None})
    assert new(branch) == new(branch, "HEAD") == ["CLAUDE.md:2 error needs-file"]
    branch.commit()
    assert (new(branch), new(branch, "HEAD")) == (["CLAUDE.md:2 error needs-file"], [])


def test_compares_with_the_merge_base_not_the_tip(branch):
    branch.commit()
    branch.git("switch", "-q", "main")
    branch.commit({"CLAUDE.md": "Mended.\n"})
    branch.git("switch", "-q", "topic")
    assert new(branch) == []


def test_a_repeat_of_an_old_finding_is_not_new(branch):
    branch.commit({"CLAUDE.md": "also BAD\nBAD\n"})
    assert new(branch) == []


@pytest.mark.parametrize(
    ("files", "expected"),
    [
        ({"CLAUDE.md": None, "AGENTS.md": "reworded BAD\nBADLY\n"}, ["AGENTS.md:2 error bad-word"]),
        ({"CLAUDE.md": "Short.\n", ".claude/rules/a.md": "BAD\n"}, []),
        ({"src/CLAUDE.md": "BAD\n"}, ["src/CLAUDE.md:1 error bad-word"]),
    ],
    ids=["renamed", "moved", "copied"],
)
def test_an_old_fault_may_move_but_not_multiply(branch, files, expected):
    branch.write(files)
    assert new(branch) == expected


def test_a_finding_is_new_when_its_severity_rises_but_not_when_it_falls(scratch):
    scratch.commit({"CLAUDE.md": "BADONE?\nBADTWO\n"})
    scratch.write({"CLAUDE.md": "BADONE\nBADTWO?\n"})
    assert new(scratch) == ["CLAUDE.md:1 error bad-word"]


def test_a_git_ignored_file_is_not_blamed_on_the_change(branch):
    branch.commit({".gitignore": "CLAUDE.local.md\n", "CLAUDE.local.md": "BADLY\n"})
    assert new(branch) == []


def test_a_first_commit_introduces_everything(scratch):
    scratch.write(OLD)
    assert new(scratch, "HEAD") == ["CLAUDE.md:1 error bad-word"]


def test_a_merge_in_progress_is_not_blamed_for_the_other_side(branch):
    branch.commit({"src/CLAUDE.md": "BADLY\n"})
    branch.git("switch", "-q", "main")
    branch.git("merge", "-q", "--no-ff", "--no-commit", "topic")
    branch.write({"src/a.py": None})
    assert new(branch, "HEAD") == ["CLAUDE.md:2 error needs-file"]


def shallow_merge(scratch, depth):
    """What GitHub checks out for a pull request."""
    scratch.git("switch", "-q", "--detach", "main")
    scratch.git("merge", "-q", "--no-ff", "-m", "merge", "topic")
    scratch.git("update-ref", "refs/pull/1/merge", "HEAD")
    clone = scratch.root / "clone"
    scratch.git("init", "-q", clone)
    refs = ("refs/pull/1/merge:refs/remotes/pull/1/merge", "main:refs/remotes/origin/main")
    scratch.git("fetch", "-q", f"--depth={depth}", scratch.repo.as_uri(), *refs, cwd=clone)
    scratch.git("checkout", "-q", "pull/1/merge", cwd=clone)
    return clone


@pytest.mark.parametrize("depth", [1, 2])
def test_a_shallow_merge_commit(branch, depth):
    branch.commit({"src/a.py": None})
    assert new(branch, "origin/main", cwd=shallow_merge(branch, depth)) == ["CLAUDE.md:2 error needs-file"]


@pytest.mark.parametrize("depth", [None, 1, 2])
def test_a_pull_request_that_deletes_a_named_file_fails_with_exactly_that(scratch, depth):
    sources = {f"src/{name}.py": f"{name} = 1\n" for name in ("keys", "quota", "main")}
    scratch.commit({"CLAUDE.md": "Keys are in `src/keys.py`.\nQuotas are in `src/quota.py`.\n"} | sources)
    scratch.commit({"src/keys.py": None})
    scratch.git("switch", "-qc", "topic")
    scratch.commit({"src/quota.py": None})
    ref, folder = ("origin/main", shallow_merge(scratch, depth)) if depth else ("main", None)
    outcome = scratch.run("--since", ref, "--format", "concise", cwd=folder)
    assert outcome.status == 1
    assert outcome.out.splitlines()[:-1] == ["CLAUDE.md:2:16: error[missing-path]: `src/quota.py` no longer exists"]


def test_a_git_ignored_file_is_reported_when_its_evidence_names_the_change(scratch):
    local = {".gitignore": "CLAUDE.local.md\n", "CLAUDE.local.md": "See `src/keys.py`.\nSee `src/quota.py`.\n"}
    scratch.commit(local | {f"src/{name}.py": f"{name} = 1\n" for name in ("keys", "quota", "main")}, days_ago=9)
    scratch.commit({"src/keys.py": None}, days_ago=5)
    scratch.commit({"src/quota.py": None})
    assert found(scratch, "--since", "HEAD~1", "--select", "missing-path") == ["CLAUDE.local.md:2 warning missing-path"]


def test_says_why_it_cannot_compare(branch):
    branch.commit()
    assert "no commit `--help`" in refusal(check(branch, "--since=--help"))
    assert "git fetch --unshallow" in refusal(check(branch, "--since", "HEAD~1", cwd=shallow_merge(branch, 1)))
    branch.git("switch", "-q", "--orphan", "other")
    branch.commit()
    assert "no commit in common" in refusal(check(branch, "--since", "main"))
    (branch.root / "plain").mkdir()
    assert "needs a repository" in refusal(check(branch, "--since", "main", cwd="../plain"))


def test_a_partial_clone_that_lacks_the_old_file_blames_nobody(branch):
    branch.commit({"CLAUDE.md": "still BAD\n"})
    branch.git("config", "uploadpack.allowFilter", "true")
    branch.git("clone", "-q", "--filter=blob:none", branch.repo.as_uri(), "../clone")
    assert "partial clone" in refusal(check(branch, "--since", "origin/main", cwd="../clone"))
