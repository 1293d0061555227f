"""Where a file and the host that reads it disagree. The rules decide how much that matters."""
