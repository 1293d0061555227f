"""The directives of a project."""

from collections.abc import Mapping

from lorelint.hosts.kinds import Kind
from lorelint.hosts.survey import Survey
from lorelint.repo.snapshot import Snapshot
from lorelint.text.document import Document


class Directives:
    def __init__(self, documents: Mapping[Document, Kind], survey: Survey, snapshot: Snapshot) -> None:
        self._documents = documents
        self._survey = survey
        self._snapshot = snapshot
