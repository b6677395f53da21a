"""The rules of sliding cars by hand."""

from dataclasses import replace
from typing import TypeAlias

from core.board import RuleError
from core.search import Solved
from core.traffic.rules import MAX_SIDE, Slide, Traffic
from core.traffic.searches.problem import TrafficProblem
from puzzles.shared.game_rules import GameRules

Slides: TypeAlias = tuple[Slide, ...]
"""The state of a traffic game: the slides made so far."""


class TrafficRules(GameRules[Traffic, Slides]):
    """A move is a slide: a car's label, and a distance that is positive to the right or down."""

    def __init__(self, board: Traffic) -> None:
        super().__init__(board, ())

    def moves(self, state: Slides) -> list[Slide]:
        # A slide of any length is a move, even where the score counts single steps.
        board = replace(self.remaining(state), metric="slides")
        problem = TrafficProblem(board)
        return [board.slide_of(move) for move, _, _ in problem.successors(problem.start)]

    def after(self, state: Slides, move: Slide) -> Slides:
        label, distance = move
        check_slide(self.remaining(state), label, distance)
        return *state, (label, distance)

    def is_won(self, state: Slides) -> bool:
        return self.remaining(state).distance_to_exit == 0

    def remaining(self, state: Slides) -> Traffic:
        return self.board.after(state)

    def follow(self, state: Slides, solved: Solved) -> tuple[Slides, Solved]:
        first = solved.solution[0]
        rest = solved.solution[1:]
        return (*state, first), Solved(rest, self.board.length_of(rest), solved.optimal)

    def record_of(self, state: Slides) -> Slide:
        return state[-1]


def check_slide(board: Traffic, label: str, distance: int) -> None:
    """Raise `RuleError` unless the car with this label can slide so far."""
    if all(car.label != label for car in board.cars):
        raise RuleError(f"There is no car {label}.")
    if not (isinstance(distance, int) and 0 < abs(distance) <= MAX_SIDE):
        raise RuleError(f"A car cannot slide by {distance!r}.")
    for cell in board.in_the_way(board.car(label), distance):
        if not board.is_free(cell):
            blocker = board.at(*cell)
            raise RuleError(f"{blocker.label if blocker else 'The wall'} is in the way.")
