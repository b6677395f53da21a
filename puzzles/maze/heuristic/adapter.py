"""What a user's heuristic is given. It runs in their process, and so imports nothing of ours.

The names are those of Berkeley's search course, in which a state is (x, y), with y upwards from 1.
"""

import math
from collections.abc import Iterator
from typing import Any

SIGNATURE = "heuristic(state, problem)"

State = tuple[int, int]
STRAIGHT = {"North": (0, 1), "South": (0, -1), "East": (1, 0), "West": (-1, 0)}
DIAGONAL = {"Northeast": (1, 1), "Northwest": (-1, 1), "Southeast": (1, -1), "Southwest": (-1, -1)}


class Problem:
    def __init__(
        self, rows: list[str], start: State, goal: State, diagonal: bool, tolls: list[Any]
    ) -> None:
        self.height, self.width, self.diagonal = len(rows), len(rows[0]), diagonal
        self.initial, self.goal = (start[0], start[1]), (goal[0], goal[1])
        self.heuristicInfo: dict[object, object] = {}
        """For whatever the heuristic wants to keep between calls."""
        self._rows = rows
        self._tolls = {frozenset((tuple(one), tuple(other))): cost for one, other, cost in tolls}

    def _cost(self, x: int, y: int) -> int:
        """0 for a wall."""
        is_inside = 1 <= x <= self.width and 1 <= y <= self.height
        symbol = self._rows[self.height - y][x - 1] if is_inside else "X"
        return int(symbol) if symbol.isdigit() else int(symbol != "X")

    def get_start_state(self) -> State:
        return self.initial

    def is_goal_state(self, state: State) -> bool:
        return state == self.goal

    def get_successors(self, state: State) -> list[tuple[State, str, float]]:
        (x, y), found = state, []
        for action, (across, up) in (STRAIGHT | DIAGONAL if self.diagonal else STRAIGHT).items():
            near = x + across, y + up
            if (cost := self._cost(*near)) and self._cost(x + across, y) and self._cost(x, y + up):
                toll = self._tolls.get(frozenset((state, near)), 0)
                found.append((near, action, cost * math.sqrt(2) if across and up else cost + toll))
        return found

    getStartState, isGoalState, getSuccessors = get_start_state, is_goal_state, get_successors  # noqa: N815


_problems: list[Problem] = []


def calls(request: Any) -> Iterator[tuple[State, Problem]]:
    """Only the first request describes the maze."""
    maze, states = request
    if maze:
        _problems[:] = [Problem(*maze)]
    return (((x, y), _problems[0]) for x, y in states)
