"""Accuracy at first sight: draws the findings of a round for its readers, and counts their verdicts.

    python benchmarks/first_sight.py draw CLONE... > round.jsonl    # with the `lorelint` on PATH
    python benchmarks/first_sight.py count benchmarks/first_sight/*.jsonl

A reader sets each line's `verdict` to `real`, `pointless` or `false`, and says `why`. See docs/accuracy.md.
"""

import json
import random
import subprocess
import sys
import tempfile
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from measure import environment, git

MOST_PER_RULE = 3


def draw(clone: Path) -> Iterator[dict[str, Any]]:
    """Up to three errors and warnings of each rule, at random, so that no one repository decides the figure."""
    with tempfile.TemporaryDirectory() as home:
        command = ["lorelint", "check", "--format", "json", "--no-cache"]
        done = subprocess.run(command, cwd=clone, env=environment(Path(home)), capture_output=True, text=True)
    if done.returncode > 1:
        print(f"{clone.name}: status {done.returncode}: {done.stderr.strip()}", file=sys.stderr)
    by_rule = defaultdict(list)
    for finding in json.loads(done.stdout)["findings"] if done.stdout else []:
        by_rule[finding["rule"]].append(finding)
    where = {"repo": clone.name.replace("+", "/"), "commit": git(clone, "rev-parse", "HEAD").strip()}
    for findings in by_rule.values():
        for finding in random.Random(clone.name).sample(findings, min(len(findings), MOST_PER_RULE)):
            yield where | finding


def share(verdicts: Counter[str]) -> str:
    return f"{verdicts.total()} | {verdicts['real']} | {verdicts['pointless']} | {verdicts['false']}"


def count(files: list[Path]) -> Iterator[str]:
    verdicts: dict[tuple[str, str, str], Counter[str]] = defaultdict(Counter)
    lines = (line for file in files for line in file.read_text(encoding="utf-8").splitlines())
    for row in map(json.loads, lines):
        for key in ((row["severity"], "all", ""), (row["severity"], f"`{row['rule']}`", row["basis"])):
            verdicts[key][row["verdict"]] += 1
    yield "| Severity | Rule | Kind of evidence | Read | Real | Pointless | False |"
    yield "|---|---|---|--:|--:|--:|--:|"
    for key in sorted(verdicts, key=lambda key: (key[0], -verdicts[key].total(), key)):
        yield f"| {' | '.join(key)} | {share(verdicts[key])} |"


def main() -> None:
    match sys.argv[1:]:
        case ["draw", *clones]:
            for clone in clones:
                for row in draw(Path(clone).resolve()):
                    print(json.dumps(row, ensure_ascii=False), flush=True)
        case ["count", *files]:
            print(*count(list(map(Path, files))), sep="\n")
        case _:
            raise SystemExit(__doc__)


if __name__ == "__main__":
    main()
