"""The built-in rules: a file per rule, a folder per group."""
