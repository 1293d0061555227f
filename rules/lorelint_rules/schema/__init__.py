"""Files whose form makes a host drop or misread them."""
