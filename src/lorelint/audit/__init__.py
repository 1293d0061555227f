"""The whole picture of a project: its findings by kind, what its files cost, and how fresh they are."""
