"""The machinery of `auto`, which is tuned for speed."""
