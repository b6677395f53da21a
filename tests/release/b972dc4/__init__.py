"""What the second release added to the promises of the first."""
