"""Shows how time and memory grow with a generated project, one dimension at a time. Linux only.

python benchmarks/scaling.py
"""

import tempfile
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from measure import environment, git, install_lorelint, measure

BASE = {"files": 2000, "commits": 500, "instruction lines": 1000, "memories": 100}


def source(number: int) -> str:
    return f"src/area{number % 50}/module{number}.py"


def first_commit(size: dict[str, int]) -> dict[str, str]:
    count = size["files"]
    files = {source(n): f"def handle_{n}(request):\n    return request\n" * 10 for n in range(count)}
    files["Makefile"] = "".join(f"check-{n}:\n\ttrue\n" for n in range(20))
    lines = (
        f"- Always call `handle_{n % count}()` from `{source(n % count)}`, then run `make check-{n % 20}`.\n"
        for n in range(size["instruction lines"])
    )
    files["CLAUDE.md"] = "".join(lines)
    notes = range(size["memories"])
    files[".claude/memory/MEMORY.md"] = "".join(f"- [Note {n}](note{n}.md) — on area {n}\n" for n in notes)
    for n in notes:
        body = f"`handle_{n}()` in `{source(n)}` retries. See [[note{n // 2}]].\n"
        files[f".claude/memory/note{n}.md"] = f"---\nname: note{n}\ndescription: Area {n}\ntype: project\n---\n{body}"
    return files


def build(repository: Path, size: dict[str, int]) -> None:
    """Every later commit edits a file; the last deletes one file in twenty."""
    steps: list[dict[str, str | None]] = [dict(first_commit(size))]
    steps += [{"src/counter.py": f"COUNT = {n}\n"} for n in range(size["commits"])]
    steps.append({source(n): None for n in range(0, size["files"], 20)})
    stream = []
    for number, files in enumerate(steps):
        stream.append(f"commit refs/heads/main\ncommitter B <b@example.com> {1_700_000_000 + number} +0000\ndata 0\n")
        for name, text in files.items():
            stream.append(f"M 644 inline {name}\ndata {len(text.encode())}\n{text}\n" if text else f"D {name}\n")
    git(repository, "init", "-q", "-b", "main")
    git(repository, "fast-import", "--quiet", stdin="".join(stream))
    git(repository, "reset", "-q", "--hard")


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        lorelint = [*install_lorelint(Path(folder)), "--no-cache"]
        sizes = {"base": BASE} | {f"{count * 10:,} {name}": BASE | {name: count * 10} for name, count in BASE.items()}
        print("| Project | Time | Peak memory |\n|---|--:|--:|")
        for label, size in sizes.items():
            repository = Path(tempfile.mkdtemp(dir=folder))
            # Built in another process, since a child's peak memory starts from its parent's.
            with ProcessPoolExecutor(1) as pool:
                pool.submit(build, repository, size).result()
            best = min(measure(lorelint, repository, environment(Path(folder))) for _ in range(3))
            print(f"| {label} | {best.seconds:.1f} s | {best.megabytes:.0f} MB |", flush=True)


if __name__ == "__main__":
    main()
