"""Draw tiles and boards."""
