"""Times the comparison of 1,000 and 10,000 directives, Markdown parsing aside."""

import tempfile
import time
from pathlib import Path

from lorelint.engine.project import Project
from lorelint.repo.repository import Repository

PER_FILE = 100
SHAPES = {
    "many subjects": lambda n: f"{'Never' if n % 50 else 'Always'} run `make task{n // 2}`.",
    "one subject, agreeing": lambda n: f"{'Use pnpm' if n % 2 else 'Never use npm'}. <!-- {n} -->",
    "one subject, each in its own scope": lambda n: f"Use {2 + n % 2 * 2} spaces in `part{n}/`.",
    "one subject, all in conflict": lambda n: f"The API runs on port {1000 + n}.",
}


def seconds(line, count):
    with tempfile.TemporaryDirectory() as folder:
        rules = Path(folder, ".claude/rules")
        rules.mkdir(parents=True)
        for first in range(0, count, PER_FILE):
            (rules / f"{first}.md").write_text("".join(f"- {line(n)}\n" for n in range(first, first + PER_FILE)))
        project = Project(Repository(Path(folder).resolve()), Settings())
        assert sum(len(document.blocks) for document in project.documents) == count
        start = time.process_time()
        _ = project.directives.conflicts, project.directives.refutations
        return time.process_time() - start


for name, line in SHAPES.items():
    small, large = (min(seconds(line, count) for _ in range(3)) for count in (1_000, 10_000))
    print(f"{name:36} {small:.2f} s  {large:.2f} s  x{large / small:.1f}")
