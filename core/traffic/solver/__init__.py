"""The machinery of `auto`, tuned for speed."""
