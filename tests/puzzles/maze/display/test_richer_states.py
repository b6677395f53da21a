"""A search whose states hold more than a cell can be watched like any other."""

from collections import Counter
from itertools import pairwise

import pytest

from core.maze.searches.problem import WalkProblem
from core.maze.searches.shortest import UCS_CODE
from core.maze.steps import Step
from core.search.best_first import no_estimate, uniform_cost
from core.search.events import Kind
from core.search.facts import LOWEST_G, Method, Promise
from core.search.iterative_deepening import ida_star, ida_star_code
from core.search.strategy import Strategy
from core.words import format_cell
from puzzles.shared.display.scene import WAYS
from tests.boards import timeline_of
from tests.core.boards import maze_from

MAZE = maze_from(".S..D/X.X.X")
GOALS = (1, 1), (2, 4), (1, 5)
CHEAPEST_TOUR = (1, 2), (1, 1), (1, 2), (1, 3), (1, 4), (2, 4), (1, 4), (1, 5)


class Tour(WalkProblem):
    """A state is a cell and the goals that are left. The tour ends at the door."""

    def __init__(self, maze):
        super().__init__(maze, (maze.start, frozenset(map(maze.cell_at, GOALS))))

    def cell_of(self, state):
        return state[0]

    def is_goal(self, state):
        return state == (self.maze.door, frozenset())

    def successors(self, state, parent=None):
        here, goals_left = state
        return [(cell, (cell, goals_left - {cell}), cost) for cell, cost in self.maze.moves(here)]


BEST_FIRST = Strategy(
    "tour",
    "",
    lambda maze: uniform_cost(Tour(maze)),
    UCS_CODE,
    method=Method.BEST_FIRST,
    order=LOWEST_G,
    promise=Promise.CHEAPEST,
)
DEEPENING = Strategy(
    "deepening tour",
    "",
    lambda maze: ida_star(Tour(maze), no_estimate),
    ida_star_code(Step.FOUND),
    method=Method.DEEPENING,
    promise=Promise.CHEAPEST,
)


def lines_of(walk):
    lines = Counter()
    for here, there in pairwise(walk):
        down, across = there[0] - here[0], there[1] - here[1]
        lines[here] |= WAYS[down, across]
        lines[there] |= WAYS[-down, -across]
    return lines


def lines_in(scene):
    cells = [(row, column) for row in scene.rows for column in scene.columns]
    return Counter({cell: scene.look(cell).line for cell in cells})


def walks_after_each(events):
    """Work out the walk in question after each event, without the search tree."""
    queued = []
    current = ()
    for step, *numbers in events:
        if step.kind is Kind.OPEN:
            queued.append((*current, MAZE.place(numbers[0])))
            yield queued[-1]
            continue
        if step.kind in (Kind.EXPAND, Kind.DISCARD):
            current = queued[numbers[0]]
        elif step.kind is Kind.DESCEND:
            current = (*current, MAZE.place(numbers[0]))
        elif step.kind is Kind.BACKTRACK:
            current = current[:-1]
        yield current


@pytest.mark.parametrize("strategy", [BEST_FIRST, DEEPENING], ids=lambda strategy: strategy.name)
def test_a_search_over_a_cell_and_the_goals_left_is_watched_to_its_end(strategy):
    timeline = timeline_of(MAZE, strategy)
    for position, walk in enumerate(walks_after_each(strategy.search(MAZE)), 1):
        timeline.record(position)
        view = timeline.view_at(position)
        scene = view.scene()
        sentence = view.explain(view.event)
        assert lines_in(scene) == lines_of(walk)
        assert scene.status[0].split()[0] == str(max(0, len(walk) - 1))
        assert sentence.endswith(".")
        if view.step.kind in (Kind.OPEN, Kind.EXPAND, Kind.DESCEND):
            assert format_cell(walk[-1]) in sentence
    assert walk == CHEAPEST_TOUR
    assert sentence == "The walk reaches the goal, D, after 7 moves."

    timeline.record()
    assert timeline.outcome.solution == CHEAPEST_TOUR
    assert lines_in(timeline.view_at(len(timeline)).scene()) == lines_of(CHEAPEST_TOUR)
