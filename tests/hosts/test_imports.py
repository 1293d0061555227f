import pytest

ALL = "dead-import,import-too-deep,import-cycle,external-import"
TARGETS = dict.fromkeys(
    ["a.md", "docs/b.md", "규칙.md", "two words.md", "package.json", "x.mdc", "README.md", "Makefile", "p/__init__.py"],
    "Text.\n",
)


@pytest.mark.parametrize(
    ("text", "severity", "says"),
    [
        ("@gone.md", "error", "there is no `gone.md`"),
        ("See @docs/gone.ts now", "error", "there is no `docs/gone.ts`"),
        ("@gone.md를 보세요", "error", "there is no `gone.md`"),
        ("@./gone", "error", "there is no `gone`"),
        ("@x.mdc", "error", "extension"),
        ("@two words.md", "error", "Write `@two\\ words.md`"),
        ('@"two words.md"', "error", "Write `@two\\ words.md`"),
        ("@docs\\b.md", "error", "Write `@docs/b.md`"),
        ("@p/__init__.py", "error", "list item"),
        ("@/docs/b.md", "error", "Write `@docs/b.md`"),
        ('@import "a.md"', "error", '`@import "a.md"` loads nothing'),
        ("Read @Makefile, then build", "error", "part of the name"),
        ("@README", "warning", "Write `@README.md`"),
        ("@docs/", "warning", "folders"),
        ("<rules>\n@a.md", "warning", "blank line"),
        ("See @a.md:12", "warning", "part of the name"),
    ],
)
def test_names_why_an_import_loads_nothing(report, text, severity, says):
    assert report(ALL, TARGETS | {"CLAUDE.md": text}) == [f"CLAUDE.md:{text.count(chr(10)) + 1} {severity}"]
    assert says in report.messages[0]


def test_what_is_no_import_or_a_working_one_is_left_alone(report):
    text = """\
@a.md. **@docs/b.md**를 @./규칙.md @two\\ words.md and again (@a.md)
Use @scope/pkg, @chart.js, @vue/core.js and @/lib/utils.ts; ask @dana or dana@example.org or @example.org.
Mark with @Transactional, @app.patch("/x"), @mock.patch or @pytest.mark.slow. Write @path/to/file.md or @<name>.md.
`@gone.md` <!-- @gone.md --> @mine.md @import "tailwindcss"
Ping @lee\xa0re\xa0plan.md

- Run `cat @gone.md now`

<div>
`@gone.md`
</div>

```
@gone.md
```
"""
    assert report(ALL, TARGETS | {"CLAUDE.md": text, ".gitignore": "mine.md\n"}) == []


@pytest.mark.parametrize("name", ["CLAUDE.md", "GEMINI.md"])
@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("@a.md를 보세요", "@a.md 를 보세요"),
        ("See @package.json.", "See @package.json ."),
        ("참고:@a.md", "참고: @a.md"),
        ("@규칙.md", "@./규칙.md"),
        ("- @규칙.md를", "- @./규칙.md 를"),
        ("@Docs/B.md", "@docs/b.md"),
    ],
)
def test_a_fix_makes_the_host_load_the_file(scratch, report, name, before, after):
    scratch.write(TARGETS | {name: f"\ufeffIntro\r\n\r\n{before}\r\n"})
    scratch.run("check", "--select", "dead-import", "--fix")
    assert (scratch.repo / name).read_bytes().decode() == f"\ufeffIntro\r\n\r\n{after}\r\n"
    host = "claude-code" if name == "CLAUDE.md" else "gemini-cli"
    assert len(scratch.json("loads", "--host", host)["files"]) == 2


def test_a_renamed_target_is_followed_and_a_doubtful_name_needs_history(scratch, report):
    scratch.commit({".claude/CLAUDE.md": "@../a.md\n@tool.py\n@other.py\n", "a.md": "A\n", ".claude/tool.py": "x\n"})
    scratch.move("a.md", "docs/new name.md")
    scratch.commit({".claude/tool.py": None})
    assert report(ALL) == [".claude/CLAUDE.md:1 error", ".claude/CLAUDE.md:2 warning"]
    scratch.run("check", "--select", "dead-import", "--fix")
    assert (scratch.repo / ".claude/CLAUDE.md").read_text().startswith("@../docs/new\\ name.md\n")


@pytest.mark.parametrize(
    ("name", "line", "new_name", "fixed"),
    [
        ("CLAUDE.md", "See @a.md.", "b.txt", "See @b.txt ."),
        ("CLAUDE.md", "@a.md", "b.mdx", None),
        ("CLAUDE.md", "@a.md", "docs/__all__/b.md", None),
        ("CLAUDE.md", "| Topic |\n|---|\n| @a.md |", "in|out.md", None),
        ("GEMINI.md", "@a.md", "two words.md", None),
    ],
)
def test_a_rename_is_followed_only_as_the_host_can_read_it(scratch, report, name, line, new_name, fixed):
    scratch.commit({name: f"{line}\n", "a.md": "A\n"})
    scratch.move("a.md", new_name)
    scratch.commit({})
    scratch.run("check", "--select", "dead-import", "--fix")
    assert (scratch.repo / name).read_text() == f"{fixed or line}\n"


def test_source_code_cited_in_a_sentence_may_be_a_pointer(report):
    files = {".claude/rules/r.md": "For types, see @src/t.py\n\n@src/u.py\n", "src/t.py": "t", "src/u.py": "u"}
    assert report(ALL, files) == [".claude/rules/r.md:1 warning", ".claude/rules/r.md:3 error"]


@pytest.mark.parametrize(
    "files", [{"CLAUDE.md": "@~/.claude/mine.md\n"}, {"CLAUDE.md": "@~/notes/tone.md\n", ".chezmoiignore": "x\n"}]
)
def test_a_deliberate_import_from_home_is_a_note(report, files):
    assert report(ALL, files) == ["CLAUDE.md:1 note"]


def test_a_wrong_base_is_milder_when_the_file_arrives_anyway(report):
    files = {".claude/rules/r.md": "@docs/b.md\n@.claude/rules/s.md\n", ".claude/rules/s.md": "S\n"}
    assert report(ALL, TARGETS | files) == [".claude/rules/r.md:1 error", ".claude/rules/r.md:2 warning"]


def test_an_uncommitted_target_is_a_warning(scratch, report):
    scratch.commit({"CLAUDE.md": "@a.md\n"})
    assert report(ALL, {"a.md": "A\n"}) == ["CLAUDE.md:1 warning"]


@pytest.mark.parametrize(("root", "last"), [("CLAUDE.md", 4), ("GEMINI.md", 5)])
def test_the_hop_past_the_limit_is_reported_unless_the_file_arrives(report, root, last):
    chain = {f"h{n}.md": f"@h{n + 1}.md\n" for n in range(1, last + 1)} | {f"h{last + 1}.md": "End\n"}
    assert report(ALL, chain | {root: "@h1.md\n"}) == [f"h{last}.md:1 error"]
    assert report(ALL, {root: f"@h1.md\n@h{last + 1}.md\n"}) == []


@pytest.mark.parametrize(("root", "severity"), [("CLAUDE.md", "note"), ("GEMINI.md", "warning")])
def test_a_cycle_is_reported_where_it_closes_and_a_diamond_is_not(report, root, severity):
    assert report(ALL, {root: "@a.md @b.md\n", "a.md": "@b.md\n", "b.md": "B\n"}) == []
    assert report(ALL, {"b.md": f"@{root}\n"}) == [f"b.md:1 {severity}"]


def test_external_imports(scratch, report):
    files = {
        "CLAUDE.md": f"@~/team.md\n@/Users/kim/notes.md\n@{scratch.repo}/a.md\n@../up.md\n",
        "CLAUDE.local.md": "@~/mine.md\n",
        "app/CLAUDE.md": "@../docs/b.md\n@../CLAUDE.md\n",
        "../home/.claude/CLAUDE.md": "@~/mine.md\n@~/gone.md\n",
        "../home/mine.md": "Mine\n",
    }
    expected = ["CLAUDE.local.md:1 note", *(f"CLAUDE.md:{n} warning" for n in (1, 2, 3, 4)), "app/CLAUDE.md:1 note"]
    assert report(ALL, TARGETS | files) == expected
    assert report(ALL, {}, "--user") == ["~/.claude/CLAUDE.md:2 error", *expected]


def test_gemini_has_its_own_syntax(report):
    text = "See @a.md. Ask @dana about @acme/ui\n\n@../up.md\n\nPress `\n\n@docs/b.md\n\nRun `make`.\n"
    assert report(ALL, TARGETS | {"GEMINI.md": text}) == ["GEMINI.md:1 error", "GEMINI.md:3 error", "GEMINI.md:7 error"]
    assert "backtick" in report.messages[2]


def test_a_flood_of_signs_or_braces_is_reported_as_a_limit(report):
    files = {"CLAUDE.md": "@a " * 2001, ".claude/rules/r.md": f"---\npaths: '{'{a,b}' * 11}'\n---\nText.\n"}
    assert report("dead-import,dead-glob,over-limit", files, statuses=[2]) == [
        ".claude/rules/r.md:2 warning",
        "CLAUDE.md:1 warning",
    ]
