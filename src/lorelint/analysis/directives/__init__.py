"""What the instructions tell the agent to do, and which of those orders disagree."""
