"""Turn a piece and its template into a scene."""
