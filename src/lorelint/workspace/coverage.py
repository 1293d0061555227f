"""Which files a run reports on."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from pathlib import Path

from lorelint.engine.project import Project
from lorelint.engine.report import Report
from lorelint.errors import LorelintError
from lorelint.repo.snapshot import is_outside
from lorelint.text.document import Document


class Coverage:
    """What the PATHs name, or else what lies in the start folder and loads there; and all that those import."""

    def __init__(self, project: Project, paths: Sequence[Path], start: Path) -> None:
        self._project = project
        self._has_paths = bool(paths)
        snapshot = project.snapshot
        self._tops = [snapshot.real(path.as_posix()) or snapshot.name(path.as_posix()) for path in paths]
        if not paths:
            here = snapshot.name(start.as_posix())
            # Started in a folder with nothing to check, the user can only mean the whole project.
            self._tops = [here if any(_holds(here, document.path) for document in project.model.files) else ""]

    def __contains__(self, path: str) -> bool:
        return self._is_named(path) or path in self._loaded

    def _is_named(self, path: str) -> bool:
        return (is_outside(path) and not self._has_paths) or any(_holds(top, path) for top in self._tops)

    def _is_above(self, document: Document) -> bool:
        return not self._has_paths and _holds(self._project.hosts.scope(document).folder, self._tops[0])

    @cached_property
    def _loaded(self) -> set[str]:
        pending = [doc for doc in self._project.model.files if self._is_named(doc.path) or self._is_above(doc)]
        paths = {document.path for document in pending}
        for document in pending:
            for imported in self._project.hosts.imported_by(document):
                if imported.path not in paths:
                    paths.add(imported.path)
                    pending.append(imported)
        return paths

    def narrow(self, report: Report) -> Report:
        if self._tops == [""]:
            return report
        known = {*report.files, *(alert.span.path for alert in report.alerts)}
        known.update(item.span.path for item in report.unchecked if item.span)
        for top in self._tops:
            if top and not any(_holds(top, path) for path in known):
                can_see = self._project.snapshot.can_see(top)
                hint = "`include` in the configuration adds files" if can_see else "add --user"
                raise LorelintError(f"`{top}` selects no instruction or memory file that is checked; {hint}")
        documents = [document for document in self._project.documents if document.path in self]
        return replace(
            report,
            alerts=tuple(alert for alert in report.alerts if alert.span.path in self),
            unchecked=tuple(item for item in report.unchecked if self._concerns(item.span.path if item.span else "")),
            files=tuple(path for path in report.files if path in self),
            references=sum(len(self._project.mentions(document)) for document in documents),
        )

    def _concerns(self, path: str) -> bool:
        """A folder that could not be read concerns all that lies in it."""
        return path in self or any(_holds(path, top) for top in self._tops)


def _holds(top: str, path: str) -> bool:
    return not top or f"{path}/".startswith(f"{top}/")
