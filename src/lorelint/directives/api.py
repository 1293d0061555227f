"""What this package adds to the public API."""

from lorelint.directives.reader import Conflict, Directive, Directives, Refutation, Topic

__all__ = ["Conflict", "Directive", "Directives", "Refutation", "Topic"]
