"""The ways in which people write traffic boards."""
