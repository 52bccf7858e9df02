"""Keep score at the table."""
