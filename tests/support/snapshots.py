"""The `.snap` files in `tests/rules/`: what goes into them, and how they are read and rewritten."""

import difflib
import re
from datetime import UTC, datetime

from support.cases import PASSWORD, RULES, cases_in, steps

MOST_EVIDENCE = 8


def read_snapshots(rule):
    """Each case's entry, by its id."""
    file = RULES / f"{rule}.snap"
    parts = re.split(r"(?m)^=== (.*)\n", file.read_text(encoding="utf-8") if file.exists() else "")
    return {name: text.rstrip("\n") for name, text in zip(parts[1::2], parts[2::2], strict=True)}


class Updater:
    """Tests send their entries with their reports, so only one process writes, however many workers run."""

    def __init__(self):
        self.entries = {}

    def pytest_runtest_logreport(self, report):
        if entry := dict(report.user_properties).get("snapshot"):
            rule, name, text = entry
            self.entries.setdefault(rule, {})[name] = text

    def pytest_sessionfinish(self):
        for file in RULES.glob("*.snap"):
            if not file.with_suffix(".yaml").exists():
                file.unlink()
        for file in RULES.glob("*.yaml"):
            entries = read_snapshots(file.stem) | self.entries.get(file.stem, {})
            names = [case["id"] for case in cases_in(file) if case["id"] in entries]
            text = "\n".join(f"=== {name}\n{entries[name]}\n" for name in names)
            file.with_suffix(".snap").write_bytes(text.encode())


def finding_lines(findings):
    for finding in findings:
        yield f"{finding['severity']} {finding['rule']} {finding['path']}:{finding['line']}:{finding['column']}"
        yield f"  {finding['message']}"
        for item in finding["evidence"][:MOST_EVIDENCE]:
            places = filter(None, [item["path"] and f"{item['path']}:{item['line']}", item["commit"]])
            yield f"  - {item['message']}" + "".join(f" [{place}]" for place in places)
        if more := finding["evidence"][MOST_EVIDENCE:]:
            yield f"  - and {len(more)} more"
        if finding["fix"]:
            yield f"  fix: {finding['fix']['description']}"


def contents(scratch):
    """The files of a case, without git's own and lorelint's cache."""
    paths = {path.relative_to(scratch.root).as_posix(): path for path in scratch.root.rglob("*")}
    return {
        name: f"link to {path.readlink()}" if path.is_symlink() else path.read_bytes().decode(errors="backslashreplace")
        for name, path in paths.items()
        if (path.is_symlink() or path.is_file()) and not name.startswith(("repo/.git/", "home/.cache/"))
    }


def diff_lines(before, after):
    for name in sorted(before.keys() | after.keys()):
        if before.get(name) != after.get(name):
            yield f"--fix changes {name}"
            old, new = (re.findall(r".*\n|.+", files.get(name, "")) for files in (before, after))
            for line in list(difflib.unified_diff(old, new, n=0))[2:]:
                yield "  " + (line[:-1] if line.endswith("\n") else f"{line} (no newline)")


def normalise(scratch, case, lines):
    """The lines as one text that is the same on any day and machine, and has no invisible characters."""
    names = {str(scratch.root): "{root}", scratch.project_name: "{project}", PASSWORD: "{password}"}
    # JikiME's name for the project, which keeps dots and underscores.
    names.setdefault(str(scratch.repo).replace("/", "-"), "{project}")
    for number, commit in enumerate(scratch.git("rev-list", "--reverse", "HEAD").split(), 1):
        names[commit] = names[commit[:7]] = f"{{commit{number}}}"
    for days in () if "today" in case else (step.get("days_ago", 0) for step in steps(case)):
        day = datetime.fromtimestamp(scratch.time(days), UTC).date()
        names[str(day)] = f"{{today-{days}}}" if days else "{today}"
    varying = re.compile("|".join(map(re.escape, sorted(names, key=len, reverse=True))))
    return "\n".join(_visible(varying.sub(lambda match: names[match[0]], line)) for line in lines)


def _visible(line):
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in line)
