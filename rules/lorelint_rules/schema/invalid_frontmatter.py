from collections.abc import Iterator

from lorelint import Finding, Kind, Project, Severity, rule
from lorelint_rules._flaws import finding


@rule("invalid-frontmatter", Severity.ERROR, section="loading")
def invalid_frontmatter(project: Project) -> Iterator[Finding]:
    """Frontmatter makes the host drop or misread a rule, skill, command, subagent or memory.

    A subagent without a name or description vanishes; a rule with broken YAML loads for every
    file. YAML that Claude Code repairs, such as a one-line description with a colon, is fine. An
    unknown key is reported only if it is close to a known one, and never as an error. The limits
    of the Agent Skills specification are notes.

    Example:
        ---
        paths:
          - **/*.ts
        ---

    Source: observed in Claude Code 2.1.358; https://agentskills.io/specification
    """
    memories = {document.path for document in project.documents_of(Kind.MEMORY)}
    for flaw in project.hosts.faults.frontmatter(project.model.kinds):
        # The agent can still open a memory and read it as text.
        yield finding(flaw, Severity.WARNING if flaw.span.path in memories else Severity.ERROR)
