"""Runs the shell steps of action.yml with a runner's variables, against the shallow clone that a runner has."""

import json
import re
import sys
from dataclasses import dataclass
from pathlib import Path

import pytest
import yaml

ROOT = Path(__file__).parents[2]
ACTION = yaml.safe_load((ROOT / "action.yml").read_bytes())
PULL_REQUEST = {"GITHUB_REF": "refs/pull/1/merge", "GITHUB_BASE_REF": "main"}
PUSH = {"GITHUB_REF": "refs/heads/main", "GITHUB_BASE_REF": ""}
# If Python imported from the checkout, one of these would run.
TRAPS = {f"{name}.py": "open('imported', 'w')\n" for name in ("lorelint", "click", "venv", "pip")}


@dataclass
class Job:
    status: int
    log: str
    summary: str
    sarif: str

    @property
    def errors(self):
        return re.findall(r"^::error .*,file=CLAUDE.md,line=(\d+)", self.log, re.MULTILINE)

    @property
    def sarif_lines(self):
        results = json.loads(Path(self.sarif).read_bytes())["runs"][0]["results"]
        return [result["locations"][0]["physicalLocation"]["region"]["startLine"] for result in results]


@pytest.fixture
def checkout(scratch):
    """Main has a fault on line 1. The pull request deletes the file that line 2 names."""
    sources = {f"src/{name}.py": f"{name} = 1\n" for name in ("keys", "quota", "main")}
    scratch.commit({"CLAUDE.md": "Keys are in `src/keys.py`.\nQuotas are in `src/quota.py`.\n"} | sources | TRAPS)
    scratch.commit({"src/keys.py": None})
    scratch.git("switch", "-qc", "topic")
    scratch.commit({"src/quota.py": None})
    scratch.git("switch", "-q", "--detach", "main")
    scratch.git("merge", "-q", "--no-ff", "-m", "merge", "topic")
    scratch.git("update-ref", "refs/pull/1/merge", "HEAD")

    def check_out(ref):
        folder = scratch.root / "work space"
        scratch.git("init", "-q", folder)
        scratch.git("remote", "add", "origin", scratch.repo.as_uri(), cwd=folder)
        scratch.git("fetch", "-q", "--depth=1", "origin", ref, cwd=folder)
        scratch.git("checkout", "-q", "FETCH_HEAD", cwd=folder)
        return folder

    return check_out


@pytest.fixture
def run_job(scratch, shell):
    def run(workspace, event, *, action=None, **inputs):
        """Without `action`, a checkout to install, the running Python stands in for the first step's."""
        temporary = scratch.root / "runner temp"
        temporary.mkdir(exist_ok=True)
        summary, output = temporary / "summary", temporary / "output"
        summary.write_text("")
        values = {f"inputs.{name}": spec["default"] for name, spec in ACTION["inputs"].items()}
        values |= {f"inputs.{name.replace('_', '-')}": value for name, value in ({"token": "t0ken"} | inputs).items()}
        values["steps.install.outputs.python"] = sys.executable
        runner = event | {
            "GITHUB_ACTION_PATH": str(action or ROOT),
            "GITHUB_OUTPUT": str(output),
            "GITHUB_SERVER_URL": "https://github.invalid",
            "GITHUB_SHA": scratch.git("rev-parse", event["GITHUB_REF"]),
            "GITHUB_STEP_SUMMARY": str(summary),
            "RUNNER_TEMP": str(temporary),
        }
        log = ""
        for step in [step for step in ACTION["runs"]["steps"] if "run" in step][0 if action else 1 :]:
            output.write_text("")
            env = {name: values[expression.strip("${} ")] for name, expression in step["env"].items()}
            done = shell("bash", "-eo", "pipefail", "-c", step["run"], cwd=workspace, env=runner | env, check=False)
            log += done.stdout + done.stderr
            for name, _, value in (line.partition("=") for line in output.read_text().splitlines()):
                values[f"steps.{step['id']}.outputs.{name}"] = value
            if done.returncode:
                break
        assert scratch.git("status", "--porcelain", cwd=workspace) == ""
        return Job(done.returncode, log, summary.read_text(), values.get("steps.lint.outputs.sarif-file", ""))

    return run


def test_a_pull_request_fails_for_its_own_fault_while_sarif_keeps_the_old_one(checkout, run_job):
    job = run_job(checkout("refs/pull/1/merge"), PULL_REQUEST)
    assert (job.status, job.errors, job.sarif_lines) == (1, ["2"], [1, 2]), job.log
    introduced, _, audit = job.summary.partition("\n#")
    assert "    error[missing-path]: `src/quota.py` no longer exists" in introduced
    assert "keys.py" not in introduced
    assert "keys.py" in audit


def test_a_pull_request_checked_out_at_its_head(checkout, run_job):
    job = run_job(checkout("topic"), PULL_REQUEST)
    assert (job.status, job.errors) == (1, ["2"]), job.log


def test_a_push_fails_for_every_fault_unless_told_otherwise(checkout, run_job):
    workspace = checkout("main")
    job = run_job(workspace, PUSH)
    assert (job.status, job.errors) == (1, ["1"]), job.log
    job = run_job(workspace, PUSH, since="HEAD")
    assert (job.status, job.errors, job.sarif_lines) == (0, [], [1]), job.log


def test_says_so_when_it_cannot_get_the_history(scratch, checkout, run_job):
    workspace = checkout("refs/pull/1/merge")
    scratch.git("remote", "set-url", "origin", scratch.root / "gone", cwd=workspace)
    job = run_job(workspace, PULL_REQUEST)
    for text in (job.log, job.summary):
        assert "Could not fetch the history" in text
        assert "older findings count too" in text
    assert job.status < 2
    assert "t0ken" not in job.log


def test_an_input_is_never_shell_and_a_failed_check_leaves_nothing_to_upload(checkout, run_job):
    job = run_job(checkout("main"), PUSH, select='$(touch made)"; touch made; "')
    assert (job.status, job.sarif) == (2, "")
    assert "unknown rule `$(touch`" in job.log


@pytest.mark.tools
def test_installs_from_its_own_checkout(checkout, run_job, release):
    job = run_job(checkout("refs/pull/1/merge"), PULL_REQUEST, action=release.repo)
    assert (job.status, job.errors, job.sarif_lines) == (1, ["2"], [1, 2]), job.log


@pytest.mark.tools
def test_passes_the_validators(shell):
    shell("check-jsonschema", "--builtin-schema", "vendor.github-actions", ROOT / "action.yml")
    shell("zizmor", "--offline", ROOT / "action.yml")
    shell("pre-commit", "validate-manifest", ROOT / ".pre-commit-hooks.yaml")
