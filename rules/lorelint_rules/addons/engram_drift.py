from collections.abc import Iterator

from lorelint import Finding, Project, Severity, rule
from lorelint_rules._flaws import finding


@rule("engram-drift", Severity.WARNING, section="memory")
def engram_drift(project: Project) -> Iterator[Finding]:
    """Engram's store and the text that it generates have come apart.

    It reports a generated rule that was edited, or whose memory is gone; block markers that do not
    pair up; and a memory with an invalid type, or edited without `engram rehash`. Mend the memory,
    not the rule: Engram overwrites what it generated.

    Example:
        <!-- engram:workspace:rules/use-pnpm.md sha:1a2b3c4d -->
        Text that someone has since changed by hand.

    Source: https://github.com/the-long-ride/engram, read and never run.
    """
    return map(finding, project.hosts.engram.flaws(project.documents))
