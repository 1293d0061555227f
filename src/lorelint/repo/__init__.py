"""What is true: the file tree, git history, runnable commands, declared facts."""
