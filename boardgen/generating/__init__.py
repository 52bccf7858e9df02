"""Make fair boards."""
