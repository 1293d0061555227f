"""Runs rules over a project: plugins, selection, suppression, baselines, fixes."""
