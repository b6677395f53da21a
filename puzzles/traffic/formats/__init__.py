"""The ways in which people write a traffic board in a file."""
