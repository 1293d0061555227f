"""Which files each commit deleted."""

from lorelint.repo.git import concurrently
from lorelint.repo.history import History

_BATCH = 1000


def is_cached(history: History) -> bool:
    return history.cache.get("deletions") is not None


def deletions_since(history: History, since: int) -> list[tuple[str, int, str]]:
    """Each commit that deleted files, newest first, with its time and the paths joined by NUL.

    The cache spares all but the commits that are new.
    """
    git = history.git
    # A merge only repeats its branch's deletions, unless the clone is too shallow to hold that branch.
    listing = ("rev-list", "--timestamp", "--left-right", *(() if git.shallow_boundary else ("--no-merges",)))
    head, reach, known = history.cache.get("deletions") or (None, 0, [])
    if head == history.head and reach <= since:
        return list(known)
    is_usable = head and reach <= since and history.touched_since(head) is not None
    commits = git.attempt(*listing, f"{head}...{history.head}", "--") if is_usable else "<"
    if "<" in commits:
        known, reach, commits = [], since, git.attempt(*listing, f"--max-age={since}", history.head, "--")
    times = {commit.lstrip(">"): int(time) for time, commit in map(str.split, commits.splitlines())}
    ids = list(times)
    requests = ("\n".join([*ids[start : start + _BATCH], ""]).encode() for start in range(0, len(ids), _BATCH))
    options = ("-m", "-r", "-z", "--no-renames", "--name-only", "--diff-filter=D", "--format=%x01%H", "--stdin")
    output = "".join(concurrently(lambda request: git.attempt("diff-tree", *options, stdin=request), requests))
    entries = (entry.replace("\0\n", "\0", 1).rstrip("\0").partition("\0") for entry in output.split("\1")[1:])
    found = [(commit, times[commit], paths) for commit, _, paths in entries if commit in times]
    deletions = sorted([*found, *known], key=lambda deletion: -deletion[1])
    history.cache.put([history.head, reach, deletions], "deletions")
    return deletions
