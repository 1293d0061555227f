"""A module per tool, found by being here. Each has `PROGRAMS`, and `look_up(call, manifests)`, which yields a `Lookup`
for every name in the call that the project itself must define. `just.py` and `task.py` are the ones to copy.
"""
