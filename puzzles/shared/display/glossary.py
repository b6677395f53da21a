"""The terms of search, each in a sentence."""

GLOSSARY = {
    "strategy": "One way to search, such as backtracking or A*.",
    "step": "One thing that the search does. A move is one thing done on the board.",
    "state": "One situation of the puzzle: a cell of the maze, or a whole board.",
    "node": "A state that the search has reached, with the moves that led to it.",
    "depth": "The number of moves from the start to a node.",
    "backtrack": "To take back the last move, so as to try another.",
    "prune": "To rule out a move that cannot work, and all that would follow it.",
    "parity": "Odd or even. Each move changes colour, so parity fixes the last colour.",
    "frontier": "The nodes that have been found, and wait for their turn.",
    "expand": "To take a node from the frontier, and look at every move from it.",
    "duplicate": "A state that is reached a second time, by other moves.",
    "heuristic": "A rule of thumb that estimates how far there is still to go.",
    "g": "The cost of the moves made so far.",
    "h": "The heuristic's estimate of the cost still to go.",
    "f": "The estimate for a whole solution: g + h.",
    "admissible": "Never too high. With such a heuristic, A* finds a cheapest solution.",
    "weight": "A number that multiplies h. A higher one makes the search greedier.",
    "bound": "The highest f that IDA* allows in one round. It rises after each round.",
    "jump point": "A cell where a walk across open ground may have to turn.",
    "probe": "A path that grows from one tile, a cell at a time, to find another.",
    "corner": "A turn in the path between two tiles. At most two are allowed.",
    "ray": "A straight line from a tile, as far as the cells are empty.",
    "bridge": "A clear, straight line from one tile's ray to the other's.",
    "blocker": "A car that must move before the red car can leave.",
    "pattern": "The board with only a few of its cars, solved to give an estimate.",
}

PRUNING = "To prune is to rule out a move that cannot work, and all that follows it."
BACKTRACKING = "To backtrack is to take back the last move, so as to try another."
