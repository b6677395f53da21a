"""Builds the static site, which runs this same app in a browser."""
