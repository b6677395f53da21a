"""The terms of search, each in a sentence."""

GLOSSARY = {
    "strategy": "One way to search, such as backtracking or A*.",
    "step": "One thing that the search does. A move is one thing done on the board.",
    "state": "One situation: a cell, a cell with the goals left, or a whole board.",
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
    "consistent": "Never falling by more than a move costs. Then A* expands no state twice.",
    "closed": "Expanded already. Some searches never look at a closed state again.",
    "spanning tree": "Ways that join all the goals up. The cheapest gives an admissible h.",
    "weight": "A number that multiplies h. A higher one makes the search greedier.",
    "bound": "The highest f, or the most moves, allowed in one round. Then it rises.",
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
