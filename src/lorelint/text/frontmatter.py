"""YAML frontmatter, delimited and repaired as Claude Code does it."""

import json
import re
from functools import cached_property
from typing import Any

from lorelint.limits import MAX_FRONTMATTER_BYTES, OverLimitError
from lorelint.structured import check_yaml_cost
from lorelint.text.source import Source, Span

_OPENING = re.compile(r"---[ \t]*\n")
_TOP_LEVEL_PAIR = re.compile(r"^([A-Za-z_-]+):[ \t]+(.+?)[ \t]*$", re.MULTILINE)
_NEEDS_QUOTES = re.compile(r"[{}\[\]*&#!|>%@`]|: ")
_LEADING_TABS = re.compile(r"^\t+", re.MULTILINE)


class Frontmatter:
    """The block between an opening `---` line and the next `---`, even one in mid-line."""

    def __init__(self, source: Source, start: int, end: int) -> None:
        self._source = source
        self.start = start
        self.text = source.text[start:end]
        self.body_start = end + len("---")
        self.over_limit: str | None = None

    @classmethod
    def find(cls, source: Source) -> "Frontmatter | None":
        opening = _OPENING.match(source.text)
        if opening is None or (end := source.text.find("---", opening.end())) < 0:
            return None
        return cls(source, opening.end(), end)

    @cached_property
    def fields(self) -> dict[str, Any] | None:
        """What the host reads, or None when the YAML is beyond its repair."""
        import yaml

        for attempt in (self.text, _repaired(self.text)):
            try:
                return _load(attempt)
            except (yaml.YAMLError, ValueError):
                continue
            except OverLimitError as error:
                self.over_limit = str(error)
                return {}
        return None

    def span_of(self, *keys: str) -> Span | None:
        """Where a value is written, such as ("metadata", "type"). It is found in broken YAML too."""
        match = None
        for key in keys:
            indent = r"[ \t]+" if match else ""
            pattern = re.compile(rf"^{indent}[\"']?{re.escape(key)}[\"']?:[ \t]*(.*?)[ \t]*$", re.MULTILINE)
            if (match := pattern.search(self.text, match.end() if match else 0)) is None:
                return None
        return self._source.span(self.start + match.start(1), self.start + match.end(1)) if match else None


def _load(text: str) -> dict[str, Any]:
    from frontmatter.default_handlers import YAMLHandler

    if len(text.encode()) > MAX_FRONTMATTER_BYTES:
        raise OverLimitError(f"frontmatter is larger than {MAX_FRONTMATTER_BYTES // 1024} KiB")
    check_yaml_cost(text)
    data = YAMLHandler().load(text)
    return data if isinstance(data, dict) else {}


def _repaired(text: str) -> str:
    """Quote the top-level values that hold YAML's own punctuation."""

    def quote(pair: re.Match[str]) -> str:
        key, value = pair.groups()
        if (value[0] in "\"'" and value[0] == value[-1]) or not _NEEDS_QUOTES.search(value):
            return pair[0]
        return f"{key}: {json.dumps(value, ensure_ascii=False)}"

    return _LEADING_TABS.sub(lambda tabs: "  " * len(tabs[0]), _TOP_LEVEL_PAIR.sub(quote, text))
