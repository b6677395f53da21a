"""Exercises are made by searching random mazes, and keeping the few that are fit to set."""

from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice, pairwise
from random import Random
from typing import NamedTuple

from core.board import Cell
from core.maze.rules import DOOR, Maze
from core.maze.strategies import SHORTEST
from core.running.task import drain
from core.search import Solved
from core.search.strategy import Strategy
from puzzles.maze.exercises.keys import expansions_of
from puzzles.maze.exercises.layouts import Proposer, maze_of, scattered
from puzzles.shared.exercises import FEWEST_EXPANSIONS, MOST_EXPANSIONS, Exercise, Expansion

STRATEGIES = {name: SHORTEST.strategies[name] for name in ("dfs", "bfs", "ucs", "greedy", "astar")}
FEWEST_CHOICES = 5
"""At least so many expansions must leave more than one cell in the frontier."""
ANSWERS_KEPT_APART = 200
"""No two among so many exercises in a row have the same order, so copying is of no use."""
MOST_REPAIRS = 8


class Recipe(NamedTuple):
    """A recipe says what mazes to try for a strategy."""

    ground: str
    """Each cell is one of these symbols, so one that is repeated is more likely."""
    forbids_ties: bool = False
    propose: Proposer = scattered


def make_exercises(strategy: Strategy[Maze], recipe: Recipe, seed: int) -> Iterator[Exercise]:
    """Yield exercises for ever, each on a maze of its own."""
    random = Random(f"{strategy.name} {seed}")
    used: set[tuple[str, ...]] = set()
    recent_orders: deque[list[Cell]] = deque(maxlen=ANSWERS_KEPT_APART)
    for maze, expansions in _searches_without_ties(strategy, recipe, random):
        order = [expansion.node.cell for expansion in expansions]
        if maze.rows in used or order in recent_orders or not _is_as_hard_as_the_rest(expansions):
            continue
        if _finds_cheaper_way(expansions) or _another_strategy_gives(order, maze, strategy):
            continue
        used.add(maze.rows)
        recent_orders.append(order)
        outcome = drain(strategy.search(maze))
        assert isinstance(outcome, Solved)
        board = replace(maze, name=f"Exercise {len(used)}, seed {seed}", strategy=strategy.name)
        yield Exercise(board, tuple(expansions), outcome.solution, int(outcome.cost))


def _searches_without_ties(
    strategy: Strategy[Maze], recipe: Recipe, random: Random
) -> Iterator[tuple[Maze, list[Expansion]]]:
    """Yield mazes whose search reaches the door in time, and has no tie that is forbidden.

    Most searches have a tie. To change a tied cell is much quicker than to start afresh.
    """
    while True:
        layout = recipe.propose(recipe.ground, random)
        for _ in range(MOST_REPAIRS):
            maze = maze_of(layout)
            expansions = list(_up_to_tie(expansions_of(maze, strategy), recipe))
            last = expansions[-1]
            if layout[last.node.cell] == DOOR:
                yield maze, expansions
                break
            if not (recipe.forbids_ties and _ends_in_tie(last)):
                break
            tied = [node.cell for node in last.frontier[:2]]
            cell = random.choice([cell for cell in tied if layout[cell] != DOOR])
            layout[cell] = random.choice(recipe.ground.replace(layout[cell], ""))


def _up_to_tie(expansions: Iterator[Expansion], recipe: Recipe) -> Iterator[Expansion]:
    for expansion in islice(expansions, MOST_EXPANSIONS):
        yield expansion
        if recipe.forbids_ties and _ends_in_tie(expansion):
            return


def _ends_in_tie(expansion: Expansion) -> bool:
    frontier = expansion.frontier
    return len(frontier) > 1 and frontier[0].priority == frontier[1].priority


def _is_as_hard_as_the_rest(expansions: Sequence[Expansion]) -> bool:
    """Return whether a search is long enough, has real choices, and leaves one way for another."""
    nodes = [expansion.node for expansion in expansions]
    choices = sum(len(expansion.frontier) > 1 for expansion in expansions[:-1])
    is_mere_walk = all(after.parent is before for before, after in pairwise(nodes))
    return len(nodes) >= FEWEST_EXPANSIONS and choices >= FEWEST_CHOICES and not is_mere_walk


def _finds_cheaper_way(expansions: Sequence[Expansion]) -> bool:
    """Return whether a waiting cell gets a new g. Textbooks differ on how to write that down."""
    nodes = {node for expansion in expansions for node in expansion.frontier}
    return len({node.cell for node in nodes}) < len(nodes)


def _another_strategy_gives(order: Sequence[Cell], maze: Maze, own: Strategy[Maze]) -> bool:
    """Return whether a learner who ran another strategy by mistake would still be right."""

    def agrees(other: Strategy[Maze]) -> bool:
        pairs = zip(order, expansions_of(maze, other), strict=False)
        return all(cell == expansion.node.cell for cell, expansion in pairs)

    return any(agrees(other) for other in STRATEGIES.values() if other is not own)
