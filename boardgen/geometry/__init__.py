"""Place tiles exactly, and find what overlaps and what touches."""
