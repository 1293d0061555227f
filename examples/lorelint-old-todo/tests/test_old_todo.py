from lorelint_old_todo import old_todo

from lorelint import Severity
from lorelint.testing import Step, check_files

OLD = "TODO: describe the release process.\n"
HISTORY = [Step({"CLAUDE.md": OLD}, days_ago=120)]


def test_reports_the_old_line_alone():
    (alert,) = check_files(old_todo, {"CLAUDE.md": f"TODO: name the owners.\n\n{OLD}"}, history=HISTORY)
    assert (alert.span.line, alert.severity) == (3, Severity.WARNING)


def test_takes_another_age():
    assert check_files(old_todo, {}, {"max-age-days": 200}, HISTORY) == []


def test_is_quiet_without_history():
    assert check_files(old_todo, {"CLAUDE.md": OLD}) == []
