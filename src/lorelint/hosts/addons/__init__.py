"""Tools that write, or read, the files of a host."""
