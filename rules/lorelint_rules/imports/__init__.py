"""`@imports` that do not bring what their author meant."""
