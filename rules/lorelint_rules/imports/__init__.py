"""`@imports` that do not bring what their author meant."""

SHADOWED = "the host passes over the importing file"
PATH_RULES = ("missing-path", "broken-link", "stale-memory")
"""They would report the same text as a mere path."""
