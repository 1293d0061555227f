"""The `@rule` decorator."""

import inspect
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

from lorelint.engine.finding import Finding, Severity

Check = Callable[..., Iterable[Finding]]


@dataclass(frozen=True)
class Rule:
    name: str
    severity: Severity
    check: Check
    supersedes: tuple[str, ...] = ()
    runs_last: bool = False

    @property
    def manual(self) -> str:
        return inspect.getdoc(self.check) or self.name

    @property
    def summary(self) -> str:
        return " ".join(self.manual.partition("\n\n")[0].split())

    @property
    def group(self) -> str:
        """The name of the folder that holds the rule's module."""
        packages = self.check.__module__.split(".")
        return packages[-2] if len(packages) > 1 else packages[0]

    @property
    def options(self) -> dict[str, Any]:
        """The check's keyword-only parameters with their defaults, spelled as in the configuration."""
        return {name.replace("_", "-"): default for name, default in (self.check.__kwdefaults__ or {}).items()}


def rule(
    name: str, severity: Severity, *, supersedes: Iterable[str] = (), runs_last: bool = False
) -> Callable[[Check], Rule]:
    """Declare a rule: a function from a `Project` to findings, whose docstring is its manual.

    `severity` is the most that it reports. Its findings replace those of the rules that it
    `supersedes` wherever the spans overlap. Keyword-only parameters become its options.
    A rule that `runs_last` sees `Project.limits_passed` and `Project.unused_ignores` complete.
    """
    return lambda check: Rule(name, severity, check, tuple(supersedes), runs_last)
