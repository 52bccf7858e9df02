"""Lay pieces out on sheets of paper, and draw those sheets."""
