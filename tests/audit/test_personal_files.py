"""The forms that are made to be passed on hold no word from or about a personal file."""

import pytest

WORDS = ("CLAUDE.local", "lawyer", "diary", "private", "tabs", "└")


@pytest.fixture
def project(scratch):
    ignored = "CLAUDE.local.md\ndiary*\nprivate*\n"
    shared = {"AGENTS.md": "- Indent with 2 spaces.\n", ".claude/rules/style.md": "- Indent with 2 spaces.\n"}
    scratch.commit({".gitignore": ignored, "docs/Plan.md": "Be brief.\n"} | shared)
    scratch.write(
        {
            "CLAUDE.local.md": "- Indent with tabs.\n- [Call](lawyer.md) [Plan](docs/plan.md)\n\n@diary.md\n",
            "diary.md": "Due 2020-01-01.\n\n@docs/Plan.md\n",
            "web/CLAUDE.local.md": "Ask my lawyer.\n",
            ".claude/rules/private.md": "---\npaths: lawyer/**\n---\nBe brief.\n",
            ".claude/memory/private.md": "Ask my lawyer.\n",
            "../home/.claude/CLAUDE.md": "[My lawyer](lawyer.md)\n",
        }
    )
    return scratch


@pytest.mark.parametrize("form", ["markdown", "html"])
@pytest.mark.parametrize("paths", [(), (".claude/rules",)])
def test_they_are_left_out(project, form, paths):
    outcome = project.run("audit", "--format", form, *paths)
    assert (outcome.status, "Personal files are left out" in outcome.out) == (0, True)
    assert [line for line in outcome.out.splitlines() if any(word in line for word in WORDS)] == []
    assert "style.md" in outcome.out


@pytest.mark.parametrize("form", ["text", "markdown", "html"])
def test_with_user_they_are_shown_under_a_warning(project, form):
    page = project.run("audit", "--format", form, "--user").out
    assert page.index("may quote personal files") < page.index("lawyer.md")
    assert all(word in page for word in WORDS)
