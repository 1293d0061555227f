"""Runs `check` with the rules in `toy_rules/`."""

from pathlib import Path

FOLDER = Path(__file__).parent / "toy_rules"
LOAD = ("--rules-dir", FOLDER)
ONLY = (*LOAD, "--select", "bad-word,worse-word,advice,typo,needs-file,fragile,unused-ignore")


def check(scratch, *args, cwd=None):
    return scratch.run("check", *(LOAD if "--select" in args else ONLY), *args, cwd=cwd)


def found(scratch, *args, cwd=None):
    """Each finding as "path:line severity rule"."""
    report = scratch.json("check", *(LOAD if "--select" in args else ONLY), *args, cwd=cwd)
    return [f"{item['path']}:{item['line']} {item['severity']} {item['rule']}" for item in report["findings"]]


def refusal(outcome):
    """The one line with which a run that could not check ends."""
    assert (outcome.status, outcome.out) == (2, "")
    (line,) = outcome.err.splitlines()
    assert "internal error" not in line
    return line
