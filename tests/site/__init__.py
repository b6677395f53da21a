"""Drives the built site in Chromium. `make test-site` runs these, and `make test` does not."""
