"""Failures that end a run with one line of explanation."""


class LorelintError(Exception):
    """lorelint cannot do what was asked. The message tells the user why."""
