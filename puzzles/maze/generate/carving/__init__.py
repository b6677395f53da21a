"""The four ways to dig a perfect maze, and the view that shows the digging."""

CARVED_STYLES = "perfect", "braided"
"""The styles of maze that are dug out of rock."""
