"""Times the two contradiction rules on 3,000 and 30,000 directives in one file, Markdown parsing aside."""

import os
import tempfile
import time
from datetime import date
from pathlib import Path

from lorelint.environment import Environment
from lorelint.workspace.workspace import Options, Workspace
from lorelint_rules.directives.contradiction import contradiction
from lorelint_rules.directives.contradicts_repo import contradicts_repo

SHAPES = {
    "bans": lambda n: f"Never use t{n}.",
    "many subjects": lambda n: f"{'Never' if n % 50 else 'Always'} run `make t{n // 2}`.",
    "one subject, agreeing": lambda n: "Use pnpm." if n % 2 else "Never use npm.",
    "one subject, each in its own scope": lambda n: f"{2 + n % 2 * 2} spaces in `p{n}/`.",
    "one subject, all in conflict": lambda n: f"API port: {1000 + n}.",
}


def seconds(line, count):
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name).resolve()
        (folder / "CLAUDE.md").write_text("".join(f"- {line(n)}\n" for n in range(count)))
        environment = Environment(folder, folder, {"PATH": os.environ["PATH"]}, date.today())
        project = Workspace(environment, Options(no_cache=True)).project
        assert len(project.documents[0].blocks) == count
        start = time.process_time()
        for rule in (contradiction, contradicts_repo):
            list(rule.check(project))
        return time.process_time() - start


seconds(SHAPES["bans"], 1)  # builds the lexicon
for name, line in SHAPES.items():
    small, large = seconds(line, 3_000), seconds(line, 30_000)
    print(f"{name:36} {small:.2f} s  {large:.2f} s  x{large / small:.1f}")
