"""The ground that cardgen, boardgen and the referee share. It knows no game."""
