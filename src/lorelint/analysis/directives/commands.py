"""Statements made by the commands in shell blocks and code spans."""

import re
from collections.abc import Iterator

from lorelint.analysis.directives.catalogue import catalogue
from lorelint.analysis.directives.clauses import tags_of
from lorelint.analysis.directives.context import Context
from lorelint.analysis.directives.lexicon import lexicon
from lorelint.analysis.directives.sentences import LONGEST_SENTENCE
from lorelint.analysis.directives.statement import Force, Statement
from lorelint.text.blocks import Block

SHELLS = frozenset({"", "sh", "bash", "shell", "zsh", "console", "powershell", "terminal"})

_SEPARATOR = re.compile(r"&&|\|\|?|;")
_REDIRECTION = re.compile(r" \d?>.*")
_LINE = re.compile(r"\S.*")
_COMMENT = re.compile(r"(?:^|\s)#")
_DISOWNING = frozenset({"not", "closes.not", "bad", "past", "hedge", "example", "opens.if", "closes.if", "consumer"})


def wider_names(action: str, name: str) -> list[str]:
    """The bans that also cover this: on a shorter command, on one of its flags, or on a folder above."""
    if action == "import":
        return [f"use `{name}`"]
    if action != "use":
        folders = name.split("/")[:8]
        return [f"{action} `{'/'.join(folders[:count])}`" for count in range(1, len(folders))]
    words = name.split()[:8]
    starts = [" ".join(words[:count]) for count in range(2, len(words))]
    subjects = [f"use `{wider}`" for wider in (*starts, *(word for word in words[1:] if word.startswith("--")))]
    if words[:2] == ["git", "push"] and {"--force", "-f"} & set(words):
        subjects.append("force-push")
    return subjects + (["amend"] if words[:2] == ["git", "commit"] and "--amend" in words else [])


def commands_in(line: str) -> list[str]:
    commands = (_REDIRECTION.sub("", " ".join(command.split())) for command in _SEPARATOR.split(line))
    return [command.removeprefix("$ ") for command in commands if command]


def tool_statements(commands: list[str], template: Statement) -> Iterator[Statement]:
    """Which tools some commands take for granted."""
    scope = set(template.scope)
    for command in commands:
        if command.startswith("cd "):
            scope.add(command[3:].removeprefix("./").rstrip("/"))
        for subject, pattern in catalogue().commands.items():
            if match := re.match(pattern, command):
                narrowed = tuple(sorted(scope - {*catalogue().settings[subject].implies}))
                value = match[match.lastindex or 0]
                yield template._replace(subject=subject, value=value, scope=narrowed, force=Force.IMPLIED)


def shell_statements(block: Block, context: Context) -> Iterator[Statement]:
    if context.negative is not False:
        yield from _listed_bans(block, context)
        return
    # A list of the commands that exist orders none of them.
    is_ordered = not context.near.isdisjoint(("must", "use")) or "must" in context.far
    is_ordered |= any(item.startswith("time") for item in context.condition) or bool(
        block.lead and block.lead.marker[:1].isdigit()
    )
    condition = tuple(sorted(item for item in context.condition if not item.startswith("time")))
    scope = set(context.scope)
    above = ""
    start = block.start
    for line in block.text.split("\n"):
        code, *comment = _COMMENT.split(line[:LONGEST_SENTENCE], maxsplit=1)
        if not code.strip():
            above = "".join(comment)
        commands = commands_in(code)
        first, end = start + len(code) - len(code.lstrip()), start + len(code.rstrip())
        start += len(line) + 1
        plain = Statement("", "", True, tuple(sorted(scope)), condition, Force.PLAIN, first, end, block.start)
        found = list(tool_statements(commands, plain))
        for command in commands if is_ordered else ():
            found.append(plain._replace(subject=f"use `{command}`"))
            found += (plain._replace(subject=wider, force=Force.IMPLIED) for wider in wider_names("use", command))
        scope.update(command[3:].removeprefix("./").rstrip("/") for command in commands if command.startswith("cd "))
        scope = set(sorted(scope)[:8])
        if found and tags_of(lexicon().read(f"{above} {''.join(comment)}")).isdisjoint(_DISOWNING):
            yield from found


def _listed_bans(block: Block, context: Context) -> Iterator[Statement]:
    """The lines under "Forbidden commands". A bad example, or a block that explains itself, bans nothing."""
    if not context.negative or "closes.not" not in context.near | context.far or "#" in block.text:
        return
    scope, condition = tuple(sorted(context.scope)), tuple(sorted(context.condition))
    for line in _LINE.finditer(block.text):
        if len(line[0]) <= LONGEST_SENTENCE and len(commands := commands_in(line[0])) == 1:
            start, end = block.start + line.start(), block.start + line.end()
            yield Statement(f"use `{commands[0]}`", "", False, scope, condition, Force.PLAIN, start, end, block.start)


def comments_in(block: Block) -> Iterator[tuple[int, str]]:
    """The comments that follow a command or a file name, with their offsets."""
    start = block.start
    for line in block.text.split("\n"):
        code, mark, comment = line.partition(" # ")
        if comment and len(comment) <= LONGEST_SENTENCE:
            yield start + len(code + mark), comment.rstrip()
        start += len(line) + 1
