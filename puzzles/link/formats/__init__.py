"""The ways in which people write a link board in a file."""
