"""Making a new link board."""
