import pytest

from support.cases import build, expand, place, read_cases, real

CASES = read_cases()


@pytest.mark.parametrize("case", [param for param in CASES if "loaded" in param.values[0]])
def test_loads_what_the_real_host_loaded(scratch, case):
    start = build(scratch, case)
    touches = [arg for name in case.get("touch", []) for arg in ("--touch", place(scratch, name))]
    files = scratch.json("loads", "--host", case["host"], *touches, cwd=start)["files"]

    for key, when in (("loaded", "launch"), ("loaded_on_touch", "touch")):
        expected = [real(scratch, place(scratch, name)) for name in case.get(key) or []]
        assert [real(scratch, file["path"]) for file in files if file["when"] == when] == expected
    text = "\n".join(file["text"] for file in files)
    assert [marker for marker in case.get("visible", []) if expand(scratch, marker) not in text] == []
    assert [marker for marker in case.get("hidden", []) if expand(scratch, marker) in text] == []


@pytest.mark.parametrize("case", [param for param in CASES if "loaded" not in param.values[0]])
def test_reports_what_is_expected_and_no_more(scratch, case):
    start = build(scratch, case)
    expected = case.get("expect", [])
    rules = {want["rule"] for want in expected} | set(case.get("quiet", []))
    findings = scratch.findings(",".join(rules), "--user", cwd=start)

    def meets(finding, want):
        same_file = "path" not in want or real(scratch, finding["path"]) == real(scratch, place(scratch, want["path"]))
        return same_file and all(finding[key] == want[key] for key in ("rule", "line", "severity") if key in want)

    assert [want for want in expected if not any(meets(finding, want) for finding in findings)] == []
    assert [finding for finding in findings if not any(meets(finding, want) for want in expected)] == []
