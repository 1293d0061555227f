import posixpath
import re
from collections.abc import Iterator

from lorelint import Finding, Fix, Import, Project, Severity, rule
from lorelint.analysis.references.checker import References
from lorelint.hosts.imports import Slip, spell_import

_CAUSES = {
    Slip.WRONG_BASE: "{host} resolves it from the folder of this file",
    Slip.WRONG_CASE: "the file is spelled `{target}`, which matters on Linux",
    Slip.EXTENSION: "{host} imports no file with this extension",
    Slip.NO_EXTENSION: "{host} adds no extension",
    Slip.FOLDER: "{host} imports single files, not folders or globs",
    Slip.KEYWORD: "{host} needs the path straight after the `@`",
    Slip.IN_HTML: "{host} does not look inside an HTML block",
    Slip.GLUED_BEFORE: "{host} needs white space before the `@`",
    Slip.GLUED_AFTER: "{host} takes what follows as part of the name",
    Slip.FIRST_LETTER: "{host} does not take this first character for a path",
    Slip.SPELLING: "{host} ends the path at a space, a backslash or emphasis, and decodes no quotes",
    Slip.STRAY_BACKTICK: "{host} takes it for code, because of an unpaired backtick above",
    Slip.OUT_OF_BOUNDS: "{host} imports nothing from outside the repository",
}
_REMEDIES = {
    Slip.IN_HTML: "Put a blank line above it",
    Slip.STRAY_BACKTICK: "Close or remove that backtick",
    Slip.SPELLING: "Rename the file, or put the import in a list item",
}
_CERTAIN = (Slip.WRONG_CASE, Slip.GLUED_BEFORE, Slip.GLUED_AFTER, Slip.FIRST_LETTER)
_MAY_BE_A_POINTER = (Slip.GLUED_BEFORE, Slip.NO_EXTENSION, Slip.FOLDER, Slip.IN_HTML)


@rule("dead-import", Severity.ERROR, supersedes=("missing-path", "broken-link", "stale-memory"), section="loading")
def dead_import(project: Project) -> Iterator[Finding]:
    """An `@import` that its author meant loads nothing.

    Claude Code gives no sign of it. The file may be missing, or the path written from the wrong
    folder, glued to a particle or punctuation, or of a refused extension. Package names, handles
    and decorators are left alone, and so is a target that git ignores. It is a warning where the
    file arrives anyway, or the `@` may be a mere pointer. `--fix` adds a missing space or `./`,
    corrects letter case, and follows a rename that git recorded.

    Example:
        @docs/style.md를 따르세요.

    Source: observed in Claude Code 2.1.358 and Gemini CLI 0.72.0.
    """
    imports = project.hosts.faults.imports
    missing = [one for one in imports if one.slip in (Slip.MISSING, Slip.PERHAPS_MISSING)]
    ignored = project.ignored(one.target for one in missing)
    for one in missing:
        if one.target not in ignored and not project.snapshot.in_submodule(posixpath.dirname(one.target)):
            yield from _missing(project, one)
    working = {(one.span.path, one.target) for one in imports if one.slip is None}
    for one in imports:
        if one.slip in _CAUSES and (one.span.path, one.target) not in working:
            yield _misspelt(project, one, one.slip)
        elif one.slip is None and project.snapshot.needs_commit(one.target, by=one.span.path):
            message = f"`{one.written}` is not in git, so it loads nothing in another clone: commit or ignore it"
            yield Finding(one.span, message, Severity.WARNING)


def _missing(project: Project, one: Import) -> Iterator[Finding]:
    loss = None if one.target.startswith("/") else project.model.get(References).loss(one.span, one.target)
    if loss is None and one.slip is Slip.PERHAPS_MISSING:
        return
    text = spell_import(loss.moved_to, one.span.path) if loss and loss.moved_to else None
    is_fixable = text and one.slip is Slip.MISSING
    yield Finding(
        one.span,
        f"`{one.written}` loads nothing: there is no `{one.target}`",
        Severity.ERROR if one.matters and one.slip is Slip.MISSING else Severity.WARNING,
        loss.evidence if loss else (),
        Fix(one.span, text, f"replace with `{text}`") if text and is_fixable else None,
    )


def _misspelt(project: Project, one: Import, slip: Slip) -> Finding:
    cause = _CAUSES[slip].format(host=one.host, target=one.target)
    remedy = _REMEDIES.get(slip, "Put the path in backticks if it is only a pointer")
    if one.correction:
        bare = one.correction.strip()
        remedy = f"Write `{bare}`" if bare == one.correction else f"Set `{bare}` apart with a space"
    document = project.document(one.span.path)
    after = document.lines[one.span.end_line - 1][one.span.end_column - 1 :][:2] if document else ""
    cites_a_line = re.match(r":\d", after) is not None
    is_weak = one.loads_anyway or slip in _MAY_BE_A_POINTER or cites_a_line
    severity = Severity.NOTE if not one.matters else Severity.WARNING if is_weak else Severity.ERROR
    is_certain = slip in _CERTAIN and one.matters and not cites_a_line
    fix = Fix(one.span, one.correction, f"replace with `{one.correction}`") if one.correction and is_certain else None
    return Finding(one.span, f"`{one.written}` loads nothing: {cause}. {remedy}", severity, fix=fix)
