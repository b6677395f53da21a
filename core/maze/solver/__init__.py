"""This package is the machinery of the maze's `auto`, which is tuned for speed.

`cheapest` finds a cheapest walk, with the help of `large_maps`. `auto` finds a walk of exactly T
moves, and the other modules are its proofs and its engines.
"""
