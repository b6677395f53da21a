"""Traffic as a search problem: a state says how far along its lane each car stands.

A A B .
. . B .      The cars A, B and C are in the state (0, 0, 1).
. C C .
"""

from collections.abc import Iterator
from itertools import chain
from operator import getitem
from typing import TypeAlias

from core.board import Cell
from core.search import Impossible, Solved
from core.search.problem import Problem, S
from core.traffic.rules import Slide, Traffic, pack_move
from core.words import plural

State: TypeAlias = tuple[int, ...]
"""A position for each car, in the order of `Traffic.cars`."""

EDGE: Cell = 0, 0
"""Ends every lane, and counts as a wall. As `lane[-1]`, it also comes before position 0."""


class BaseTrafficProblem(Problem[S]):
    """What does not depend on how a state is stored. A car is an index into `board.cars`."""

    def __init__(self, board: Traffic) -> None:
        self.board = board
        self.target = board.cars.index(board.target)

    def solved(self, moves: list[int], optimal: bool) -> Solved:
        """Successive moves of one car make one slide."""
        slides: list[Slide] = []
        for label, distance in map(self.board.slide_of, moves):
            if slides and slides[-1][0] == label:
                distance += slides.pop()[1]
            if distance:
                slides.append((label, distance))
        return Solved(tuple(slides), self.board.length_of(slides), optimal)

    def no_solution(self, states: int) -> Impossible:
        count = plural(states, "state")
        return Impossible(f"the search ran out after {count}, and none has the target at the exit")


class TrafficProblem(BaseTrafficProblem[State]):
    def __init__(self, board: Traffic) -> None:
        super().__init__(board)
        self.start = tuple(car.position for car in board.cars)
        self.walls = board.walls | {EDGE}
        self.lanes = [[*board.lane_of(car), EDGE] for car in board.cars]
        self.cells = [
            [frozenset(lane[at : at + car.length]) for at in range(len(lane) - car.length)]
            for car, lane in zip(board.cars, self.lanes, strict=True)
        ]
        """`cells[car][position]` holds the cells that a car covers when it stands there."""
        cars = chain.from_iterable(board.cars_by_lane)
        self._cars = [(car, self.lanes[car], board.cars[car].length) for car in cars]

    def is_goal(self, state: State) -> bool:
        return state[self.target] == self.board.exit_position

    def successors(
        self, state: State, parent: State | None = None
    ) -> Iterator[tuple[int, State, float]]:
        """Slide each car forwards and then backwards, a cell at a time, until it is stopped."""
        taken = self.walls.union(*map(getitem, self.cells, state))
        longest = self.board.longest_move
        for car, lane, length in self._cars:
            position = state[car]
            for direction, nose in (1, position + length - 1), (-1, position):
                distance = direction
                while lane[nose + distance] not in taken and abs(distance) <= longest:
                    child = list(state)
                    child[car] += distance
                    yield pack_move(car, distance), tuple(child), 1
                    distance += direction

    def way_out(self, state: State) -> list[Cell]:
        """The cells between the target and the exit."""
        return self.lanes[self.target][self.board.ahead_of_target(state[self.target])]

    def cars_on(self, cells: list[Cell], state: State) -> list[int]:
        wanted, covered = set(cells), map(getitem, self.cells, state)
        return [car for car, its_cells in enumerate(covered) if not wanted.isdisjoint(its_cells)]
