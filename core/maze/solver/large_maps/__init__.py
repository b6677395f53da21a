"""This package finds cheapest walks on large maps, with tables that the boards of one map share.

`engines` chooses between A* over the `cells`, and a contraction `hierarchy` over the map's
`subgoals`. Both move by the tables of `grid`, and estimate with the landmarks of `alt`.
"""
