"""The measured parts of an audit: what loads and at what cost, and how old it is."""

from collections.abc import Iterator, Sequence

from lorelint.analysis.references.checker import References
from lorelint.analysis.references.freshness import Freshness
from lorelint.audit.model import Budget
from lorelint.engine.project import Project
from lorelint.hosts.claude_code.memory_index import IndexSize
from lorelint.hosts.session import Absent, Loaded, Session
from lorelint.text.document import Document
from lorelint.text.kinds import Kind
from lorelint.text.secrets import mask_secrets


def budgets(project: Project, shareable: bool) -> Iterator[Budget]:
    for host in project.hosts.hosts:
        session = project.hosts.session(host)
        hidden = _personal(project, session) if shareable else set()
        at_start = [file for file in session.files if file.path not in hidden]
        if listing := "\n".join(file.text for file in session.listed if file.path not in hidden):
            at_start.append(Loaded("(descriptions)", listing, "of skills, commands and subagents"))
        later = [_absent(project, file, "on reading ") for file in session.waiting if file.path not in hidden]
        skipped = [_absent(project, file) for file in session.skipped if file.path not in hidden]
        if at_start or later or skipped:
            yield Budget(project.hosts.model(host).title, at_start, later, skipped)


def _personal(project: Project, session: Session) -> set[str]:
    """The personal files, the links to them, what they import, and what they hide."""
    files: list[Loaded | Absent] = [*session.files, *session.listed, *session.waiting, *session.skipped]
    real = {file.path: project.snapshot.real(file.path) or file.path for file in files}
    personal = project.model.personal([*real, *real.values(), *(document.path for document in project.model.files)])
    hidden = {path for path in real if path in personal or real[path] in personal}
    for file in session.files:
        if file.importer in hidden:
            hidden.add(file.path)
    return hidden | {file.path for file in session.skipped if any(path in file.reason for path in personal)}


def _absent(project: Project, file: Absent, prefix: str = "") -> Loaded:
    """The text that has not arrived."""
    document = project.document(file.path)
    text = "\n".join(document.lines[(file.line or 1) - 1 :]) if document else ""
    reason = f"cut at line {file.line}: {file.reason}" if file.line else prefix + file.reason
    return Loaded(mask_secrets(file.path), text, mask_secrets(reason))


def index_sizes(project: Project, documents: Sequence[Document]) -> dict[str, IndexSize]:
    """The fullest first."""
    sizes = {doc.path: project.hosts.index_size(doc) for doc in documents if doc.kind is Kind.MEMORY_INDEX}
    return dict(sorted(sizes.items(), key=lambda pair: -pair[1].share))


def ages(project: Project, documents: Sequence[Document]) -> list[Freshness]:
    """Those whose cited code has changed most come first, then the oldest."""
    rows = project.model.get(References).freshness(documents)
    return sorted(rows, key=lambda row: (-row.commits_since, row.median, row.document.path))
