"""Turns PATHs and options into a project, its rules and a report. `check`, `audit` and `hook` all start here."""

import os
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path

from lorelint.cli.config import find_settings, parse_settings
from lorelint.cli.locate import locate
from lorelint.cli.names import require_known
from lorelint.engine.finding import Severity
from lorelint.engine.fixes import without_refused_fixes
from lorelint.engine.plugins import load_rules
from lorelint.engine.project import Project
from lorelint.engine.report import Report
from lorelint.engine.runner import run
from lorelint.engine.settings import Settings
from lorelint.engine.since import run_since
from lorelint.engine.suppression import Ignore
from lorelint.errors import LorelintError
from lorelint.hosts.user import User
from lorelint.repo.cache import Cache
from lorelint.repo.repository import Repository
from lorelint.repo.snapshot import is_outside


class Workspace:
    """Raises LorelintError for a bad path, rule name or configuration. Prints nothing."""

    def __init__(
        self,
        paths: Sequence[str | Path] = (),
        *,
        select: Sequence[str] = (),
        ignore: Sequence[str] = (),
        min_severity: Severity = Severity.WARNING,
        user: bool = False,
        config: Path | None = None,
        rules_dirs: Iterable[Path] = (),
        no_cache: bool = False,
    ) -> None:
        self._location = locate(paths, user)
        self.root = self._location.root
        self.user = User.current() if user else None
        memory = [folder.as_posix() for folder in self._location.memory_folders]
        self._reach = ["/"] if user else memory
        self.repository = Repository(self.root, self._reach, Cache() if no_cache else Cache.for_project(self.root))
        # git lists the files while the rules are imported.
        self.rules = load_rules(rules_dirs)
        require_known(select, self.rules, "rule", "--select")
        require_known(ignore, self.rules, "rule", "--ignore")
        configured = self._configured(config)
        named = [*map(os.path.expanduser, configured.memory_dirs), *memory]
        self.settings = replace(
            configured,
            select=tuple(select) or configured.select,
            ignore=(*(name for name in configured.ignore if name not in select), *ignore),
            memory_dirs=tuple(map(self.repository.work_tree.name, named)),
            min_severity=min_severity,
        )
        self.project = Project(self.repository, self.settings, self.user)
        self._focus = self._find_focus()

    def reload(self) -> None:
        """Read the files again, after they have changed."""
        self.repository = Repository(self.root, self._reach, self.repository.cache)
        self.project = Project(self.repository, self.settings, self.user)

    def report(self, baseline: Sequence[Ignore] = (), since: str | None = None) -> Report:
        """Run the rules, keep what the PATHs cover, and save the cache."""
        if since is None:
            report = run(self.project, self.rules, self.settings, baseline)
        else:
            report = run_since(since, self.repository, self.rules, self.settings, self.user, baseline)
        self.repository.cache.save()
        return without_refused_fixes(self.project, self._narrowed(report))

    def covers(self, name: str) -> bool:
        """Whether the PATHs ask for a file to be reported."""
        asked_by_user_flag = is_outside(name) and not self._location.paths
        return asked_by_user_flag or any(_holds(top, name) for top in self._focus)

    @property
    def notices(self) -> list[str]:
        """What this run cannot see, one line each, for stderr."""
        snapshot = self.project.snapshot
        notices = [self.repository.limitation] if self.repository.limitation else []
        for folder in self.settings.memory_dirs:
            if not snapshot.can_see(snapshot.real(folder) or ""):
                notices.append(f"The memory folder {folder} was not checked: it leaves the project. Add --user.")
            elif not snapshot.is_folder(folder):
                notices.append(f"The memory folder {folder} does not exist.")
        return notices

    def confine(self, file: Path) -> Path:
        """Where a file that the user named really is. A link in the project may not lead out of it, or into git's."""
        real = Path(os.path.realpath(file))
        named = Path(os.path.abspath(file))
        through_project = any(Path(os.path.realpath(top)) == self.root for top in named.parents)
        stays_inside = real.is_relative_to(self.root) and (".git" in named.parts or ".git" not in real.parts)
        if through_project and not stays_inside and not self.user:
            raise LorelintError(f"`{file}` is reached through a link that leaves the project; name its target")
        return real

    def destination(self, file: Path) -> Path:
        """Where a report may be written."""
        real = self.confine(file)
        if self.project.document(real.as_posix()) in self.project.kinds:
            raise LorelintError(f"`{file}` is one of the files being checked; give --output another name")
        return real

    def _configured(self, config: Path | None) -> Settings:
        if config is None:
            return find_settings(self.repository.work_tree, self.rules)
        self.confine(config)
        return parse_settings(str(config), config.read_bytes(), self.rules)

    def _find_focus(self) -> list[str]:
        snapshot = self.project.snapshot
        if self._location.paths:
            return [self._real_name(path) for path in self._location.paths]
        here = snapshot.name(Path.cwd().as_posix())
        # Started in a folder with nothing to check, the user can only mean the whole project.
        return [here] if here and any(_holds(here, document.path) for document in self.project.kinds) else [""]

    def _real_name(self, path: Path) -> str:
        snapshot = self.project.snapshot
        name = snapshot.real(path.as_posix())
        return snapshot.name(path.as_posix()) if name is None else name

    def _narrowed(self, report: Report) -> Report:
        if self._focus == [""]:
            return report
        known = {*report.files, *(alert.span.path for alert in report.alerts)}
        for top in self._focus:
            if top and not any(_holds(top, name) for name in known):
                hint = (
                    "`include` in the configuration adds files" if self.project.snapshot.can_see(top) else "add --user"
                )
                raise LorelintError(f"`{top}` selects no instruction or memory file that is checked; {hint}")
        return replace(
            report,
            alerts=tuple(alert for alert in report.alerts if self.covers(alert.span.path)),
            files=tuple(filter(self.covers, report.files)),
            references=0,  # counted for the whole project only
        )


def _holds(top: str, name: str) -> bool:
    return not top or f"{name}/".startswith(f"{top}/")
