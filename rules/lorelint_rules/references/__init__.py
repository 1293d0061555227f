"""Paths, links, commands and names that do not hold."""
