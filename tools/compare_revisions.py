"""Runs two revisions of lorelint over real repositories, and prints the findings that came and went.

    python tools/compare_revisions.py main . CLONE...
    python tools/compare_revisions.py main . --list benchmarks/first_sight/round1.txt --clones DIR

A revision is a commit of this repository, or `.` for the files as they are on disk. Each line of a list is
`owner/name COMMIT`; a repository that DIR lacks is cloned from GitHub as `owner+name`.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parents[1]


class Found(NamedTuple):
    rule: str
    basis: str
    severity: str
    place: str
    message: str


class Change(NamedTuple):
    what: str
    repository: str
    found: Found


def install(revision: str, folder: Path) -> Path:
    source = ROOT if revision == "." else f"git+{ROOT.as_uri()}@{git(ROOT, 'rev-parse', f'{revision}^{{commit}}')}"
    subprocess.run([sys.executable, "-m", "venv", folder], check=True)
    subprocess.run([folder / "bin/pip", "install", "-q", "--disable-pip-version-check", source], check=True)
    return folder / "bin/lorelint"


def git(folder: Path, *arguments: str) -> str:
    return subprocess.run(["git", *arguments], cwd=folder, check=True, stdout=subprocess.PIPE, text=True).stdout.strip()


def listed(file: Path, clones: Path) -> Iterator[Path]:
    for name, commit in map(str.split, file.read_text().splitlines()):
        clone = clones / name.replace("/", "+")
        if not clone.exists():
            git(clones, "clone", "-q", f"https://github.com/{name}", clone.name)
            git(clone, "checkout", "-q", "--detach", commit)
        yield clone


def lint(program: Path, repository: Path, min_severity: str) -> dict[tuple[object, ...], Found]:
    """The findings by rule and place. A run that ends with status 2 counts as one more."""
    with tempfile.TemporaryDirectory() as home:
        done = subprocess.run(
            [program, "check", "--format", "json", "--no-cache", "--min-severity", min_severity],
            cwd=repository,
            env={"PATH": os.environ["PATH"], "HOME": home, "LANG": "C.UTF-8"},
            capture_output=True,
            text=True,
        )
    found: dict[tuple[object, ...], Found] = {}
    for row in json.loads(done.stdout)["findings"] if done.stdout else []:
        place = f"{row['path']}:{row['line']}"
        found[row["rule"], place, row["column"]] = Found(
            row["rule"], row.get("basis", ""), row["severity"], place, row["message"]
        )
    if done.returncode > 1:
        found["status",] = Found(f"status {done.returncode}", "", "error", "", done.stderr.strip())
    return found


def changes(old: Path, new: Path, repository: Path, min_severity: str) -> list[Change]:
    before, after = (lint(program, repository, min_severity) for program in (old, new))
    found = [Change("went", repository.name, before[key]) for key in before.keys() - after.keys()]
    for key, now in after.items():
        if key not in before:
            found.append(Change("came", repository.name, now))
        elif before[key].severity != now.severity:
            found.append(Change(f"was {before[key].severity}", repository.name, now))
    return found


def report(found: list[Change]) -> Iterator[str]:
    found = sorted(found, key=lambda change: (change.found[:3], change.what, change.repository, change.found.place))
    for what, repository, finding in found:
        # The message quotes a stranger's text.
        yield f"{what}: {finding.severity}[{finding.rule}] {repository} {f'{finding.place} {finding.message}'!r}"
    yield "\n| Rule | Kind of evidence | Severity | Change | Findings |\n|---|---|---|---|--:|"
    for row, count in Counter((*change.found[:3], change.what) for change in found).items():
        yield f"| {' | '.join(row)} | {count} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("old")
    parser.add_argument("new")
    parser.add_argument("repositories", nargs="*", type=Path, metavar="CLONE")
    parser.add_argument("--list", type=Path, action="append", default=[], dest="lists")
    parser.add_argument("--clones", type=Path, default=Path())
    parser.add_argument("--min-severity", default="warning", choices=["error", "warning", "note"])
    given = parser.parse_intermixed_args()
    repositories = [*given.repositories, *(clone for file in given.lists for clone in listed(file, given.clones))]
    with tempfile.TemporaryDirectory() as folder, ThreadPoolExecutor(os.cpu_count()) as pool:
        old, new = pool.map(install, (given.old, given.new), (Path(folder, "old"), Path(folder, "new")))
        each = pool.map(lambda repository: changes(old, new, repository.resolve(), given.min_severity), repositories)
        print(*report([change for found in each for change in found]), sep="\n")


if __name__ == "__main__":
    main()
