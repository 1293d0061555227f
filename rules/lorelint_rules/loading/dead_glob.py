import posixpath
import re
from collections.abc import Iterator

from lorelint import Evidence, Finding, Fix, Project, Severity, rule
from lorelint.analysis.references.checker import References
from lorelint.hosts.imports import GlobDefect

_DEFECTS = {
    GlobDefect.DOT_SLASH: "Claude Code does not understand `./`",
    GlobDefect.OUTSIDE: "patterns start at the folder that holds `.claude`, and cannot leave it",
    GlobDefect.BACKSLASH: "folders are separated by `/` on every system",
    GlobDefect.UNQUOTED_LIST: "without quotes around each item, the whole list is read as one pattern",
    GlobDefect.SEPARATOR: "only commas and list items separate patterns",
    GlobDefect.EXTENDED: "ranges and extended globs are not understood; list the choices as `{a,b}`",
    GlobDefect.LONE_NEGATION: "a negation only takes files out of an earlier pattern",
    GlobDefect.BRACKETS: "brackets make a character class",
    GlobDefect.WRONG_BASE: "patterns start at the folder that holds `.claude`",
}


@rule("dead-glob", Severity.ERROR, supersedes=("missing-path",), section="loading")
def dead_glob(project: Project) -> Iterator[Finding]:
    """A `paths` pattern cannot match, or no longer does.

    The rule then never loads for those files, and nothing says so. A pattern for files that never
    existed is left alone, since they may be yet to come. One that lost its files is a warning while
    another pattern still matches. `--fix` removes a leading `./`.

    Example:
        paths:
          - "./src/**/*.ts"

    Source: observed in Claude Code 2.1.358.
    """
    globs = project.hosts.faults.globs
    for glob in globs:
        source = project.hosts.engram.source_of(glob.span)
        advice = [Evidence(f"Engram generated this file: mend `applies_to` in {source}")] if source else []
        if glob.defect:
            message = f"`{glob.written}` never matches: {_DEFECTS[glob.defect]}"
            document, text = project.document(glob.span.path), glob.correction
            is_certain = glob.defect is GlobDefect.DOT_SLASH and document and document.quote(glob.span) == glob.written
            fix = Fix(glob.span, text, f"replace with `{text}`") if text and is_certain and not source else None
            yield Finding(glob.span, message + (f". Write `{text}`" if text else ""), evidence=advice, fix=fix)
        # Engram writes two patterns for one path, of which only one can match.
        elif glob.is_only_hope or not source:
            then = project.when_written(glob.span)
            former = next(glob.matches(then.files), None) if then else None
            literal = posixpath.join(glob.folder, re.split(r"[*?{\[]", glob.written)[0].strip("/"))
            if former and not project.ignored([former, literal]):
                loss = project.model.get(References).loss(glob.span, former)
                message = f"`{glob.written}` no longer matches any file: point it at their new place, or remove it"
                severity = Severity.ERROR if glob.is_only_hope else Severity.WARNING
                yield Finding(glob.span, message, severity, [*(loss.evidence if loss else ()), *advice])
