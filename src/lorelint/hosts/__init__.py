"""What is loaded: a model of each host."""
