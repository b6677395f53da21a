"""These are the sentences for traffic's own steps. The shared narration has the rest."""

from collections.abc import Sequence

from core.search.events import BaseStep, Event, SearchStep
from core.traffic.rules import Car, Traffic
from core.traffic.steps import Step
from core.words import join_words, plural
from puzzles.traffic.display.scenes import describe_slide

MOST_NAMED = 5
"""A sentence only counts the blockers if there are more than this."""
INTRODUCTIONS: dict[BaseStep, str] = {
    SearchStep.EXPAND: "A state is a whole board. To expand it is to look at every move from it.",
    SearchStep.SEEN: "Many orders of moves lead to one board, so the search skips repeats.",
    Step.TABULATE: "A simpler board never needs more moves, so it gives a safe estimate.",
    Step.PATTERN: "The pattern is the simpler board that the estimate comes from.",
    Step.BATCH: "A state is a whole board. To expand it is to look at every move from it.",
}


def narrate(board: Traffic, event: Event) -> str:
    """Return the sentence for an event."""
    target = board.target_label
    match event:
        case SearchStep.GOAL, *_:
            return f"This state is the goal: {target} is at the exit."
        case Step.BOXED_IN, _car, shortfall:
            distance = f"{plural(shortfall, 'cell')} from the exit"
            return f"Stop: cars that can never clear its lane keep {target} {distance}."
        case Step.TABULATE, cars, states:
            return f"Solve a simpler board of {_cars(cars)}, which has {plural(states, 'state')}."
        case Step.PATTERN, cars, h:
            return f"Keep a pattern of {_cars(cars)}: alone, that needs {_moves(h)}."
        case Step.HOPELESS, cars, _ if cars == len(board.cars):
            return f"Stop: the pattern now holds every car, and {target} has no way out."
        case Step.HOPELESS, cars, _:
            removed = len(board.cars) - cars
            return f"Stop: {target} has no way out, even with {_cars(removed)} taken away."
        case Step.BATCH, states, g:
            return f"Expand {plural(states, 'state')} at once, each {_moves(g)} from the start."
        case Step.WANDER, moves, _:
            return f"Slide cars at random in search of any solution: {_moves(moves)} so far."
        case Step.SHORTEN, length, _:
            return f"Plan a few cars' moves afresh, to shorten a solution of {_moves(length)}."
        case Step.BETTER, length, _:
            return f"The best solution so far has a length of {length:,}."
        case Step.SLIDE, move, number:
            slide = describe_slide(board, board.slide_of(move))
            return f"Move {number} of the best solution so far is {slide}."
        case Step.PROVED, length, _:
            return f"The search has ruled out every length below {length}, so that is the shortest."
        case Step.OVERESTIMATE, h, true:
            return f"The estimate is too high: it says {h}, but {_moves(true)} will solve this."
    raise ValueError(event[0])


def explain_estimate(board: Traffic, blockers: Sequence[Car]) -> str:
    """Say how a heuristic that counts these blockers arrives at its number."""
    opening = f"The estimate is one move for {board.target_label}"
    if not blockers:
        return f"{opening}."
    if len(blockers) == 1:
        return f"{opening}, and one for {blockers[0].label}."
    if len(blockers) <= MOST_NAMED:
        return f"{opening}, and one each for {join_words(car.label for car in blockers)}."
    return f"{opening}, and one each for {len(blockers)} cars."


def _cars(count: int) -> str:
    return plural(count, "car")


def _moves(count: int) -> str:
    return plural(count, "move")
