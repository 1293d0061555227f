"""Claude Code: the model, and the pieces that it is made of."""
