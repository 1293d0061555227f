import shutil
import unicodedata

import pytest

from support.toy import check, found, refusal

FILES = {"CLAUDE.md": "BAD\n", "src/CLAUDE.md": "NEEDS lib/a.py\nBAD\n", "src2/CLAUDE.md": "BAD\n", "lib/a.py": ""}
IN_SRC = ["src/CLAUDE.md:2 error bad-word"]
LOADED_IN_SRC = ["CLAUDE.md:1 error bad-word", *IN_SRC]
NOTES = {"MEMORY.md": "- [A](a.md)\n", "a.md": "NEEDS lib/a.py\nBAD\n"}


def test_a_path_narrows_what_is_reported_but_not_what_is_read(scratch):
    scratch.commit(FILES)
    assert found(scratch, "src") == found(scratch, "src/CLAUDE.md") == IN_SRC
    assert found(scratch, cwd="src") == LOADED_IN_SRC
    assert found(scratch, scratch.repo / "src", cwd="../home") == IN_SRC
    assert len(found(scratch, "src", "CLAUDE.md")) == 2
    assert len(found(scratch, "..", cwd="src")) == len(found(scratch, cwd="lib")) == 3


def test_a_link_selects_its_target(scratch):
    scratch.link("CLAUDE.md", "AGENTS.md")
    scratch.commit({"AGENTS.md": "BAD\n"})
    assert found(scratch, "CLAUDE.md") == ["AGENTS.md:1 error bad-word"]


def test_a_link_does_not_lead_out_of_the_project(scratch):
    scratch.write({"../private/CLAUDE.md": "BAD\n"})
    scratch.link("docs", "../private")
    scratch.link("CLAUDE.md", "../private/CLAUDE.md")
    assert "link that leaves the project" in refusal(check(scratch, "docs"))
    assert "add --user" in refusal(check(scratch, "CLAUDE.md"))


def test_a_path_that_selects_nothing_is_an_error(scratch):
    scratch.commit(FILES)
    scratch.git("init", "-q", "../other")
    assert "`nowhere` does not exist" in refusal(check(scratch, "nowhere"))
    assert "`lib` selects no instruction or memory file" in refusal(check(scratch, "src", "lib"))
    assert "`lib/a.py` selects no" in refusal(check(scratch, ".", "lib/a.py"))
    assert "different projects" in refusal(check(scratch, ".", "../other"))


def test_a_project_without_instruction_files_says_so(scratch):
    outcome = scratch.run(".")
    assert (outcome.status, outcome.out, outcome.err) == (0, "No instruction or memory files found.\n", "")


def test_without_history_one_line_says_what_is_unproven(scratch):
    def notice():
        outcome = check(scratch)
        line = outcome.out.splitlines()[-1]
        assert (outcome.status, outcome.err) == (1, "")
        assert line.startswith("3 errors in 3 files")
        return line

    scratch.write(FILES)
    assert "no commits yet" in notice()
    scratch.commit()
    assert "proven" not in notice()
    shutil.rmtree(scratch.repo / ".git")
    assert "not a git repository" in notice()


def test_the_root_of_a_project_without_git(scratch):
    scratch.write(FILES | {".claude/rules/a.md": "BAD\n"})
    shutil.rmtree(scratch.repo / ".git")
    assert found(scratch, "src") == IN_SRC
    assert found(scratch, "repo/.claude/rules", cwd="..") == [".claude/rules/a.md:1 error bad-word"]
    scratch.write({"lorelint.toml": ""})
    assert found(scratch, cwd="src") == [".claude/rules/a.md:1 error bad-word", *LOADED_IN_SRC]


@pytest.mark.parametrize("folder", ["notes", ".claude/projects/-any-name/memory"])
def test_a_memory_folder_elsewhere_is_judged_against_the_current_repository(scratch, folder):
    scratch.commit(FILES)
    scratch.write({scratch.home / folder / name: text for name, text in NOTES.items()})
    expected = [f"{scratch.home / folder}/a.md:2 error bad-word"]
    assert found(scratch, scratch.home / folder) == found(scratch, scratch.home / folder / "a.md") == expected


def test_a_home_folder_under_git_is_not_taken_for_the_project_of_its_auto_memory(scratch):
    memory = scratch.home / ".claude/projects/-any-name/memory"
    scratch.write({memory / name: text for name, text in NOTES.items()} | {"../home/lib/a.py": ""})
    scratch.git("init", "-q", scratch.home)
    assert found(scratch, memory, cwd=scratch.home) == ["a.md:1 error needs-file", "a.md:2 error bad-word"]


def test_user_adds_auto_memory(scratch):
    memory = scratch.home / f".claude/projects/{scratch.project_name}/memory"
    scratch.commit(FILES | {memory / name: text for name, text in NOTES.items()})
    assert found(scratch, "--user", cwd="src") == [f"{memory}/a.md:2 error bad-word", *LOADED_IN_SRC]
    assert found(scratch, "--user", "src") == IN_SRC


def test_a_typed_korean_path_finds_a_decomposed_name(scratch):
    folder = unicodedata.normalize("NFD", "문서")
    scratch.commit({f"{folder}/CLAUDE.md": "BAD\n"})
    assert found(scratch, "문서") == [f"{folder}/CLAUDE.md:1 error bad-word"]
