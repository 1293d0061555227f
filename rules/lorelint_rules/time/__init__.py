"""What was true once, and may not be now."""
