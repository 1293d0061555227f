"""The public API: all that a plugin may import, besides `lorelint.testing`."""

from lorelint.directives.api import *  # noqa: F403
from lorelint.engine.api import *  # noqa: F403
from lorelint.hosts.api import *  # noqa: F403
from lorelint.memory.api import *  # noqa: F403
from lorelint.references.api import *  # noqa: F403
