"""Replays load cases against the real Claude Code, and prints where it now behaves otherwise.

Exits with 1 if a case differs, and with 2 if the host could not be run.
"""

import argparse
import os
import re
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import mock_claude
import yaml

sys.path.insert(0, str(Path(__file__).resolve().parent.parent / "tests"))

from support.cases import LOADS, build, expand, place
from support.scratch import Scratch

_FILE_HEADING = re.compile(r"(?:^|: )Contents of (/.*?)(?: \([^()\n]*\))?:$", re.MULTILINE)


def observe(claude, case):
    """What the host did with a case, under the keys that a case uses for it."""
    with tempfile.TemporaryDirectory(prefix="case") as folder:
        scratch = Scratch(Path(folder))
        start = build(scratch, case)
        reads = [("Read", {"file_path": str(place(scratch, name))}) for name in case.get("touch", [])]
        requests = mock_claude.converse(claude, scratch.root, start, reads, ["--allowedTools", "Read"], scratch.env)
    first, last = mock_claude.text_of(requests[0]), mock_claude.text_of(requests[-1])
    paths = [os.path.relpath(path, scratch.root) for path in _FILE_HEADING.findall(last)]
    names = [path.replace(scratch.project_name, "{project}") for path in paths]
    at_launch = len(_FILE_HEADING.findall(first))
    markers = case.get("visible", []) + case.get("hidden", [])
    return {
        "loaded": names[:at_launch],
        "loaded_on_touch": names[at_launch:],
        "visible": [marker for marker in markers if expand(scratch, marker) in last],
        "hidden": [marker for marker in markers if expand(scratch, marker) not in last],
    }


def replay(claude, file, only, record):
    """Returns how many of a file's cases were run, and how many of those differ."""
    cases = yaml.safe_load(file.read_bytes())
    chosen = [case for case in cases if case.get("host") == "claude-code" and re.search(only, case["id"])]
    release = mock_claude.version(claude)
    differing = 0
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        for case, seen in zip(chosen, pool.map(lambda case: observe(claude, case), chosen), strict=True):
            changed = {key: value for key, value in seen.items() if value != case.get(key, [])}
            for key, value in changed.items():
                print(f"{case['id']}: {key} was {case.get(key, [])}, and is {value}")
            differing += bool(changed)
            case.update(changed, version=release)
    if record and chosen:
        file.write_text(yaml.safe_dump(cases, allow_unicode=True, sort_keys=False, width=200), encoding="utf-8")
    return len(chosen), differing


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("claude", type=os.path.abspath, help="the host's executable")
    parser.add_argument("files", nargs="*", type=Path, default=sorted(LOADS.glob("claude-code*.yaml")))
    parser.add_argument("--only", default="", metavar="REGEX", help="run the cases whose id matches")
    parser.add_argument("--record", action="store_true", help="write what was seen into the files")
    options = parser.parse_args()
    try:
        mock_claude.isolate()
        counts = [replay(options.claude, file, options.only, options.record) for file in options.files]
    except (mock_claude.HostError, OSError) as error:
        parser.exit(2, f"{error}\n")
    total, differing = map(sum, zip(*counts, strict=True))
    if not total:
        parser.error("no case matches")
    print(f"Claude Code {mock_claude.version(options.claude)}: {differing} of {total} cases differ")
    return int(differing > 0 and not options.record)


if __name__ == "__main__":
    sys.exit(main())
