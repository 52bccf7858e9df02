"""Print card and tile sheets."""
