"""A module per tool. Each has `PROGRAMS`, and `look_up(call, manifests)`, which yields a `Lookup`
for every name in the call that the project itself must define.
"""
