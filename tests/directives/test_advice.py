import pytest

from lorelint.testing import check_files

RULE = "Never edit a migration that has been applied.\n"
STEPS = "".join(f"{n}. Do part {n}:\n\n   ```sh\n   make part{n}\n   ```\n" for n in range(1, 8))
SHOUTS = "".join(f"- You MUST keep rule {n}.\n" for n in range(12))


def lines(rule, files, **options):
    files = {"CLAUDE.md": files} if isinstance(files, str) else files
    return [alert.span.line for alert in check_files(rule, files, options)]


def test_a_repeat_points_at_the_first_copy():
    files = {".claude/rules/db.md": f"# Data\n\n- **{RULE[:5]}**{RULE[5:]}", "CLAUDE.md": RULE}
    (alert,) = check_files("duplicate-directive", files)
    assert (alert.span.path, alert.evidence[0].span.line) == ("CLAUDE.md", 3)


def test_a_copied_section_is_one_finding():
    section = "".join(f"- Never edit the migration numbered {n} by hand.\n" for n in range(6))
    (alert,) = check_files("duplicate-directive", {"CLAUDE.md": section, ".claude/rules/db.md": section})
    assert [item.span.line for item in alert.evidence[1:]] == [2, 3, 4, 5, 6]


@pytest.mark.parametrize(
    "files",
    [
        {"a/CLAUDE.md": RULE, "b/CLAUDE.md": RULE},
        {"CLAUDE.md": RULE, ".claude/skills/db/SKILL.md": RULE},
        f"## Backend\n{RULE}## Mobile\n{RULE}",
        "The cache holds the last hundred answers.\n\nThe cache holds the last hundred answers.\n",
    ],
)
def test_what_is_no_repeat(files):
    assert lines("duplicate-directive", files) == []


@pytest.mark.parametrize(
    ("rule", "text", "is_reported"),
    [
        ("vague-directive", "- Write clean code and follow best practices.", True),
        ("vague-directive", "- 깔끔한 코드를 작성한다.", True),
        ("vague-directive", "- Handle errors properly: wrap them in `AppError`.", False),
        ("vague-directive", "- Be careful with the billing tables, since a wrong write charges customers.", False),
        ("vague-directive", 'Avoid "write clean code".', False),
        ("needs-hook", "- Always run `make lint` before committing.", True),
        ("needs-hook", "- 커밋 전에 반드시 `make lint`를 실행한다.", True),
        ("needs-hook", "- Never run `make clean` before committing.", False),
        ("needs-hook", "- Run `make lint` to check the style.", False),
        ("needs-skill", f"## Releasing\n{STEPS}", True),
        ("needs-skill", f"## Rules\n{STEPS}", False),
        ("needs-skill", "## Releasing\n1. `make tag`\n2. `make upload`", False),
        ("outdated-prompting", "Take a deep breath and think step by step.", True),
        ("outdated-prompting", "단계별로 생각하세요.", True),
        ("outdated-prompting", "Don't be lazy.", True),
        ("outdated-prompting", 'Prompts here never say "think step by step".', False),
        ("outdated-prompting", SHOUTS, True),
        ("outdated-prompting", SHOUTS + "- A calm line.\n" * 200, False),
        ("outdated-prompting", "---\nmodel: claude-3-5-sonnet-20241022\n---\nReview.", True),
        ("outdated-prompting", "Summarise with claude-instant-1.2.", True),
        ("outdated-prompting", "---\nmodel: claude-sonnet-4-0\n---\nReview.", True),
        ("outdated-prompting", "---\nmodel: claude-opus-4-10\n---\nReview.", False),
    ],
)
def test_advice(rule, text, is_reported):
    assert len(lines(rule, text)) == is_reported


def test_a_command_that_a_hook_runs_needs_none():
    files = {"CLAUDE.md": "Always run `make lint` before committing.", ".husky/pre-commit": "make lint"}
    assert lines("needs-hook", files) == []


def test_a_procedure_is_long_by_the_options_and_only_at_start():
    assert lines("needs-skill", STEPS, min_steps=8) == []
    assert lines("needs-skill", {"tools/CLAUDE.md": STEPS}) == []
