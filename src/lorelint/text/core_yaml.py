"""YAML 1.2, as the hosts read it, from a parser of YAML 1.1. Importing this module imports that parser."""

import re
from typing import TYPE_CHECKING, Any, ClassVar

import yaml
from frontmatter.default_handlers import YAMLHandler

from lorelint.structured import check_yaml_cost

if TYPE_CHECKING or not yaml.__with_libyaml__:
    from yaml import SafeLoader as _Base
else:
    from yaml import CSafeLoader as _Base

# The hosts take these as ordinary characters; YAML 1.1 refuses them, or takes them for line ends.
_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\ufffe\uffff]")
_NUMBER = re.compile(r"[-+]?(?:\.\d{1,99}|\d{1,99}(?:\.\d*)?)(?:[eE][-+]?\d+)?", re.ASCII)
_WORDS = {
    **dict.fromkeys(("", "~", "null", "Null", "NULL")),
    **dict.fromkeys(("true", "True", "TRUE"), True),
    **dict.fromkeys(("false", "False", "FALSE"), False),
}


class BadYamlError(Exception):
    def __init__(self, problem: str, line: int) -> None:
        super().__init__(problem)
        self.line = line
        """Counted from 0."""


class _Loader(_Base):
    """Builds only the core schema's plain values, whatever the tags say."""

    yaml_implicit_resolvers: ClassVar[dict[Any, Any]] = {}  # type: ignore[misc]

    def __init__(self, text: str) -> None:
        super().__init__(text)
        self._lines = text.split("\n")
        self._built: dict[yaml.Node, Any] = {}

    def construct_object(self, node: Any, deep: bool = False) -> Any:
        # Each node is built once, so aliases neither multiply nor loop.
        if node not in self._built:
            self._built[node] = None
            self._check_indent(node)
            self._built[node] = self._build(node)
        return self._built[node]

    def _build(self, node: Any) -> Any:
        if isinstance(node, yaml.SequenceNode):
            return [self.construct_object(item) for item in node.value]
        if isinstance(node, yaml.MappingNode):
            pairs = [(key, value) for key, value in node.value if isinstance(key, yaml.ScalarNode)]
            return {key.value: self.construct_object(value) for key, value in pairs}
        if not node.style and _NUMBER.fullmatch(node.value):
            return int(node.value) if node.value.lstrip("+-").isdigit() else float(node.value)
        return node.value if node.style else _WORDS.get(node.value, node.value)

    def _check_indent(self, node: Any) -> None:
        is_flow = node.style in ("'", '"') if isinstance(node, yaml.ScalarNode) else node.flow_style
        if is_flow and node.start_mark.column:
            for line in range(node.start_mark.line + 1, node.end_mark.line + 1):
                if self._lines[line][:1] not in " \t]}#":
                    raise BadYamlError("a quoted or bracketed value goes on without an indent", line)


def load_yaml(text: str) -> Any:
    """Raises BadYamlError, or OverLimitError."""
    text = _CONTROLS.sub("\ufffd", text)
    try:
        check_yaml_cost(text)
        return YAMLHandler().load(text, Loader=_Loader)
    except yaml.MarkedYAMLError as error:
        # An unclosed quote, or a key without a colon, is noticed only lines later.
        mark = error.context_mark if "scanning" in (error.context or "") else error.problem_mark
        raise BadYamlError(error.problem or "invalid YAML", mark.line if mark else 0) from None
