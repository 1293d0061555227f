import pytest


@pytest.fixture
def report(scratch):
    """Writes files, and gives each finding of some rules as "path:line severity"."""

    def run(rules, files=None, *args, statuses=(0, 1)):
        scratch.write(files or {})
        findings = scratch.findings(rules, *args, statuses=statuses)
        run.messages = [finding["message"] for finding in findings]
        return [f"{one['path'].replace(str(scratch.home), '~')}:{one['line']} {one['severity']}" for one in findings]

    return run
