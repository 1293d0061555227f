"""How old a document's lines are, and how far the code that it cites has moved on."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date

from lorelint.analysis.references.past import Past
from lorelint.text.document import Document


@dataclass(frozen=True)
class Freshness:
    document: Document
    oldest: date
    median: date
    newest: date
    """When its lines were last written, by blame."""
    cited_files: int
    commits_since: int
    """Commits that touched a cited file after the line that cites it was written."""


def measure_freshness(cited: Mapping[Document, list[tuple[int, str]]], past: Past) -> list[Freshness]:
    """`cited` holds, for each document, the line and path of every file that it names."""
    history = past.history
    times = past.authorship.line_times(cited)
    written = {doc: [time for time, line in zip(times[doc], doc.lines, strict=False) if line.strip()] for doc in cited}
    paths = {path for citations in cited.values() for _, path in citations}
    since = int(min((min(moments) for moments in written.values() if moments), default=0))
    touches: dict[str, list[tuple[int, str]]] = {path: [] for path in paths}
    for commit, changes in history.log(paths, f"--max-age={since}"):
        for path in paths.intersection(change.path for change in changes):
            touches[path].append((commit.time, commit.id))
    measures = []
    for document, citations in cited.items():
        if moments := sorted(written[document]):
            oldest, median, newest = (date.fromtimestamp(moments[index]) for index in (0, len(moments) // 2, -1))
            later = {
                commit for line, path in citations for time, commit in touches[path] if time > times[document][line - 1]
            }
            measures.append(
                Freshness(document, oldest, median, newest, len({path for _, path in citations}), len(later))
            )
    return measures
