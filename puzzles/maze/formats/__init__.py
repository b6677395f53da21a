"""The ways in which people write a maze in a file."""
