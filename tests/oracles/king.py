"""The true costs on a grid under any rule for diagonals, by Bellman and Ford's algorithm."""

import math

from tests.oracles import terrain

AROUND = terrain.STRAIGHT + terrain.DIAGONAL


def moves(ground, cell, diagonal, tolls):
    """Return each move's cost, by the cell that it enters."""
    if diagonal != "king":
        return dict(terrain.moves(ground, cell, diagonal, tolls))
    around = [(cell[0] + down, cell[1] + across) for down, across in AROUND]
    return {
        near: ground[near] + tolls.get(frozenset((cell, near)), 0)
        for near in around
        if near in ground
    }


def costs_to(door, graph):
    """Return the cost from each cell to the door. `graph` holds each cell's moves."""
    cost = dict.fromkeys(graph, math.inf) | {door: 0}
    while True:
        before = dict(cost)
        for cell, onward in graph.items():
            cost[cell] = min([cost[cell], *(price + cost[near] for near, price in onward.items())])
        if cost == before:
            return cost
