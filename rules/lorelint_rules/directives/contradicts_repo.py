from collections.abc import Iterator

from lorelint import Evidence, Finding, Project, Severity, rule
from lorelint.analysis.directives.reader import Directives


@rule("contradicts-repo", Severity.WARNING, section="contradictions")
def contradicts_repo(project: Project) -> Iterator[Finding]:
    """A stated version, package manager, test runner or style is not the one that the repository declares.

    The agent trusts the instruction: it writes for the wrong version, creates a second lock file,
    or formats code that the formatter changes back. The statement is held against the nearest
    manifest, lock file, version file or formatter configuration.

    Example:
        CLAUDE.md:      Requires Node.js 18+.
        package.json:   "engines": {"node": ">=22"}

    Source: the repository's own files. docs/directives.md lists those that are read.
    """
    for found in project.model.get(Directives).refutations:
        yield Finding(
            found.directive.span,
            f"“{found.directive.text}” disagrees with {found.source.path} ({found.subject}: {found.declared}); "
            "update whichever is out of date",
            evidence=[Evidence(f"the repository declares `{found.declared}`", span=found.source)],
            subject=found.subject,
        )
