"""The app as it runs in a browser: its driver, and what it does in place of a desktop."""

import gc

# Starting makes many objects and little garbage, so the usual hunts for cycles would be wasted.
gc.set_threshold(100_000)
