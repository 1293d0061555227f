"""Shows how time and memory grow when one job in a generated project becomes ten times as large. Linux only."""

import argparse
import tempfile
from collections.abc import Callable, Mapping
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

from measure import Sample, environment, git, install_lorelint, measure

Steps = list[Mapping[str, str | None]]
"""Commits, oldest first. None deletes a file."""


def source(number: int, areas: int = 50) -> str:
    return f"src/area{number % areas}/module{number}.py"


def memory(number: int, body: str) -> dict[str, str]:
    text = f"---\nname: note{number}\ndescription: Area {number}\ntype: project\n---\n{body}\n"
    return {f".claude/memory/note{number}.md": text}


def mixed(files: int = 2000, commits: int = 500, lines: int = 1000, memories: int = 100) -> Steps:
    """Every line cites a file, a name and a command. The last commit deletes one file in twenty."""
    first = {source(n): f"def handle_{n}(request):\n    return request\n" * 10 for n in range(files)}
    first["Makefile"] = "".join(f"check-{n}:\n\ttrue\n" for n in range(20))
    first["CLAUDE.md"] = "".join(
        f"- Always call `handle_{n % files}()` from `{source(n % files)}`, then run `make check-{n % 20}`.\n"
        for n in range(lines)
    )
    first[".claude/memory/MEMORY.md"] = "".join(f"- [Note {n}](note{n}.md) — on area {n}\n" for n in range(memories))
    for n in range(memories):
        first |= memory(n, f"`handle_{n}()` in `{source(n)}` retries. See [[note{n // 2}]].")
    edits = [{"src/counter.py": f"COUNT = {n}\n"} for n in range(commits)]
    return [first, *edits, {source(n): None for n in range(0, files, 20)}]


def scoped_rules(count: int) -> Steps:
    rules = {f".claude/rules/r{n}.md": f'---\npaths: ["src/area{n % 50}/**"]\n---\nRule {n}.\n' for n in range(count)}
    return [rules | {source(n): "X = 1\n" for n in range(count * 100)}]


def packages(count: int) -> Steps:
    files = {"package.json": '{"workspaces": ["packages/*"]}\n'}
    for n in range(count):
        files[f"packages/p{n}/package.json"] = f'{{"name": "p{n}", "scripts": {{"build-{n}": "tsc"}}}}\n'
        files[f"packages/p{n}/AGENTS.md"] = f"Run `npm run build-{n}`.\n"
    return [files]


def dead_entries(count: int) -> Steps:
    files = {".claude/memory/MEMORY.md": "".join(f"- [Lost {n}](lost{n}.md) — on area {n}\n" for n in range(count))}
    for n in range(count):
        files |= memory(n, f"Area {n} retries.")
    return [files]


def dead_names(count: int) -> Steps:
    """Each name is cited and later removed in commits of its own, among ten files and ten other commits."""
    steps: Steps = [{source(n): f"def handle_{n}(request):\n    return request\n" for n in range(count * 10)}]
    for n in range(count):
        steps.append({"CLAUDE.md": "".join(f"- Requests go to `handle_{cited}()`.\n" for cited in range(n + 1))})
        steps += [{"src/counter.py": f"COUNT = {n * 10 + step}\n"} for step in range(10)]
        steps.append({source(n): "REMOVED = True\n"})
    return steps


def long_files(count: int) -> Steps:
    return [{f"p{n}/CLAUDE.md": "".join(f"- Never use t{line}.\n" for line in range(40_000)) for n in range(count)}]


JOBS: dict[str, tuple[Callable[[int], Steps], int]] = {
    "files": (lambda count: mixed(files=count), 2000),
    "commits": (lambda count: mixed(commits=count), 500),
    "instruction lines": (lambda count: mixed(lines=count), 600),
    "memories": (lambda count: mixed(memories=count), 100),
    "scoped rules, and 100 files for each": (scoped_rules, 30),
    "packages, each with a command": (packages, 500),
    "dead index entries, and as many orphans": (dead_entries, 300),
    "dead names, and 12 commits for each": (dead_names, 30),
}
PAST_THE_LIMIT = "files of 40,000 lines, refused"


def build(repository: Path, job: str, count: int) -> None:
    stream = []
    for number, files in enumerate(long_files(count) if job == PAST_THE_LIMIT else JOBS[job][0](count)):
        stream.append(f"commit refs/heads/main\ncommitter B <b@example.com> {1_700_000_000 + number} +0000\ndata 0\n")
        for name, text in files.items():
            stream.append(f"M 644 inline {name}\ndata {len(text.encode())}\n{text}\n" if text else f"D {name}\n")
    git(repository, "init", "-q", "-b", "main")
    git(repository, "fast-import", "--quiet", stdin="".join(stream))
    git(repository, "reset", "-q", "--hard")


def timed(command: list[str], home: Path, job: str, count: int) -> Sample:
    with tempfile.TemporaryDirectory() as repository:
        # Built in another process, since a child's peak memory starts from its parent's.
        with ProcessPoolExecutor(1) as pool:
            pool.submit(build, Path(repository), job, count).result()
        statuses = (2,) if job == PAST_THE_LIMIT else (0, 1)
        return min(measure(command, Path(repository), environment(home), statuses) for _ in range(3))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("words", nargs="*", default=[""], help="run only the jobs whose name has one of these")
    words = parser.parse_args().words
    wanted = [job for job in (*JOBS, PAST_THE_LIMIT) if any(word in job for word in words)]
    with tempfile.TemporaryDirectory() as folder:
        run = partial(timed, [*install_lorelint(Path(folder)), "--no-cache"], Path(folder))
        print("| Job | Time | Ten times the job | Ratio | Its peak memory |\n|---|--:|--:|--:|--:|")
        for job in wanted:
            if job == PAST_THE_LIMIT:
                refusal = run(job, 10)
                print(f"| 10 {job} | {refusal.seconds:.1f} s | | | {refusal.megabytes:.0f} MB |")
                continue
            count = JOBS[job][1]
            small, large = run(job, count), run(job, count * 10)
            times = f"{small.seconds:.1f} s | {large.seconds:.1f} s | {large.seconds / small.seconds:.1f}"
            print(f"| {count:,} {job} | {times} | {large.megabytes:.0f} MB |", flush=True)


if __name__ == "__main__":
    main()
