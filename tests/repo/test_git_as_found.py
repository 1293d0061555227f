"""The same stale path must be proven, or be said to be unproven, in every kind of clone."""

import os
import shutil
import subprocess

import pytest

TEXT = "Limits are in `src/할당량 표.py` and `src/quota.py`; call `count_requests()`.\n\n[Guide](docs/never.md)\n"
PROVEN = ["missing-path", "missing-path", "missing-symbol", "broken-link"]
UNPROVEN = ["broken-link"]


def build(scratch):
    code = {"src/quota.py": "def count_requests(): ...\n", "src/할당량 표.py": "x", "src/app.py": "y", "lib/a.py": "z"}
    scratch.commit(code | {"CLAUDE.md": TEXT}, days_ago=9)
    scratch.commit({"src/quota.py": None, "src/할당량 표.py": None}, days_ago=5)
    scratch.commit({"README.md": "x"})


def outcome(scratch, cwd=None):
    """The rules that report, and why the run is incomplete or proves less."""
    report = scratch.json(cwd=cwd, statuses=(0, 1, 2))
    summary = report["summary"]
    assert summary["crashes"] == []
    remarks = [item["reason"] for item in summary["unchecked"]] or [summary["unproven"] or ""]
    return [finding["rule"] for finding in report["findings"]], " ".join(remarks)


def clone(scratch, *options):
    scratch.git("config", "uploadpack.allowFilter", "true")
    scratch.git("clone", "-q", *options, scratch.repo.as_uri(), scratch.root / "clone")
    return scratch.root / "clone"


def object_file(scratch, name):
    id = scratch.git("rev-parse", name)
    return scratch.repo / ".git/objects" / id[:2] / id[2:]


def test_plain(scratch):
    build(scratch)
    assert outcome(scratch) == (PROVEN, "")


def test_sha_256(scratch):
    shutil.rmtree(scratch.repo / ".git")
    scratch.git("init", "-q", "--object-format=sha256")
    build(scratch)
    assert outcome(scratch) == (PROVEN, "")


def test_linked_worktree(scratch):
    build(scratch)
    scratch.git("worktree", "add", "-q", scratch.root / "linked")
    assert outcome(scratch, scratch.root / "linked") == (PROVEN, "")


def test_configuration_that_changes_gits_output(scratch):
    build(scratch)
    settings = (
        "blame.ignoreRevsFile=absent color.ui=always color.diff=always core.abbrev=5 core.quotePath=true "
        "diff.renames=copies diff.noprefix=true diff.relative=true diff.orderFile=absent format.pretty=oneline "
        "log.showRoot=false log.follow=true log.decorate=full log.showSignature=true log.date=relative"
    )
    for setting in settings.split():
        scratch.git("config", "--global", *setting.split("="))
    assert outcome(scratch) == (PROVEN, "")


def test_mid_merge(scratch):
    build(scratch)
    scratch.git("checkout", "-qb", "side", "HEAD~")
    scratch.commit({"README.md": "other"})
    with pytest.raises(subprocess.CalledProcessError):
        scratch.git("merge", "main")
    assert outcome(scratch) == (PROVEN, "")


def test_sparse_checkout_still_has_every_file(scratch):
    build(scratch)
    scratch.commit(
        {
            "AGENTS.md": "`lib/a.py`, [a](lib/a.py) and `make -C lib x`\n",
            "lib/Makefile": "y:\n",
            "CLAUDE.md": "@AGENTS.md\n",
        }
    )
    scratch.git("sparse-checkout", "set", "src")
    assert outcome(scratch) == (["missing-command"], "")


def test_shallow_clone(scratch):
    build(scratch)
    folder = clone(scratch, "--depth=1")
    rules, remark = outcome(scratch, folder)
    assert (rules, "git fetch --unshallow" in remark, scratch.run(cwd=folder).status) == (UNPROVEN, True, 2)

    scratch.git("fetch", "-q", "--unshallow", cwd=folder)
    assert outcome(scratch, folder) == (PROVEN, "")


def test_a_partial_clone_is_unchecked_until_it_has_the_blobs_that_decide(scratch):
    scratch.commit({"CLAUDE.md": "Run `make unit`.\n", "Makefile": "unit:\n\tx\n"}, days_ago=2)
    scratch.commit({"Makefile": "quick:\n\tx\n"})
    folder = clone(scratch, "--filter=blob:none")
    packs = sorted((folder / ".git/objects/pack").iterdir())

    assert "clone without --filter" in outcome(scratch, folder)[1]
    assert scratch.run(cwd=folder).status == 2
    assert sorted((folder / ".git/objects/pack").iterdir()) == packs

    scratch.git("log", "-p", cwd=folder)
    assert scratch.findings(cwd=folder) == scratch.findings() != []


def test_a_partial_clone_passes_when_nothing_depends_on_old_blobs(scratch):
    scratch.commit({"CLAUDE.md": "Run `make`.\n", "Makefile": "old:\n"}, days_ago=2)
    scratch.commit({"CLAUDE.md": "Run `make unit` on `src/a.py`.\n", "Makefile": "unit:\n", "src/a.py": "x"})
    assert outcome(scratch, clone(scratch, "--filter=blob:none")) == ([], "")


def test_a_blob_left_out_of_a_copy_is_no_failure_and_counts_once_it_is_back(scratch):
    code = "".join(f"line {number}\n" for number in range(40))
    scratch.commit({"CLAUDE.md": "See `src/quota.py`.\n", "src/quota.py": code, "big.bin": code.upper()}, days_ago=2)
    blob = object_file(scratch, "HEAD:big.bin")
    scratch.commit({"src/quota.py": None, "src/quotas.py": code + "more\n", "big.bin": None})

    blob.rename(scratch.root / "aside")
    assert [(found["severity"], found["fix"]) for found in scratch.findings()] == [("error", None)]

    (scratch.root / "aside").rename(blob)
    assert "src/quotas.py" in str(scratch.findings()[0]["fix"])


@pytest.mark.parametrize("name", ["HEAD~2", "HEAD~2^{tree}", "HEAD~2:src"])
def test_a_lost_commit_or_tree_is_a_failure_and_is_not_remembered(scratch, name):
    build(scratch)
    file = object_file(scratch, name)
    file.rename(scratch.root / "aside")
    assert scratch.run().status == 2

    (scratch.root / "aside").rename(file)
    assert outcome(scratch) == (PROVEN, "")


def test_a_damaged_branch_is_not_taken_for_a_new_repository(scratch):
    build(scratch)
    scratch.write({".git/refs/heads/main": b"\0" * 41})
    assert scratch.run().status == 2


def test_no_commits(scratch):
    scratch.write({"CLAUDE.md": TEXT})
    rules, remark = outcome(scratch)
    assert (rules, "no commits" in remark) == (UNPROVEN, True)


def test_no_repository_still_honours_gitignore(scratch):
    build(scratch)
    scratch.write({".gitignore": "out/\n", "out/CLAUDE.md": TEXT})
    shutil.rmtree(scratch.repo / ".git")
    rules, remark = outcome(scratch)
    assert (rules, "not a git repository" in remark) == (UNPROVEN, True)


def test_git_not_installed(scratch):
    build(scratch)
    scratch.env["PATH"] = ""
    rules, remark = outcome(scratch)
    assert (rules, "git is not installed" in remark, scratch.run().status) == (UNPROVEN, True, 2)


def test_another_owners_folder(scratch):
    build(scratch)
    scratch.env["GIT_TEST_ASSUME_DIFFERENT_OWNER"] = "1"
    rules, remark = outcome(scratch)
    assert (rules, "safe.directory" in remark) == (UNPROVEN, True)


@pytest.mark.skipif(os.name == "nt", reason="needs symbolic links and FIFOs")
def test_odd_files(scratch):
    build(scratch)
    for folder in ("a b", "-dash", "new\nline", ":(glob)*", os.fsdecode(b"latin\xe9")):
        scratch.commit(
            {f"{folder}/CLAUDE.md": "See `gone.py`.\n", f"{folder}/gone.py": folder.encode(errors="replace")}
        )
    scratch.git("rm", "-q", "*gone.py")
    scratch.link("loop/CLAUDE.md", "CLAUDE.md")
    scratch.write({"../outside.md": "[secret](nowhere.md)\n"})
    scratch.link("out/CLAUDE.md", "../../outside.md")
    scratch.commit({"fifo/CLAUDE.md": "x"})
    (scratch.repo / "fifo/CLAUDE.md").unlink()
    os.mkfifo(scratch.repo / "fifo/CLAUDE.md")

    rules, _ = outcome(scratch)

    assert (rules.count("missing-path"), rules.count("broken-link")) == (7, 1)


def test_a_merge_at_depth_two_shows_what_its_branch_deleted(scratch):
    scratch.commit({"CLAUDE.md": "`src/quota.py`\n", "src/quota.py": "x", "src/app.py": "y"}, days_ago=3)
    scratch.git("checkout", "-qb", "side")
    scratch.commit({"src/quota.py": None}, days_ago=2)
    scratch.commit({"README.md": "x"}, days_ago=1)
    scratch.git("checkout", "-q", "main")
    scratch.git("merge", "-q", "--no-ff", "-m", "Merge", "side")

    assert outcome(scratch, clone(scratch, "--depth=2"))[0] == ["missing-path"]


def test_a_committed_change_is_not_called_uncommitted(scratch):
    files = {"svc/Makefile": "include ../build/test.mk\n", "build/test.mk": "unit:\n\tx\nall:\n"}
    text = "Call `load_user()`. Run `make -C svc unit`.\n"
    scratch.commit(files | {"CLAUDE.md": text, "app.py": "def load_user(): ...\n"}, days_ago=2)
    change = scratch.commit({"build/test.mk": "all:\n", "app.py": "def load_user_by_id(): ...\n"})

    found = scratch.findings("missing-symbol,missing-command")

    assert [finding["evidence"][-1]["commit"] for finding in found] == [change, change]
