import pytest

from support.toy import LOAD, check, found, refusal

BAD = ["CLAUDE.md:1 error bad-word"]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("lorelint.toml", 'exclude = ["src/"]\n'),
        (".lorelint.toml", '\ufeff# 설정\r\nexclude\t= ["src/"]  '),
        ("pyproject.toml", '\ufeff[project]\r\nname = "x"\r\n[tool.lorelint]\r\nexclude = ["src/"]\r\n'),
    ],
)
def test_each_file_name_however_it_is_saved(scratch, name, text):
    scratch.write({"CLAUDE.md": "BAD\n", "src/CLAUDE.md": "BAD\n", name: text})
    assert found(scratch) == BAD


def test_the_first_file_wins_and_the_flag_wins_over_it(scratch):
    lower = '[rules.bad-word]\nseverity = "warning"\n'
    scratch.write({"CLAUDE.md": "BAD\n", "lorelint.toml": "", ".lorelint.toml": lower, "../other.toml": lower})
    assert found(scratch) == BAD
    assert found(scratch, "--config", "../other.toml") == ["CLAUDE.md:1 warning bad-word"]


def test_a_broken_pyproject_that_is_not_ours_is_passed_over(scratch):
    scratch.write({"CLAUDE.md": "BAD\n", "pyproject.toml": "[project"})
    assert found(scratch) == BAD


def test_selection_and_the_flags_that_override_it(scratch):
    scratch.write({"CLAUDE.md": "BAD\nteh\n", "lorelint.toml": 'select = ["bad-word", "typo"]\nignore = ["typo"]\n'})
    assert [item["rule"] for item in scratch.findings("", *LOAD)] == ["bad-word"]
    assert found(scratch, "--select", "typo") == ["CLAUDE.md:2 error typo"]


def test_include_per_file_ignores_and_options(scratch):
    config = """
        include = ["docs/*.md"]
        per-file-ignores = { "docs/old*" = ["bad-word"] }
        rules.bad-word = { words = ["EVIL"], strict = true }
    """
    scratch.write({"docs/a.md": "BAD\nEVIL?\n", "docs/old.md": "EVIL teh\n", "lorelint.toml": config})
    assert found(scratch) == ["docs/a.md:2 error bad-word", "docs/old.md:1 error typo"]


def test_a_raised_severity_makes_a_note_run(scratch):
    scratch.write({"CLAUDE.md": "HMM\n", "lorelint.toml": 'rules.advice.severity = "error"\n'})
    assert found(scratch) == ["CLAUDE.md:1 error advice"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("memory_dirs = []", "unknown key `memory_dirs`; did you mean `memory-dirs`?"),
        ("zzz = 1", "choose from select, ignore"),
        ('select = ["bad-wrod"]', "in `select`; did you mean `bad-word`?"),
        ('ignore = "typo"', "`ignore` must be a list of strings"),
        ('hosts = ["claude"]', "did you mean `claude-code`?"),
        ('per-file-ignores = { "a" = ["tpyo"] }', "did you mean `typo`?"),
        ("rules.tpyo = {}", "did you mean `typo`?"),
        ('rules.typo = "warning"', "`typo` must be a table"),
        ('rules.typo.severity = "warn"', "did you mean `warning`?"),
        ("rules.bad-word.word = []", "did you mean `words`?"),
        ("rules.bad-word.most = true", "`most` must be a whole number"),
        ("rules.bad-word.strict = 1", "`strict` must be true or false"),
        (f'exclude = ["{"*a" * 50}"]', "wildcards"),
        ("\nselect = [", "end of document"),
        ("a = " + "[" * 5000, "nested too deeply"),
        ("select = []".encode("utf-16"), "not UTF-8"),
    ],
    ids=lambda value: repr(value)[:30],
)
def test_a_mistake_gets_one_line_that_names_it(scratch, text, cause):
    scratch.write({"lorelint.toml": text})
    line = refusal(check(scratch))
    assert line.startswith("lorelint: lorelint.toml: ")
    assert cause in line


@pytest.mark.parametrize("folder", ["../home/notes", "~/notes", "linked"])
def test_memory_dirs_leave_the_project_only_with_user(scratch, folder):
    scratch.write({"CLAUDE.md": "Hello.\n", "../home/notes/a.md": "BAD\n"})
    scratch.link("linked", "../home/notes")
    scratch.commit({"lorelint.toml": f'memory-dirs = ["{folder}"]\n'})
    outcome = check(scratch)
    assert outcome.status == 0
    assert "leaves the project. Add --user." in outcome.err
    assert found(scratch, "--user") == [f"{scratch.home}/notes/a.md:1 error bad-word"]


def test_a_linked_file_outside_is_neither_quoted_nor_overwritten(scratch):
    scratch.write({"../private.toml": "private_key = 1\n"})
    for name in ("lorelint.toml", "link"):
        scratch.link(name, "../private.toml")
    assert "links out of the project" in refusal(check(scratch))
    scratch.write({"lorelint.toml": None})
    scratch.link("up", "..")
    for args in (["--config"], ["--output"], ["--baseline"], ["--write-baseline", "--baseline"]):
        for name in ("link", "up/private.toml"):
            assert "link that leaves the project" in refusal(check(scratch, *args, name))
    assert (scratch.root / "private.toml").read_text() == "private_key = 1\n"
    assert check(scratch, "--output", "../report.txt").status == 0
