"""The paths, links, commands and names that a document refers to."""
