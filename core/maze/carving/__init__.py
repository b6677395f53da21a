"""Four ways to make a perfect maze. Each builds a spanning tree of a grid of rooms."""
