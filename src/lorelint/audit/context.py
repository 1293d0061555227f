"""The measured parts of an audit: what loads and at what cost, and how old it is."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from lorelint.analysis.references.checker import References
from lorelint.audit.model import Age, Budget, Cost
from lorelint.engine.project import Project
from lorelint.hosts.claude_code.memory_index import IndexSize
from lorelint.hosts.session import Absent, Session, estimate_tokens
from lorelint.text.document import Document
from lorelint.text.kinds import Kind
from lorelint.text.secrets import mask_secrets


def budgets(project: Project, personal: frozenset[str], shareable: bool) -> Iterator[Budget]:
    for host in project.hosts.hosts:
        session = project.hosts.session(host)
        if shareable:
            session = _without_personal(project, session, personal)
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


def _without_personal(project: Project, session: Session, personal: frozenset[str]) -> Session:
    """Also without what only a personal file imports, and what one of them hides."""
    paths = {file.path for file in (*session.files, *session.listed)}
    paths |= {file.path for file in (*session.waiting, *session.skipped)}
    # A file is personal under a link's name too.
    real = {path: project.snapshot.real(path) or path for path in paths}
    hidden = personal | project.model.personal({*paths, *real.values()})
    gone = {path for path in paths if path in hidden or real[path] in hidden}
    for file in session.files:
        if file.importer in gone:
            gone.add(file.path)
    return replace(
        session,
        files=[file for file in session.files if file.path not in gone],
        listed=[file for file in session.listed if file.path not in gone],
        waiting=[file for file in session.waiting if file.path not in gone],
        skipped=[f for f in session.skipped if f.path not in gone and not any(path in f.reason for path in hidden)],
    )


def index_sizes(project: Project, documents: Sequence[Document]) -> dict[str, IndexSize]:
    """The fullest first."""
    sizes = {doc.path: project.hosts.index_size(doc) for doc in documents if doc.kind is Kind.MEMORY_INDEX}
    return dict(sorted(sizes.items(), key=lambda pair: -pair[1].share))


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
