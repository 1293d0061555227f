"""What should never reach a model or a repository."""
