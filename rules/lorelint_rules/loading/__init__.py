"""Files that a host never reads, or that should not be shared."""
