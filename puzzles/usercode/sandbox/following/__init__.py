"""Following a plain program, which has no problem object to tell us what it expands.

`tracer` notes what goes into and out of its containers, and its recursive calls. `order` then
finds the one of those that moves over the board as a search does, and `records` tells it.
"""
