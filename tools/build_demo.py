"""Builds a small project whose instructions have drifted, and audits it.

python tools/build_demo.py                       # prints the audit
python tools/build_demo.py --html audit.html
python tools/build_demo.py --screenshot docs/audit.png   # needs playwright, and `chromium` on PATH
"""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

INSTRUCTIONS = """\
# Parcel

A rate-limited gateway for shipping labels.

| File | Does |
|---|---|
| `src/quota.ts` | Counts requests per tenant |
| `src/labels.ts` | Renders a label |

- Use pnpm for everything.
- Run `pnpm run test:unit` before you commit.
- Think step by step before every answer.

@docs/conventions.md
@docs/release.mdx
"""
CONVENTIONS = "# Conventions\n\n- Indent with 2 spaces.\n- Amounts are whole cents.\n- Never force-push.\n"
STYLE = "# Style\n\n- Indent with tabs.\n- Name a test after the behaviour that it pins down.\n"
INDEX = "- [Retries](project_retries.md) — how we call carriers\n- [Freeze](project_freeze.md) — when not to merge\n"


def note(name: str, description: str, body: str) -> str:
    return f"---\nname: {name}\ndescription: {description}\nmetadata:\n  type: project\n---\n{body}\n"


def manifest(test_script: str) -> str:
    return f'{{\n  "packageManager": "pnpm@9.1.0",\n  "scripts": {{\n    "{test_script}": "vitest run"\n  }}\n}}\n'


QUOTA = "export function countRequests(tenant: string) {\n  return counters.get(tenant) ?? 0;\n}\n"
# Days ago, subject, and the files written; None deletes.
HISTORY: list[tuple[int, str, dict[str, str | None]]] = [
    (
        320,
        "Start the gateway",
        {
            "docs/conventions.md": CONVENTIONS,
            "docs/release.mdx": "# Releasing\n\nTag main, then watch the canary.\n",
            "package.json": manifest("test:unit"),
            "src/quota.ts": QUOTA,
            "src/labels.ts": "export const render = () => '';\n",
            "src/carriers.ts": "export function callWithBackoff() {}\n",
        },
    ),
    (290, "Add instructions for agents", {"CLAUDE.md": INSTRUCTIONS}),
    (
        200,
        "Share the agent's memory",
        {
            ".claude/memory/MEMORY.md": INDEX,
            ".claude/memory/project_retries.md": note(
                "retries", "How we call carriers", "Every carrier call goes through `callWithBackoff()`."
            ),
            ".claude/memory/project_freeze.md": note(
                "freeze", "When not to merge", "Merges are frozen until 2026-01-05."
            ),
        },
    ),
    (150, "Group tenant code", {"src/quota.ts": None, "src/tenants/quota.ts": QUOTA}),
    (90, "Queue carrier calls", {"src/carriers.ts": "export function enqueue() {}\n"}),
    (60, "Shorten the test script's name", {"package.json": manifest("test")}),
    (40, "Add style rules", {".claude/rules/style.md": STYLE, "src/labels.ts": "export const render = () => 'A6';\n"}),
]


def build(root: Path, environment: dict[str, str]) -> None:
    def git(*args: str, **more: str) -> None:
        identity = ("-c", "user.name=Demo", "-c", "user.email=demo@example.com")
        subprocess.run(["git", *identity, *args], cwd=root, env=environment | more, check=True)

    root.mkdir()
    git("init", "-q", "-b", "main")
    for days_ago, subject, files in HISTORY:
        for name, text in files.items():
            (root / name).parent.mkdir(parents=True, exist_ok=True)
            if text is None:
                (root / name).unlink()
            else:
                (root / name).write_text(text, encoding="utf-8")
        when = f"{int(time.time()) - days_ago * 86_400} +0000"
        git("add", "-A")
        git("commit", "-q", "-m", subject, GIT_AUTHOR_DATE=when, GIT_COMMITTER_DATE=when)


def photograph(page_file: Path, image: Path) -> None:
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=shutil.which("chromium"), chromium_sandbox=os.geteuid() != 0
        )
        page = browser.new_page(viewport={"width": 1200, "height": 844})
        page.goto(page_file.as_uri())
        page.screenshot(path=image)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--html", type=Path, help="write the HTML report here")
    parser.add_argument("--screenshot", type=Path, help="write a picture of its first screen here")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        environment = {"PATH": os.environ["PATH"], "HOME": folder, "GIT_CONFIG_NOSYSTEM": "1", "PYTHONUTF8": "1"}
        root, page_file = Path(folder, "parcel"), (args.html or Path(folder, "audit.html")).absolute()
        build(root, environment)
        form = ["--format", "html", "--output", str(page_file)] if args.html or args.screenshot else []
        subprocess.run([sys.executable, "-m", "lorelint", "audit", *form], cwd=root, env=environment, check=True)
        if args.screenshot:
            photograph(page_file, args.screenshot)


if __name__ == "__main__":
    main()
