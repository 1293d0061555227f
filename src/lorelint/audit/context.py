"""The measured parts of an audit: what loads and at what cost, and how old it is."""

from collections.abc import Iterator, Sequence

from lorelint.analysis.references.checker import References
from lorelint.audit.model import Age, Budget, Cost, IndexUse
from lorelint.engine.project import Project
from lorelint.hosts.session import Absent, estimate_tokens
from lorelint.text.document import Document
from lorelint.text.secrets import mask_secrets


def budgets(project: Project) -> Iterator[Budget]:
    for host in project.hosts.hosts:
        session = project.hosts.session(host)
        at_start = [_cost(file.path, file.reason, file.text, file.depth) for file in session.files]
        if session.listed:
            listing = "\n".join(file.text for file in session.listed)
            at_start.append(_cost("(descriptions)", "of skills, commands and subagents", listing))
        later = [_absent(project, file, f"on reading {file.reason}") for file in session.waiting]
        arrived = {project.document(file.path) for file in session.files}
        # A link to a file that has loaded is no loss.
        lost = [file for file in session.skipped if file.line or project.document(file.path) not in arrived]
        skipped = [_absent(project, file, file.reason) for file in lost]
        if at_start or later or skipped:
            yield Budget(project.hosts.model(host).title, tuple(at_start), tuple(later), tuple(skipped))


def index_uses(project: Project) -> list[IndexUse]:
    """The fullest first."""
    indexes = (folder.index for folder in project.memory_folders if folder.index in project.model.kinds)
    sizes = {index.path: project.hosts.index_size(index) for index in indexes if index}
    return [
        IndexUse(path, size.lines, size.max_lines, size.units, size.max_units, size.share)
        for path, size in sorted(sizes.items(), key=lambda pair: -pair[1].share)
    ]


def ages(project: Project, documents: Sequence[Document]) -> list[Age]:
    """Those whose cited code has changed most come first, then the oldest."""
    rows = []
    for measure in project.model.get(References).freshness(documents):
        days = (max(0, (project.today - day).days) for day in (measure.newest, measure.median, measure.oldest))
        newest, median, oldest = days
        rows.append(Age(measure.document.path, newest, median, oldest, measure.cited_files, measure.commits_since))
    return sorted(rows, key=lambda row: (-row.commits, -row.median, row.path))


def _absent(project: Project, file: Absent, reason: str) -> Cost:
    """The cost of the text that has not arrived."""
    document = project.document(file.path)
    text = "\n".join(document.lines[(file.line or 1) - 1 :]) if document else ""
    return _cost(file.path, f"cut at line {file.line}: {reason}" if file.line else reason, text)


def _cost(path: str, reason: str, text: str, depth: int = 0) -> Cost:
    lines = text.rstrip("\n").count("\n") + 1 if text else 0
    return Cost(mask_secrets(path), mask_secrets(reason), depth, lines, estimate_tokens(text))
