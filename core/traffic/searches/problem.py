"""In traffic as a search problem, a state says how far along its lane each car stands.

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
"""A state holds a position for each car, in the order of `Traffic.cars`."""

EDGE: Cell = 0, 0
"""This cell ends every lane, and counts as a wall. As `lane[-1]`, it also precedes position 0."""


class BaseTrafficProblem(Problem[S]):
    """This holds what does not depend on how a state is stored. A car is an index into `cars`."""

    def __init__(self, board: Traffic) -> None:
        self.board = board
        self.target = board.cars.index(board.target)

    def solved(self, moves: list[int], optimal: bool) -> Solved:
        """Return the solution, in which successive moves of one car make one slide."""
        slides: list[Slide] = []
        for label, distance in map(self.board.slide_of, moves):
            is_same_car = slides and slides[-1][0] == label
            if is_same_car:
                _, earlier_distance = slides.pop()
                distance += earlier_distance
            if distance:
                slides.append((label, distance))
        return Solved(tuple(slides), self.board.length_of(slides), optimal)

    def no_solution(self, states: int) -> Impossible:
        count = plural(states, "state")
        return Impossible(f"the search ran out after {count}, and none has the target at the exit")


class TrafficProblem(BaseTrafficProblem[State]):
    """This problem stores a state plainly, as a tuple. The solver packs it into an integer."""

    def __init__(self, board: Traffic) -> None:
        super().__init__(board)
        self.start = tuple(car.position for car in board.cars)
        self.walls = board.walls | {EDGE}
        self.lanes = [[*board.lane_of(car), EDGE] for car in board.cars]
        self.cells = [
            _cells_by_position(lane, car.length)
            for car, lane in zip(board.cars, self.lanes, strict=True)
        ]
        """`cells[car][position]` holds the cells that a car covers when it stands there."""
        in_order = chain.from_iterable(board.cars_by_lane)
        self._cars = [(car, self.lanes[car], board.cars[car].length) for car in in_order]

    def is_goal(self, state: State) -> bool:
        return state[self.target] == self.board.exit_position

    def successors(
        self, state: State, parent: State | None = None
    ) -> Iterator[tuple[int, State, float]]:
        """Slide each car forwards and then backwards, a cell at a time, until it is stopped."""
        cells_of_cars = map(getitem, self.cells, state)
        taken = self.walls.union(*cells_of_cars)
        longest = self.board.longest_move
        for car, lane, length in self._cars:
            position = state[car]
            forwards = 1, position + length - 1
            backwards = -1, position
            for direction, nose in forwards, backwards:  # The nose is the end that leads.
                distance = direction
                while lane[nose + distance] not in taken and abs(distance) <= longest:
                    child = list(state)
                    child[car] += distance
                    yield pack_move(car, distance), tuple(child), 1
                    distance += direction

    def way_out(self, state: State) -> list[Cell]:
        """Return the cells between the target and the exit."""
        return self.lanes[self.target][self.board.ahead_of_target(state[self.target])]

    def cars_on(self, cells: list[Cell], state: State) -> list[int]:
        """Return the cars that cover any of these cells."""
        wanted = set(cells)
        cells_of_cars = map(getitem, self.cells, state)
        return [car for car, covered in enumerate(cells_of_cars) if not wanted.isdisjoint(covered)]


def _cells_by_position(lane: list[Cell], length: int) -> list[frozenset[Cell]]:
    """Return the cells that a car covers at each position in a lane that ends with `EDGE`."""
    positions = range(len(lane) - length)
    return [frozenset(lane[position : position + length]) for position in positions]
