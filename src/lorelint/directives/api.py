"""What this package adds to the public API."""

from lorelint.directives.directive import Directive
from lorelint.directives.reader import Conflict, Directives, Refutation, Topic

__all__ = ["Conflict", "Directive", "Directives", "Refutation", "Topic"]
