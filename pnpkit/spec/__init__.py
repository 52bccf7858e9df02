"""Find, read and validate a game folder."""
