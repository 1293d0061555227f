"""Files that are longer than a host, or an agent, takes in."""
