"""Making a new traffic board."""
