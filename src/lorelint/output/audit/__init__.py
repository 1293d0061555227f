"""The audit, one module per format."""
