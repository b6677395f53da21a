"""The ways to find a user's function, call it and read its answer. This runs in their process."""
