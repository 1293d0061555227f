import json

import pytest

from support.toy import LOAD

pytestmark = pytest.mark.tools


def test_the_multitool_accepts_the_report_with_its_github_rules(scratch, shell):
    def errors(file, kind):
        # The tool exits with 0 whatever it finds.
        verdict = file.with_suffix(f".{kind}")
        shell("sarif-multitool", "validate", file, "--rule-kind", kind, "--output", verdict)
        results = json.loads(verdict.read_bytes())["runs"][0]["results"]
        return [(result["ruleId"], result["message"]) for result in results if result.get("level") == "error"]

    text = "Quotas are in `src/quota.py`.\n\nteh BAD? HMM NEEDS {a}[b]\n\nAlways use tabs.\n\nNever use tabs.\n"
    scratch.commit({"CLAUDE.md": text, "내 문서/CLAUDE.md": "BAD\n", "src/quota.py": "quota = 1\n", "src/main.py": ""})
    scratch.move("src/quota.py", "src/tenants/quota.py")
    scratch.commit()
    report = scratch.root / "report.sarif"
    assert scratch.run(*LOAD, "--min-severity", "note", "--format", "sarif", "--output", report).status == 1
    assert errors(report, "Sarif") == errors(report, "Gh") == []

    broken = scratch.root / "broken.sarif"
    broken.write_text(report.read_text().replace('"ruleIndex": ', '"ruleIndex": 99'))
    assert errors(broken, "Sarif")
