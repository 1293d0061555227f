"""Finds the facts that hold in a folder."""

import posixpath
from collections import Counter, defaultdict
from functools import cached_property

from lorelint.repo.facts import settings, versions
from lorelint.repo.facts.fact import Declaration, Fact
from lorelint.repo.snapshot import Snapshot


class Facts:
    """Reads a file only when a question reaches its folder. A subject is a setting, or a package for its version."""

    def __init__(self, snapshot: Snapshot) -> None:
        self._snapshot = snapshot
        self._settings: dict[str, list[Fact]] = {}
        self._answers: dict[tuple[str, str], list[Fact]] = {}
        self._below: dict[tuple[str, str], list[Fact]] = {}

    def nearest(self, subject: str, folder: str) -> list[Fact]:
        """What the closest folder that says anything on the subject says: this one, or one above."""
        while not (facts := self._in(subject, folder)) and folder:
            folder = posixpath.dirname(folder)
        return facts

    def below(self, subject: str, folder: str) -> list[Fact]:
        """What all the subfolders say, the shallowest first."""
        if (subject, folder) not in self._below:
            inside = [other for other in self.folders if other and other.startswith(f"{folder}/".lstrip("/"))]
            self._below[subject, folder] = [fact for other in inside for fact in self._in(subject, other)]
        return self._below[subject, folder]

    @cached_property
    def folders(self) -> dict[str, list[str]]:
        """The folders that declare anything, the shallowest first, with the names of the files that do."""
        known = settings.READERS.keys() | versions.READERS.keys()
        folders = defaultdict(list)
        for path in self._snapshot.files:
            folder, _, name = path.rpartition("/")
            if name in known:
                folders[folder].append(name)
        return dict(sorted(folders.items(), key=lambda item: item[0].count("/")))

    @cached_property
    def default_branches(self) -> list[Fact]:
        paths = [f".github/workflows/{name}" for name in self._snapshot.children(".github/workflows")]
        return [fact for path in paths for fact in settings.workflow_branches(Declaration(self._snapshot, path))]

    @cached_property
    def extensions(self) -> Counter[str]:
        return Counter(path.rpartition(".")[2] for path in self._snapshot.files)

    def _in(self, subject: str, folder: str) -> list[Fact]:
        if (subject, folder) not in self._answers:
            facts = self._answers[subject, folder] = []
            for name in self.folders.get(folder, ()):
                file = Declaration(self._snapshot, posixpath.join(folder, name))
                if subject.startswith("version of "):
                    facts += versions.READERS[name](file, subject[11:]) if name in versions.READERS else ()
                elif name in settings.READERS:
                    if file.path not in self._settings:
                        self._settings[file.path] = list(settings.READERS[name](file))
                    facts += (fact for fact in self._settings[file.path] if fact.subject == subject)
        return self._answers[subject, folder]
