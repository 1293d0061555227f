"""`lorelint hook`."""

import json
import os
import re
import sys
from collections.abc import Sequence
from contextlib import chdir, suppress
from pathlib import Path
from typing import Any

import click

from lorelint.cli.console import notify
from lorelint.cli.options import rules_dir_option
from lorelint.cli.workspace import Workspace
from lorelint.engine.report import Alert
from lorelint.errors import LorelintError
from lorelint.hosts.kinds import Kind
from lorelint.output import hook as replies
from lorelint.repo.cache import Cache
from lorelint.structured import table_at

# Other tool calls seldom break anything, and what they do break is found at Stop.
_FILE_WORTH_A_CHECK = re.compile(r"(?:\.mdc?|rules|settings(?:\.local)?\.json|mcp\.json)$", re.IGNORECASE)
_COMMAND_WORTH_A_CHECK = re.compile(r"\b(?:rm|mv|rmdir)\s|\.md\b")


@click.command()
@rules_dir_option
def hook(rules_dirs: Sequence[Path]) -> int:
    """Answer a Claude Code hook event, read from stdin.

    At SessionStart the agent is told which memories are stale. At PostToolUse and Stop it is told
    what has broken since. Auto memory is always included. The exit status is never 2.
    """
    event = _read_event()
    name = event["hook_event_name"]
    folder = Path(os.environ.get("CLAUDE_PROJECT_DIR") or str(event.get("cwd") or ".")).resolve()
    # A session started in the home folder has no project, and listing all that lies there would stall it.
    if not _is_worth_a_check(event) or Path.home().resolve().is_relative_to(folder):
        return 0
    with chdir(folder):
        workspace = Workspace(user=True, rules_dirs=rules_dirs)
        report = workspace.report()
        for crash in report.crashes:
            notify(crash)
        news = _news(workspace, report.alerts, event)
    if news:
        click.echo(replies.render(name, news))
    return 0


def _read_event() -> dict[str, Any]:
    event = None
    with suppress(ValueError, RecursionError):
        event = None if sys.stdin.isatty() else json.loads(sys.stdin.buffer.read())
    if not isinstance(event, dict) or not isinstance(event.get("hook_event_name"), str):
        raise LorelintError("`hook` needs a Claude Code hook event on stdin: a JSON object with `hook_event_name`")
    return event


def _is_worth_a_check(event: dict[str, Any]) -> bool:
    match event["hook_event_name"]:
        case "SessionStart":
            return True
        case "Stop":
            return not event.get("stop_hook_active")
        case "PostToolUse":
            command = str(table_at(event, "tool_input").get("command", ""))
            return bool(_FILE_WORTH_A_CHECK.search(_edited_file(event)) or _COMMAND_WORTH_A_CHECK.search(command))
    return False


def _edited_file(event: dict[str, Any]) -> str:
    is_edit = event.get("tool_name") != "Read"
    return str(table_at(event, "tool_input").get("file_path", "")) if is_edit else ""


def _news(workspace: Workspace, alerts: Sequence[Alert], event: dict[str, Any]) -> list[Alert]:
    """What to tell the agent. A session remembers which findings are older than it, and which it has heard."""
    name, session = event["hook_event_name"], str(event.get("session_id", ""))
    sessions = Cache.for_project(workspace.root / "hook sessions")
    present = {alert.fingerprint for alert in alerts}
    # What has been mended is forgotten, so that breaking it again is news.
    seen = {key: present.intersection(found) for key, found in (sessions.get(session) or {}).items()}
    if "old" not in seen:
        seen["old"] = present if name == "SessionStart" else present - _probably_new(workspace, alerts, event)
    if name == "SessionStart":
        news = _in_memory(workspace, alerts)
    else:
        quiet = seen["old"] | seen.get(name, set())
        news = [alert for alert in alerts if alert.fingerprint not in quiet]
        seen[name] = present - seen["old"]
    if session:
        sessions.put({key: sorted(found) for key, found in seen.items()}, session)
        sessions.save()
    return news


def _probably_new(workspace: Workspace, alerts: Sequence[Alert], event: dict[str, Any]) -> set[str]:
    """For a session whose start was not seen: what HEAD does not have, and what HEAD cannot speak for."""
    project = workspace.project
    new = list(workspace.report(since="HEAD").alerts) if alerts and workspace.repository.git else []
    edited = project.document(_edited_file(event)) if _edited_file(event) else None
    uncommitted = [alert for alert in alerts if not project.is_tracked(alert.span.path)]
    new += [alert for alert in uncommitted if edited and alert.span.path == edited.path]
    if edited is None or project.kinds.get(edited) in (Kind.MEMORY, Kind.MEMORY_INDEX):
        new += _in_memory(workspace, uncommitted)
    return {alert.fingerprint for alert in new}


def _in_memory(workspace: Workspace, alerts: Sequence[Alert]) -> list[Alert]:
    paths = {document.path for document in workspace.project.documents_of(Kind.MEMORY, Kind.MEMORY_INDEX)}
    return [alert for alert in alerts if alert.span.path in paths]
