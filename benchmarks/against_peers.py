"""Times lorelint and two peers in turn on the same clones.

    python benchmarks/against_peers.py CLONE...

Each clone is copied with its history, so the originals are left alone. The peers are installed
from PyPI into a temporary folder, and every program runs with an empty home folder. Linux only.
"""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
from collections import defaultdict
from pathlib import Path
from statistics import geometric_mean, median

from measure import Sample, commit, environment, git, install_lorelint, measure

PEERS = {
    "skillsaw": ("skillsaw==0.22.0", "lint --format json --verbose --no-baseline --no-custom-rules ."),
    "agnix": ("agnix==0.59.3", "--format json ."),
}
SOURCE_ENDINGS = (".py", ".go", ".rs", ".ts", ".java")


def install_peers(folder: Path) -> dict[str, list[str]]:
    commands = {}
    for name, (package, arguments) in PEERS.items():
        subprocess.run([sys.executable, "-m", "venv", folder / name], check=True)
        subprocess.run([folder / name / "bin/pip", "install", "-q", "--only-binary=:all:", package], check=True)
        commands[name] = [str(folder / name / "bin" / name), *arguments.split()]
    return commands


def commit_an_edit(repository: Path, turn: int) -> None:
    """Change one source file and add another, as a day's work might."""
    sources = [name for name in git(repository, "ls-files", "-z").split("\0") if name.endswith(SOURCE_ENDINGS)]
    edited = repository / sources[len(sources) * (turn + 1) // 100]
    edited.write_bytes(edited.read_bytes() + b"\n")
    edited.with_stem(f"added_{turn}").write_text("\n")
    commit(repository)


def time_clone(clone: Path, lorelint: list[str], peers: dict[str, list[str]], rounds: int) -> dict[str, list[Sample]]:
    samples = defaultdict(list)
    with tempfile.TemporaryDirectory() as folder:
        repository, home = Path(folder, "repository"), Path(folder, "home")
        shutil.copytree(clone, repository, symlinks=True)
        commit(repository)
        for turn in range(rounds):
            shutil.rmtree(home, ignore_errors=True)
            home.mkdir()
            samples["first"].append(measure(lorelint, repository, environment(home)))
            commit_an_edit(repository, turn)
            for name, command in {"again": lorelint, **peers}.items():
                samples[name].append(measure(command, repository, environment(home)))
    return samples


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("clones", nargs="+", type=Path, metavar="CLONE")
    parser.add_argument("--rounds", type=int, default=5, help="the median of this many is reported (default: 5)")
    arguments = parser.parse_args()
    rows = []
    with tempfile.TemporaryDirectory() as tools:
        lorelint, peers = install_lorelint(Path(tools)), install_peers(Path(tools))
        print(f"{os.cpu_count()} cores; {', '.join(package for package, _ in PEERS.values())}\n")
        print("| Repository | First | Again | skillsaw | agnix | Peak memory |\n|---|--:|--:|--:|--:|--:|")
        for clone in arguments.clones:
            samples = time_clone(clone, lorelint, peers, arguments.rounds)
            rows.append({name: median(sample.seconds for sample in runs) for name, runs in samples.items()})
            peak = max(sample.megabytes for sample in samples["first"] + samples["again"])
            times = " | ".join(f"{seconds:.2f} s" for seconds in rows[-1].values())
            print(f"| {clone.name.replace('+', '/')} | {times} | {peak:.0f} MB |", flush=True)
    print()
    for run, peer in (("first", "skillsaw"), ("again", "skillsaw"), ("again", "agnix")):
        print(f"{run} / {peer}: {geometric_mean(row[run] / row[peer] for row in rows):.2f}")


if __name__ == "__main__":
    main()
