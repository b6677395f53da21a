"""Making a new maze."""
