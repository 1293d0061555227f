"""A rule's docstring as its manual, in plain text and in Markdown."""

import json
import re
import textwrap
from collections.abc import Iterable
from itertools import groupby

from lorelint.engine.rule import Rule
from lorelint.output.escape import markdown_block

_INDENTED_SECTION = re.compile(r"^(\w+):\n((?:(?:[ \t].*)?\n)*[ \t].*)", re.MULTILINE)


def by_group(rules: Iterable[Rule]) -> dict[str, list[Rule]]:
    ordered = sorted(rules, key=lambda rule: (rule.group, rule.name))
    return {group: list(members) for group, members in groupby(ordered, lambda rule: rule.group)}


def facts(rule: Rule) -> str:
    """What the declaration says, where the docstring says the rest."""
    sentences = [f"Severity: at most {rule.severity}."]
    if rule.supersedes:
        sentences.append(f"Reported in place of {', '.join(f'`{name}`' for name in rule.supersedes)}.")
    if rule.options:
        defaults = (f"`{name} = {json.dumps(value, default=sorted)}`" for name, value in rule.options.items())
        sentences.append(f"Defaults: {', '.join(defaults)}.")
    return " ".join(sentences)


def as_text(rule: Rule) -> str:
    return f"{rule.name}\n\n{rule.manual}\n\n{facts(rule)}"


def as_markdown(rule: Rule) -> str:
    manual = _INDENTED_SECTION.sub(
        lambda match: f"{match[1]}:\n\n{markdown_block(textwrap.dedent(match[2]).strip(chr(10)), 'text')}", rule.manual
    )
    return f"{manual}\n\n{facts(rule)}"
