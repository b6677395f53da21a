"""The options of the maze generator."""

from puzzles.options import Option, size_option

SIZE = size_option("7x7")
STYLE = Option(
    "style", "how the ground is laid", "scatter", ("scatter", "perfect", "braided", "terrain")
)
ALGORITHM = Option(
    "algorithm",
    "what digs a perfect or braided maze",
    "backtracker",
    ("backtracker", "prim", "kruskal", "wilson"),
)
ANSWER = Option("answer", "whether it has a walk", "yes", ("yes", "no"))
