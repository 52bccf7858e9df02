"""Enter a board tile by tile, while it is laid on the table."""
