"""A board as text."""
