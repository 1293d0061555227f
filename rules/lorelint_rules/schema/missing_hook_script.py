import posixpath
from collections.abc import Iterator

from lorelint import Finding, Grades, Kind, Project, Severity, Span, rule
from lorelint.analysis.references.checker import References
from lorelint.hosts.claude_code.settings_schema import hooks_in
from lorelint.hosts.file_tree import FileTree
from lorelint.hosts.json_file import JsonFile
from lorelint.repo.snapshot import is_outside
from lorelint.structured import strings_in, table_at
from lorelint_rules.schema._scripts import HOME, ROOT, scripts_run_by

ABSENT, UNTRACKED, WRONG_CASE = "does not exist", "not in git", "differs in letter case"
GRADES = Grades({ABSENT: Severity.ERROR, UNTRACKED: Severity.WARNING, WRONG_CASE: Severity.WARNING})


@rule("missing-hook-script", Severity.ERROR, GRADES, section="references")
def missing_hook_script(project: Project) -> Iterator[Finding]:
    """A hook, status line or MCP server runs a script that is not there.

    A guard then guards nothing. Python also exits with 2 on a missing file, which Claude Code takes
    as an order to block the tool call. A script that git ignores, or that the command first tests
    for, is left alone.

    Example:
        {"type": "command", "command": "python3 .claude/hooks/guard.py"}

    Source: https://code.claude.com/docs/en/hooks
    """
    tree, snapshot = project.hosts.tree, project.snapshot
    scripts = [
        (span, owner, script.removeprefix(f"{ROOT}/"), path)
        for document in project.documents_of(Kind.SETTINGS, Kind.MCP)
        for span, owner, script in _scripts(JsonFile(document))
        if (path := _locate(tree, script, project.hosts.scope(document).folder, document.path))
    ]
    ignored = project.ignored(path for *_, path in scripts)
    for span, owner, written, path in scripts:
        if path in ignored or snapshot.in_submodule(posixpath.dirname(path)) or "node_modules/" in path:
            continue
        namesakes = snapshot.files.in_any_case(posixpath.basename(path))
        if not tree.exists(path) and (right := [name for name in namesakes if name.lower() == path.lower()]):
            message = f"`{written}` differs in letter case from `{right[0]}`, so {owner} fails on Linux"
            yield Finding(span, message, basis=WRONG_CASE, cause=path)
        elif not tree.exists(path) and not tree.exists(written.lstrip("/")):
            loss = None if is_outside(path) else project.model.get(References).loss(span, path)
            remedy = f"it is now `{loss.moved_to}`" if loss and loss.moved_to else "restore it, or remove the entry"
            message = f"`{written}` does not exist, so {owner} fails: {remedy}"
            yield Finding(span, message, evidence=loss.evidence if loss else (), basis=ABSENT, cause=path)
        elif snapshot.needs_commit(path, by=span.path):
            message = f"`{written}` is not in git, so {owner} fails in another clone: commit it"
            yield Finding(span, message, basis=UNTRACKED, cause=path)


def _scripts(file: JsonFile) -> Iterator[tuple[Span, str, str]]:
    """Each script with its place, and with what runs it in words."""
    programs = [(f"the {event} hook", keys, hook) for event, keys, hook in hooks_in(file.data)]
    programs.append(("the status line", ("statusLine",), table_at(file.data, "statusLine")))
    for name, server in table_at(file.data, "mcpServers").items():
        if "cwd" not in table_at(server):
            programs.append((f"the MCP server `{name}`", ("mcpServers", name), {"args": []} | table_at(server)))
    for owner, keys, program in programs:
        if not isinstance(program.get("command"), str):
            continue
        for script in scripts_run_by(program["command"], strings_in(program["args"]) if "args" in program else None):
            document, entry, written = file.document, file.value(*keys), script.removeprefix(f"{ROOT}/")
            start = document.text.find(written, document.offset_of(entry.line, entry.column))
            span = document.span(start, start + len(written)) if start >= 0 else file.value(*keys, "command")
            yield span, owner, script


def _locate(tree: FileTree, script: str, folder: str, settings: str) -> str | None:
    """None where absence proves nothing: on a teammate's machine, or in the user's other projects."""
    is_personal = is_outside(settings) or settings not in tree.snapshot.files
    if HOME.match(script):
        path = tree.home(HOME.sub("", script))
    elif is_outside(script):
        path = tree.snapshot.name(script)
    else:
        path = None if is_outside(settings) else tree.join(folder, script.removeprefix(f"{ROOT}/"))
    real = None if path is None or ROOT in path else tree.snapshot.real(path)
    return path if real is not None and tree.snapshot.can_see(real) and (is_personal or not is_outside(real)) else None
