"""Keeps the findings that a change introduced, by running the same rules on the commit before it."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Mapping, Sequence
from copy import copy
from dataclasses import replace

from lorelint.engine.project import Project
from lorelint.engine.report import Alert, Report
from lorelint.engine.rule import Rule
from lorelint.engine.runner import run
from lorelint.engine.settings import Settings
from lorelint.engine.suppression import Ignore
from lorelint.errors import LorelintError
from lorelint.hosts.user import User
from lorelint.repo.git import Git
from lorelint.repo.history import History
from lorelint.repo.repository import Repository


def run_since(
    ref: str,
    repository: Repository,
    rules: Mapping[str, Rule],
    settings: Settings,
    user: User | None = None,
    baseline: Sequence[Ignore] = (),
) -> Report:
    """The findings that were absent, or less severe, at the merge base of `ref` and HEAD."""
    git = repository.git
    if git is None:
        raise LorelintError("--since needs a repository that git can read")
    # A first commit introduces everything.
    bases = [] if ref == "HEAD" and repository.history is None else _bases(git, ref)
    change = set(git.attempt("rev-list", "HEAD", "--not", *bases).split()) if bases else set()
    if change & git.shallow_boundary:
        # The clone lacks the steps since the base. Taken as one edit on top of it, they still prove a loss.
        repository = copy(repository)
        repository.history = History(git, bases[0], repository.cache, with_work_tree=True)
        repository.history.latest_change = f"a change since {bases[0][:7]}"
    now = Project(repository, settings, user)
    report = run(now, rules, settings, baseline)
    for base in bases:
        if not report.alerts:
            return report
        before = Project(repository, settings, user, commit=base)
        _fetch_files(before, report)
        # A rule that runs last reports on the others, so it needs them all.
        names = {alert.rule.name for alert in report.alerts}
        needed = settings if any(rules[name].runs_last for name in names) else replace(settings, select=tuple(names))
        old = run(before, rules, needed, baseline)
        crashes = tuple(dict.fromkeys((*report.crashes, *old.crashes)))
        report = replace(report, alerts=tuple(_unmatched(report, old)), crashes=crashes)
    # No commit holds a git-ignored file, so only its evidence can tie a finding there to the change.
    ignored = now.ignored({alert.span.path for alert in report.alerts})
    blamed = (
        alert
        for alert in report.alerts
        if alert.span.path not in ignored or any(item.commit in change for item in alert.evidence)
    )
    return replace(report, alerts=tuple(blamed))


def _bases(git: Git, ref: str) -> list[str]:
    """The commits whose faults are old. In the middle of a merge, those of the other side are old too."""
    commit = git.commit_id(ref)
    deepen = "; this is a shallow clone, so run `git fetch --unshallow`" if git.shallow_boundary else ""
    if commit is None:
        raise LorelintError(f"--since: git knows no commit `{ref}`{deepen}")
    heads = ["HEAD", *filter(None, [git.commit_id("MERGE_HEAD")])]
    if commit == git.commit_id("HEAD"):
        return [commit, *heads[1:]]
    if base := git.attempt("merge-base", commit, *heads).strip():
        return [base]
    # A shallow clone hides the parents of a pull request's merge commit, but the commit still names them.
    if f"\nparent {commit}\n" in git.attempt("cat-file", "commit", "HEAD").partition("\n\n")[0]:
        return [commit]
    raise LorelintError(f"--since: `{ref}` and HEAD have no commit in common{deepen}")


def _fetch_files(before: Project, report: Report) -> None:
    snapshot = before.snapshot
    snapshot.prefetch(report.files)
    for path in sorted({alert.span.path for alert in report.alerts}):
        if snapshot.files.has_file(path) and snapshot.is_file(path) and snapshot.read(path) is None:
            raise LorelintError(f"--since: this partial clone lacks the earlier {path}; clone without --filter")


def _unmatched(new: Report, old: Report) -> list[Alert]:
    """Each old finding excuses one new one that is no more severe. The closest likenesses are paired first."""
    renamed = set(new.files) ^ set(old.files)
    likenesses: list[Callable[[Alert], Hashable]] = [
        lambda alert: (alert.span.path, alert.excerpt),
        lambda alert: alert.span.path,  # the line was edited
        lambda alert: alert.excerpt.strip(),  # the line moved to another file
        lambda alert: alert.span.path in renamed or alert.span.path,  # both, as the file was renamed
    ]
    alerts, excuses = list(new.alerts), list(old.alerts)
    for likeness in likenesses:
        alike: dict[Hashable, list[Alert]] = defaultdict(list)
        for alert in reversed(excuses):
            alike[alert.rule.name, alert.subject, likeness(alert)].append(alert)
        left = []
        for alert in alerts:
            candidates = alike[alert.rule.name, alert.subject, likeness(alert)]
            if not candidates or candidates.pop().severity < alert.severity:
                left.append(alert)
        alerts, excuses = left, [alert for group in alike.values() for alert in reversed(group)]
    return alerts
