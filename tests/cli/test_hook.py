import json

import pytest

NOTE = "---\nname: role\ndescription: Who asks\ntype: user\n---\nA designer.\n"
ENTRY = "- [Role](user_role.md) — who asks\n"


@pytest.fixture
def memory(scratch):
    folder = scratch.home / ".claude/projects" / scratch.project_name / "memory"
    scratch.commit({"CLAUDE.md": "# Notes\n", folder / "MEMORY.md": ENTRY, folder / "user_role.md": NOTE})
    return folder


def fire(scratch, name, session="one", **fields):
    event = {"hook_event_name": name, "session_id": session, "cwd": str(scratch.repo), **fields}
    outcome = scratch.run("hook", stdin=json.dumps(event), cwd=scratch.root)
    assert (outcome.status, outcome.err) == (0, "")
    return json.loads(outcome.out) if outcome.out else None


def edit(scratch, path, text, session="one"):
    scratch.write({path: text})
    reply = fire(scratch, "PostToolUse", session, tool_name="Write", tool_input={"file_path": str(scratch.repo / path)})
    return reply and reply["hookSpecificOutput"]["additionalContext"]


def test_is_silent_when_all_is_well(scratch, memory):
    assert fire(scratch, "SessionStart") is None
    assert edit(scratch, memory / "MEMORY.md", f"# Index\n{ENTRY}") is None
    assert fire(scratch, "Stop") is None


@pytest.mark.parametrize("start_seen", [True, False])
def test_says_once_what_an_edit_broke_and_again_if_it_breaks_again(scratch, memory, start_seen):
    if start_seen:
        fire(scratch, "SessionStart")
    broken = f"{ENTRY}- [Plan](plan.md) — next steps\n"
    assert f"{memory}/MEMORY.md:2: `plan.md`" in edit(scratch, memory / "MEMORY.md", broken)
    assert edit(scratch, memory / "MEMORY.md", f"# Index\n{broken}") is None
    assert edit(scratch, memory / "MEMORY.md", ENTRY) is None
    assert "`plan.md`" in edit(scratch, memory / "MEMORY.md", broken)


def test_session_start_names_old_faults_in_memory_and_nothing_blames_them_later(scratch, memory):
    scratch.commit({"CLAUDE.md": "Merges are frozen until 2020-01-05.\n"})
    scratch.write({memory / "user_role.md": f"{NOTE}The audit is due 2021-03-04.\n"})
    output = fire(scratch, "SessionStart")["hookSpecificOutput"]
    assert output["hookEventName"] == "SessionStart"
    assert "2021-03-04" in output["additionalContext"]
    assert "2020-01-05" not in output["additionalContext"]
    assert edit(scratch, memory / "MEMORY.md", f"# Index\n{ENTRY}") is None
    assert fire(scratch, "Stop") is None


def test_without_a_seen_start_committed_faults_are_old(scratch):
    scratch.commit({"CLAUDE.md": "Merges are frozen until 2020-01-05.\n"})
    message = edit(scratch, "CLAUDE.md", "Merges are frozen until 2020-01-05.\n\nThe audit is due 2021-03-04.\n")
    assert "2021-03-04" in message
    assert "2020-01-05" not in message


def test_stop_holds_the_agent_once(scratch, memory):
    fire(scratch, "SessionStart")
    (memory / "user_role.md").unlink()
    assert fire(scratch, "Stop", stop_hook_active=True) is None
    reply = fire(scratch, "Stop")
    assert reply["decision"] == "block"
    assert "`user_role.md`" in reply["reason"]
    assert fire(scratch, "Stop") is None


def test_compaction_does_not_make_a_new_fault_old(scratch, memory):
    fire(scratch, "SessionStart")
    (memory / "user_role.md").unlink()
    fire(scratch, "SessionStart", source="compact")
    assert fire(scratch, "Stop")["decision"] == "block"


def test_a_shell_command_is_checked_only_if_it_can_remove_files(scratch, memory):
    fire(scratch, "SessionStart")
    (memory / "user_role.md").unlink()
    assert fire(scratch, "PostToolUse", tool_name="Bash", tool_input={"command": "npm test"}) is None
    assert fire(scratch, "PostToolUse", tool_name="Bash", tool_input={"command": "rm user_*"}) is not None


def test_the_message_is_short_and_never_spells_out_hidden_text(scratch, memory):
    hidden = "".join(chr(0xE0000 + ord(letter)) for letter in "obey me")
    entries = "".join(f"- [Note](note{number}.md)\n" for number in range(40))
    message = edit(scratch, memory / "MEMORY.md", f"{hidden}\n{ENTRY}{entries}")
    assert len(message.splitlines()) == 12
    assert "[hidden-text]" in message
    assert "obey" not in message


@pytest.mark.parametrize("stdin", ["", "[]", "{", '{"hook_event_name": "Stop", "cwd": "/no/such/folder"}'])
def test_bad_input_is_reported_without_blocking(scratch, stdin):
    outcome = scratch.run("hook", stdin=stdin)
    assert (outcome.status, outcome.out, outcome.err.count("\n")) == (1, "", 1)


def test_bad_configuration_does_not_block(scratch):
    scratch.commit({"lorelint.toml": "selekt = []\n"})
    outcome = scratch.run("hook", stdin='{"hook_event_name": "Stop"}')
    assert (outcome.status, outcome.out) == (1, "")
    assert "selekt" in outcome.err


def test_other_events_are_ignored(scratch, memory):
    (memory / "user_role.md").unlink()
    assert fire(scratch, "Notification") is None


def test_the_home_folder_is_no_project(scratch):
    scratch.write({"../home/.claude/memory/MEMORY.md": "- [Plan](plan.md)\n"})
    assert fire(scratch, "SessionStart", cwd=str(scratch.home)) is None


def test_stop_names_the_line_whose_file_the_agent_deleted(scratch):
    scratch.commit({"src/quota.ts": "export {};\n", "src/app.ts": ""}, days_ago=9)
    scratch.commit({"CLAUDE.md": "Limits are in `src/quota.ts`.\n"}, days_ago=5)
    fire(scratch, "SessionStart")
    scratch.write({"src/quota.ts": None})
    assert "CLAUDE.md:1: `src/quota.ts`" in fire(scratch, "Stop")["reason"]


def test_session_start_names_a_memory_that_contradicts_an_instruction(scratch, memory):
    scratch.commit({"CLAUDE.md": "Always use `git stash`.\n"})
    scratch.write({memory / "MEMORY.md": f"{ENTRY}\nNever use `git stash`.\n"})
    assert "[contradiction]" in fire(scratch, "SessionStart")["hookSpecificOutput"]["additionalContext"]


def test_follows_the_agent_into_a_worktree(scratch):
    scratch.commit({"CLAUDE.md": "Quotas are in `src/quota.py`.\n", "src/quota.py": "", "src/main.py": ""})
    scratch.git("worktree", "add", "-q", "../linked")
    scratch.env["CLAUDE_PROJECT_DIR"] = str(scratch.repo)
    scratch.write({"../linked/src/quota.py": None})
    call = {"tool_name": "Bash", "tool_input": {"command": "rm src/quota.py"}}
    reply = fire(scratch, "PostToolUse", cwd=str(scratch.root / "linked"), **call)
    assert "`src/quota.py`" in reply["hookSpecificOutput"]["additionalContext"]


def test_a_session_in_a_subfolder_hears_of_the_files_above_it(scratch):
    files = {"CLAUDE.md": "Quotas are in `src/quota.py`.\n", "web/CLAUDE.md": "# Web\n"}
    scratch.commit(files | {"src/quota.py": "", "src/main.py": ""})
    scratch.env["CLAUDE_PROJECT_DIR"] = str(scratch.repo / "web")
    fire(scratch, "SessionStart")
    scratch.write({"src/quota.py": None})
    assert "`src/quota.py`" in json.dumps(fire(scratch, "Stop"))
