"""What the text claims, and whether it holds."""
