"""The memory folder as a format."""
