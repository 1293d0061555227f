"""Tools that work on the files of a host. These rules are silent unless the tool is present."""
