"""Check, draw and generate Jack Rabbits boards."""
