"""The app as it runs in a browser: its driver, and what it does in place of a desktop."""
