"""Statements made by the commands in shell blocks and code spans."""

import re
from collections.abc import Iterator

from lorelint.analysis.directives.catalogue import catalogue
from lorelint.analysis.directives.context import Context, Parse
from lorelint.analysis.directives.lexicon import name_sense, read_words
from lorelint.analysis.directives.reading import Reading, readings
from lorelint.analysis.directives.statement import Force, Statement
from lorelint.analysis.directives.versions import version_statements
from lorelint.analysis.directives.words import Role, Tag, tagged
from lorelint.text.blocks import Block
from lorelint.text.sentences import Sentence
from lorelint.text.shell import Command, shell_commands, shell_lines

_DISOWNING = (Tag.NOT, Tag.CLOSES_NOT, Tag.BAD, Tag.PAST, Tag.HEDGE, Tag.EXAMPLE, "opens.if", "closes.if", "consumer")


def span_statements(reading: Reading) -> Iterator[Statement]:
    for name in tagged(reading.clause.main, Tag.NAME):
        if reading.positive and " " in name.key:
            template = reading.state("", reading.scope(Role.PLACE), reading.condition(Role.IF, Role.UNLESS))
            yield from _tools(shell_commands(name.key), template, reading.context)


def shell_statements(block: Block, context: Context) -> Iterator[Statement]:
    # "Forbidden commands" bans each. A bad example, or a block that explains itself, bans none.
    is_banned = context.negative and Tag.CLOSES_NOT in context.near | context.far and "#" not in block.text
    if not context.in_force or not (is_banned or context.negative is False):
        return
    # A list of the commands that exist orders none of them.
    condition = tuple(sorted(item for item in context.condition if item[0] is not Role.TIME))
    is_step = (block.lead and block.lead.marker[:1].isdigit()) or len(condition) < len(context.condition)
    is_ordered = is_step or Tag.USE in context.near or Tag.MUST in context.near | context.far
    limits = (tuple(sorted(context.scope)), tuple(sorted(context.titles)), condition)
    above = ""
    for commands, comment in shell_lines(block.text):
        remark = comment.written[:200].lstrip("# ").rstrip() if comment else ""
        if not commands:
            above = remark
            continue
        start, end = (commands[0].prefix or commands[0].words)[0].start, commands[-1].words[-1].end
        line = Statement(block.start + start, block.start + end, block.start, "", "", None, True, Force.PLAIN, *limits)
        found = [*_tools(commands, line, context), *(_uses(commands, line) if is_ordered else ())]
        if is_banned:
            found = [next(_uses(commands, line))._replace(positive=False)] if len(commands) == 1 else []
        if found and block.language != "text" and not tagged(read_words(f"{above} {remark}"), *_DISOWNING):
            yield from found
        # The remark after a command, or after a file in a tree, may give a version.
        if comment and any(map(str.isdigit, remark)):
            start = block.start + comment.start + comment.written.index(remark)
            for reading in readings(Parse(Sentence(block, start, start + len(remark)), remark, {}), context):
                yield from (said._replace(unit=start) for said in version_statements(reading))


def _uses(commands: list[Command], line: Statement) -> Iterator[Statement]:
    """An order also meets a ban on a shorter form of its command, or on one of its flags."""
    for words in ([word.written for word in command.words] for command in commands):
        starts = [" ".join(words[:count]) for count in range(2, min(len(words), 8))]
        for name in (whole := " ".join(words), *starts, *(word for word in words[1:8] if word.startswith("--"))):
            key, tags, *_ = name_sense(name)
            force = Force.PLAIN if name is whole else Force.SHOWN
            yield line._replace(subject=key if Tag.VERB in tags else f"use `{name}`", force=force)


def _tools(commands: list[Command], template: Statement, context: Context) -> Iterator[Statement]:
    """The tools that commands take for granted. Under a title that names the tool, they are one choice of several."""
    for command in commands:
        for subject, pattern in catalogue().commands.items():
            match = re.match(pattern, " ".join(command.argv))
            if match and (tool := match[match.lastindex or 0]) not in context.near | context.far:
                scope = {*template.scope, command.folder} - {"", ".", *catalogue().settings[subject].implies}
                yield template._replace(subject=subject, value=tool, scope=tuple(sorted(scope)), force=Force.SHOWN)
