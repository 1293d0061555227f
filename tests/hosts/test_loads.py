import pytest

from support.cases import LOADS, build, expand, place, read_cases, real


@pytest.mark.parametrize(("topic", "case"), read_cases(LOADS))
def test_loads_what_the_real_host_loaded(scratch, topic, case):
    start = build(scratch, case)
    touches = [arg for name in case.get("touch", []) for arg in ("--touch", place(scratch, name))]
    files = scratch.json("loads", "--host", case["host"], *touches, cwd=start)["files"]

    for key, when in (("loaded", "launch"), ("loaded_on_touch", "touch")):
        expected = [real(scratch, place(scratch, name)) for name in case.get(key) or []]
        assert [real(scratch, file["path"]) for file in files if file["when"] == when] == expected
    text = "\n".join(file["text"] for file in files)
    assert [marker for marker in case.get("visible", []) if expand(scratch, marker) not in text] == []
