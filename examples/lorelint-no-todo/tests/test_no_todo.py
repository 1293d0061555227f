from lorelint_no_todo import no_todo

from lorelint.testing import check_files


def test_points_at_the_marker():
    (alert,) = check_files(no_todo, {"CLAUDE.md": "# Releases\n\nTODO: describe them.\n"})
    assert (alert.span.line, alert.subject) == (3, "TODO")


def test_takes_other_markers():
    files = {"CLAUDE.md": "TODO and XXX\n"}
    assert [alert.subject for alert in check_files(no_todo, files, {"markers": ("XXX",)})] == ["XXX"]
