"""A pass means that it was checked."""

import pytest

from support.toy import LOAD, check, found

TOO_LONG = "BAD\n" + "\n" * 50_001


@pytest.mark.parametrize(
    "args", [[], ["--min-severity", "error"], ["--select", "typo"], ["--ignore", "over-limit"], ["--since", "HEAD"]]
)
def test_no_filter_hides_a_file_that_was_not_read(scratch, args):
    scratch.commit({"CLAUDE.md": TOO_LONG})
    outcome = scratch.run(*LOAD, *args)
    assert (outcome.status, "50,000 lines" in outcome.out + outcome.err) == (2, True)


def test_a_baseline_is_not_written_from_an_incomplete_run(scratch):
    scratch.commit({"CLAUDE.md": TOO_LONG})
    assert check(scratch, "--baseline", "accepted.json", "--write-baseline").status == 2
    assert not (scratch.repo / "accepted.json").exists()


def test_exclude_asks_for_less(scratch):
    scratch.commit({"CLAUDE.md": TOO_LONG, "lorelint.toml": 'exclude = ["/CLAUDE.md"]\n', "src/CLAUDE.md": "BAD\n"})
    assert found(scratch) == ["src/CLAUDE.md:1 error bad-word"]


@pytest.mark.parametrize(("args", "files"), [(["--no-history"], {}), ([], {"lorelint.toml": "history = false\n"})])
def test_without_git_a_repository_passes_only_if_history_is_turned_off(scratch, args, files):
    scratch.commit({"CLAUDE.md": "# Notes\n"})
    scratch.env["PATH"] = str(scratch.home)
    assert scratch.run().status == 2
    scratch.write(files)
    assert scratch.run(*args).status == 0


def test_a_path_covers_what_it_imports(scratch):
    scratch.commit({"CLAUDE.md": "@docs/rules.md\n", "docs/rules.md": "BAD\n", "src/CLAUDE.md": "BAD\n"})
    assert found(scratch, "CLAUDE.md") == ["docs/rules.md:1 error bad-word"]


def test_a_selected_rule_that_cannot_report_is_named(scratch):
    scratch.commit({"CLAUDE.md": "HMM\n"})
    assert "`advice` did not run" in check(scratch, "--select", "advice", "--min-severity", "error").err


def test_an_include_pattern_that_matches_nothing_is_named(scratch):
    scratch.commit({"CLAUDE.md": "# Notes\n", "lorelint.toml": 'include = ["prompts/*.md"]\n'})
    assert "`prompts/*.md` matches no file" in check(scratch).err


def test_files_that_are_passed_over_are_named(scratch):
    scratch.commit({"CLAUDE.md": "# Notes\n", "tests/fixtures/web/CLAUDE.md": "BAD\n"})
    outcome = check(scratch)
    assert (outcome.status, "tests/fixtures/web/CLAUDE.md" in outcome.err) == (0, True)


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({"Lorelint.toml": ""}, "lorelint.toml"),
        ({"pyproject.toml": "[tool.lorelint]\nignore = []\n".encode("utf-16")}, "UTF-8"),
    ],
)
def test_a_configuration_that_would_be_lost_stops_the_run(scratch, files, cause):
    scratch.commit(files | {"CLAUDE.md": "# Notes\n"})
    outcome = check(scratch)
    assert (outcome.status, cause in outcome.err) == (2, True)


@pytest.mark.parametrize(
    "comment", ["lorelint: ignore", "lorelint ignore[bad-word]", "Lorelint: Ignore[bad-word]", "lorelint-disable"]
)
def test_a_mistyped_suppression_leaves_the_finding_and_says_why(scratch, comment):
    scratch.commit({"CLAUDE.md": f"BAD <!-- {comment} -->\n"})
    outcome = check(scratch, "--select", "bad-word")
    assert (outcome.status, "write `<!-- lorelint: ignore[bad-word] -->`" in outcome.out) == (1, True)
