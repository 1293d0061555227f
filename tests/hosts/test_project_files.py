import pytest

from lorelint.hosts import loading
from lorelint.hosts.documented import Candidate, DocumentedHost
from lorelint.hosts.loading import is_host_file
from lorelint.text.kinds import Kind


def test_files_among_samples_are_named_and_include_brings_them_back(scratch, report):
    paths = ["app/templates/CLAUDE.md", "examples/web/CLAUDE.md"]
    assert report("dead-import", dict.fromkeys(paths, "@gone.md\n") | {"CLAUDE.md": "Text.\n"}) == []
    assert f"2 ({', '.join(paths)})" in scratch.run("check").err
    assert report("dead-import", {"lorelint.toml": 'include = ["examples/**"]\n'}) == [f"{paths[1]}:1 error"]


def test_an_included_file_is_taken_to_load_always(report):
    files = {"prompts/a.md": "Use Python 3.9.\n", ".python-version": "3.12\n"}
    files["lorelint.toml"] = 'include = ["prompts/*.md"]\n'
    assert report("contradicts-repo", files) == ["prompts/a.md:1 warning"]


@pytest.mark.parametrize("folder", ["{}/CLAUDE.md", ".claude/rules/{}.md"])
def test_a_project_past_the_limit_is_refused_unless_excluded(scratch, monkeypatch, folder):
    monkeypatch.setattr("lorelint.hosts.document_store.MAX_PROJECT_LINES", 100)
    scratch.write({folder.format(name): "- Be brief.\n\n" * 40 for name in "abc"})
    result = scratch.run("check")
    assert (result.status, "`exclude`" in result.err) == (2, True)
    scratch.write({"lorelint.toml": f'exclude = ["{folder.format("c")}"]\n'})
    assert scratch.run("check").status == 0


def test_a_linked_twin_is_not_shown_as_lost(scratch):
    scratch.write({"AGENTS.md": "Text.\n"})
    scratch.link("CLAUDE.md", "AGENTS.md")
    loads = scratch.json("loads")
    assert (len(loads["files"]), loads["skipped"]) == (1, [])


def test_copilot_reads_the_files_of_a_package(scratch, report):
    files = {f"{name}/.github/copilot-instructions.md": "x\n" * 201 for name in ("api", "web")}
    assert report("oversize-instructions", files) == [f"{path}:201 note" for path in files]
    scratch.write({"web/.github/instructions/ts.instructions.md": "---\napplyTo: '*.ts'\n---\nText.\n"})

    def loaded(*args, cwd):
        files = scratch.json("loads", "--host", "copilot", *args, cwd=cwd)["files"]
        return [file["path"].removeprefix(f"{scratch.repo}/") for file in files]

    assert loaded(cwd=scratch.repo / "api") == ["api/.github/copilot-instructions.md"]
    assert loaded("--touch", "web/a.ts", cwd=scratch.repo) == [
        "web/.github/copilot-instructions.md",
        "web/.github/instructions/ts.instructions.md",
    ]


def test_a_host_needs_only_its_names_and_candidates(report, monkeypatch):
    class Heron(DocumentedHost):
        name, title, file_names = "heron", "Heron", ("HERON.md",)

        def candidates(self):
            for folder in self.tree.folders_with(*self.file_names):
                yield Candidate(self.tree.join(folder, "HERON.md"), Kind.INSTRUCTIONS, folder)

    monkeypatch.setitem(loading.HOSTS, "heron", Heron)
    assert report("oversize-instructions", {"a/HERON.md": "x\n" * 201}) == ["a/HERON.md:201 note"]


@pytest.mark.parametrize(
    ("path", "expected"),
    [
        ("home/me/.claude/projects/-p/memory/a.md", True),
        ("p/.claude/rules/api/a.md", True),
        ("p/.cursor/rules/a.mdc", True),
        ("p/AGENTS.override.md", True),
        ("p/.claude/worktrees/w/audit.md", False),
        ("p/.github/lorelint.sarif", False),
    ],
)
def test_which_names_are_a_hosts(path, expected):
    assert is_host_file(path) is expected
