"""Judge a board: its faults, their mends, and warnings."""
