"""A user's search function: running it, judging its answer, and replaying what it did."""
