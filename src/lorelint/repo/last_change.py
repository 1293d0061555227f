"""Which commit last changed something in a file, such as a name or its value."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from typing import Any, TypeVar

from lorelint.repo.commits import Commit
from lorelint.repo.history import History
from lorelint.repo.snapshot import decode

A = TypeVar("A")


def last_changes(
    history: History, read: Callable[[str, A], Any], asked: Iterable[tuple[str, A, str]]
) -> dict[tuple[str, A, str], Commit | None]:
    """For each (path, argument, commit), the newest commit since that one to change `read(text, argument)`.

    None means that the change is not committed. One log serves all the questions.
    """
    asked = list(asked)
    edited = [(history.head, path, argument) for path, argument, _ in asked if path in history.changed]
    pending = {
        (path, argument)
        for (_, path, argument), committed in history.in_files(read, edited).items()
        if committed != read(history.present.read_text(path) or "", argument)
    }

    def search(new: list[tuple[str, A, str]]) -> list[Commit | None]:
        base = history.git.run("merge-base", "--octopus", *{since for _, _, since in new}, ok=(0, 1)).split()
        unexplained: dict[str, set[A]] = defaultdict(set)
        for path, argument, _ in new:
            unexplained[path].add(argument)
        # A merge gets the blame only for what none of its branch's commits did.
        found: dict[tuple[str, A], Commit | None] = {}
        for kind in ("--no-merges", "-m"):
            found |= _newest_changes(history, read, unexplained, kind, *(f"^{commit}" for commit in base))
        return [found.get(question[:2]) for question in new]

    committed = [question for question in asked if question[:2] not in pending]
    key = (read.__module__, read.__qualname__)
    return dict.fromkeys(asked) | history.memo.call_many(search, committed, key=key, watch=history.file_watch)


def _newest_changes(
    history: History, read: Callable[[str, A], Any], unexplained: dict[str, set[A]], *options: str
) -> dict[tuple[str, A], Commit]:
    """Takes out of `unexplained` each argument whose commit it finds."""
    log = history.log(unexplained, "--full-history", *options)
    steps = [(commit, change) for commit, changes in log for change in changes if change.path in unexplained]
    blobs = history.git.read([blob for _, change in steps for blob in (*change.before, change.after) if blob])
    found = {}
    for commit, change in steps:
        before, after = (decode((blob and next(blobs)) or b"") for blob in ("".join(change.before), change.after))
        for argument in list(unexplained.get(change.path, ())):
            if read(before, argument) != read(after, argument):
                found[change.path, argument] = commit
                unexplained[change.path].remove(argument)
                if not unexplained[change.path]:
                    del unexplained[change.path]
        if not unexplained:
            break
    return found
