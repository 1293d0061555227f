"""The public API: all that a plugin may import, besides `lorelint.testing`."""

TYPE_CHECKING = False

if TYPE_CHECKING:
    from lorelint.api import *  # noqa: F403
else:
    # Imported on first use, so that the command can catch Ctrl-C before it pays for this.
    def __getattr__(name):
        from importlib import import_module

        globals()[name] = getattr(import_module("lorelint.api"), name)
        return globals()[name]
