"""Directives that disagree with each other or with the repository, and advice on their wording."""
