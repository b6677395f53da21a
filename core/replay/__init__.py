"""This package records a search, so that any step of it can be shown again."""
