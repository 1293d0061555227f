"""Whether what a document names is there, and what history says if it is not."""
