"""Timings. Run them with `make bench`."""
