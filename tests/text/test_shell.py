import random

import pytest

from lorelint.text.shell import shell_commands, shell_lines

LINES = {
    "separators": ("a 1 && b; c | d || e &", ["a 1", "b", "c", "d", "e"]),
    "prefixes": ("CI=1 A='b c' sudo npm install", ["npm install"]),
    "redirections": ("make a > out.log 2>&1; make b <name>", ["make a", "make b <name>"]),
    "quotes": ("""say "it's; ok" 'a "b"' c\\ d""", ["""say it's; ok a "b" c d"""]),
    "continuations": ("make \\\n  a\nmake `\n  b\nmake ^\n  c \\", ["make a", "make b", "make c"]),
    "remarks": ("make a # make b\nmake c (or make d)\nmake e → f", ["make a", "make c", "make e"]),
    "here-document": ("cat <<'EOF' > x\nmake a\nEOF\nmake b", ["cat", "make b"]),
    "transcript": ("$ make a\nmake failed\n(venv) me@box:~/x$ make \\\n b", ["make a", "make b"]),
    "windows prompts": ("PS C:\\app> make a\nPS> make b\nC:\\app> make c", ["make a", "make b", "make c"]),
}


@pytest.mark.parametrize(("text", "expected"), LINES.values(), ids=LINES)
def test_commands(text, expected):
    assert [" ".join(command.argv) for command in shell_commands(text)] == expected


def test_a_cd_is_sure_only_on_its_own_line():
    commands = shell_commands("cd a && cd b &&\n x\ny\n(cd c; z); w")
    folders = {c.argv[0]: (c.folder, c.folder_is_sure) for c in commands if c.argv[0] != "cd"}
    assert folders == {"x": ("a/b", True), "y": ("a/b", False), "z": ("c", True), "w": ("c", False)}


def test_every_word_and_comment_stands_at_its_offset():
    choices = random.Random(1).choices
    for _ in range(2000):
        text = "".join(choices(["a", "cd ", "$ ", "<<E", "E", "&&", *" \n\\\"'`#()<>|"], k=12))
        for commands, comment in shell_lines(text):
            for word in [word for command in commands for word in command.words] + [comment] * bool(comment):
                assert text[word.start : word.end] == word.written.rstrip("\n")
