"""The terms of search, each in a sentence."""

GLOSSARY = {
    "node": "One situation that the search has reached, with the moves that led to it.",
    "expand": "To take a node, and look at every move from it.",
    "frontier": "The nodes that are found, and wait to be expanded.",
    "g": "The cost of the moves made so far.",
    "h": "An estimate of the cost still to go, made by a heuristic.",
    "f": "The estimate for a whole solution: g + h.",
    "parity": "Every move changes the colour of the cell, so colours tell odd walks from even.",
}
