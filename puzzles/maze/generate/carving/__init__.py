"""The four ways to dig a perfect maze, and the view that shows the digging."""
