"""Fuzzes one group of lorelint's own parsers. Needs `pip install atheris`.

    python tools/fuzz.py markdown|prose|hosts|schema|manifests [-max_total_time=600]

It starts from the files in the test cases. A failing input is saved in the current folder.
"""

import sys
import tempfile
from datetime import date
from pathlib import Path

import atheris
import yaml

with atheris.instrument_imports(include=["lorelint", "lorelint_rules"]):
    from lorelint.analysis.directives.extraction import statements_of
    from lorelint.analysis.memory.links import file_links, wikilinks
    from lorelint.analysis.model import Model, Selection
    from lorelint.analysis.references.resolver import PathQuery
    from lorelint.engine.project import Project
    from lorelint.environment import Environment
    from lorelint.hosts import gemini_cli, wildcards
    from lorelint.hosts.claude_code import rule_paths
    from lorelint.hosts.claude_code.body import Body
    from lorelint.hosts.claude_code.memory_index import measure_index
    from lorelint.memo import Memo
    from lorelint.repo.commands import registry
    from lorelint.repo.commands.call import Call
    from lorelint.repo.commands.manifests import Manifests
    from lorelint.repo.file_index import FileIndex
    from lorelint.repo.work_tree import WorkTree
    from lorelint.text.anchors import anchor_keys
    from lorelint.text.document import Document
    from lorelint.text.mentions.doubts import doubts_in_wording
    from lorelint.text.mentions.mention import MentionKind
    from lorelint.text.mentions.reader import read_mentions
    from lorelint.text.secrets import find_secrets, mask_secrets
    from lorelint_rules.schema.invalid_frontmatter import invalid_frontmatter
    from lorelint_rules.schema.invalid_settings import invalid_settings
    from lorelint_rules.schema.missing_hook_script import missing_hook_script
    from lorelint_rules.time.expired_date import deadlines
    from lorelint_rules.time.relative_date import relative_dates

    registry.is_runner("make")

FILES = FileIndex(["src/a.py", "docs/규칙.md", "web/[id]/page.tsx"])
COMMANDS = {
    "Makefile": "make -j4 a b",
    "justfile": "just a",
    "package.json": "pnpm --filter a b",
    "Taskfile.yml": "task a:b",
    "mise.toml": "mise run a",
    "pyproject.toml": "uv run a",
    "tox.ini": "tox -e a-b",
    "tox.toml": "tox -e a",
    "noxfile.py": "nox -s a",
    "Cargo.toml": "cargo run -p a --bin b",
    "settings.gradle": "gradle :a:b",
}
SCHEMA_FILES = (
    "CLAUDE.md",
    ".claude/rules/a.md",
    ".claude/skills/a/SKILL.md",
    ".agents/skills/a/SKILL.md",
    ".claude/commands/a.md",
    ".claude/agents/a.md",
    ".claude/memory/a.md",
    ".claude/settings.json",
    ".mcp.json",
)


def markdown(document: Document, _: Path) -> None:
    anchor_keys(document)
    for link in (*file_links(document), *wikilinks(document)):
        assert document.text.startswith(link.address, link.start), link
    for mention in read_mentions(document.blocks):
        written = document.text[mention.start : mention.end]
        assert written == mention.text or "\n" in written, mention
        doubts_in_wording(document, mention)
        if mention.kind is MentionKind.PATH:
            PathQuery.of(mention, "src").resolve(FILES)


def prose(document: Document, _: Path) -> None:
    for statement in statements_of(document):
        assert 0 <= statement.start <= statement.end <= len(document.text), statement
    for deadline in deadlines(document):
        deadline.readings[0].meant_on(None)
    relative_dates(document), find_secrets(document.text)
    assert len(mask_secrets(document.text)) == len(document.text)


def hosts(document: Document, _: Path) -> None:
    body = Body(document)
    assert all(document.text[sign.offset] == "@" for sign in body.signs)
    body.text, measure_index(document), gemini_cli.imports_in(document)
    rule_paths.in_scope(rule_paths.scope_lines(document), "src/a.py")
    wildcards.matches(document.lines[0], "src/a.py")


def schema(document: Document, folder: Path) -> None:
    for name in SCHEMA_FILES:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(document.data)
    environment = Environment(folder, folder, {}, date.today())
    project = Project(Model(WorkTree(folder, None, None), None, Selection(), environment, Memo()))
    for rule in (invalid_frontmatter, invalid_settings, missing_hook_script):
        list(rule.check(project))


def manifests(document: Document, folder: Path) -> None:
    for name in COMMANDS:
        (folder / name).write_bytes(document.data)
    found = Manifests(WorkTree(folder, None, None))
    for command in COMMANDS.values():
        program, *arguments = command.split()
        for words in (arguments, document.lines[0].split()[:6] or arguments):
            registry.look_up(Call(program, tuple(words), ""), found)


def write_seeds(folder: Path) -> None:
    for file in (Path(__file__).parents[1] / "tests").rglob("*.yaml"):
        for case in yaml.load(file.read_bytes(), yaml.CSafeLoader):
            for number, content in enumerate(case.get("files", {}).values()):
                data = content if isinstance(content, bytes) else content.encode()
                (folder / f"{file.stem}-{case['id']}-{number}").write_bytes(data[:1000])


def main() -> None:
    groups = (markdown, prose, hosts, schema, manifests)
    target = {function.__name__: function for function in groups}[sys.argv.pop(1)]
    with tempfile.TemporaryDirectory() as seeds, tempfile.TemporaryDirectory() as project:
        write_seeds(Path(seeds))
        arguments = [sys.argv[0], "-max_total_time=600", "-max_len=1000", "-timeout=10", *sys.argv[1:], seeds]
        atheris.Setup(arguments, lambda data: target(Document("a.md", data), Path(project).resolve()))
        atheris.Fuzz()


if __name__ == "__main__":
    main()
