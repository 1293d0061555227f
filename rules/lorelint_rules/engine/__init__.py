"""What lorelint itself could not do, or was told in vain."""
