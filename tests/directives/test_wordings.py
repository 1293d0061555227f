"""Conflicts and look-alikes in many wordings.

A line of `wordings/*.txt` is one project: a verdict, then its files, parted by " ¦ ". The verdict is `conflict`,
`refuted` (by the repository) or `fine`. A file is `NAME» text`, or just text for CLAUDE.md and then a rule file.
"⏎" is a line end.
"""

from pathlib import Path

import pytest

from lorelint_rules.directives.contradiction import contradiction
from lorelint_rules.directives.contradicts_repo import contradicts_repo
from support.scratch import open_project

LINES = [
    pytest.param(line, id=f"{file.stem}:{number}")
    for file in sorted(Path(__file__).with_name("wordings").glob("*.txt"))
    for number, line in enumerate(file.read_text(encoding="utf-8").splitlines(), 1)
]


def files_of(text):
    default_names = iter(["CLAUDE.md", ".claude/rules/more.md"])
    parts = (part.replace("⏎", "\n").rpartition("» ") for part in text.split(" ¦ "))
    return {name or next(default_names): content + "\n" for name, _, content in parts}


@pytest.mark.parametrize("line", LINES)
def test_verdict(tmp_path, line):
    verdict, _, text = line.partition(" ")
    for name, content in files_of(text).items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(content, encoding="utf-8")
    project = open_project(tmp_path)
    found = any(contradiction.check(project)), any(contradicts_repo.check(project))
    assert found == (verdict == "conflict", verdict == "refuted")
