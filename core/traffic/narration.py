"""A sentence for each event of a traffic search."""

from typing import NamedTuple

from core.board import counted, listed
from core.events import Event
from core.traffic.rules import Traffic
from core.traffic.scenes import spell_slide
from core.traffic.steps import Step


class Moment(NamedTuple):
    board: Traffic
    g: int
    h: int
    bound: int


def explain(event: Event, now: Moment, weights: tuple[int, int]) -> str:
    step, a, b = event
    board, cost = now.board, _cost(now, weights)
    slide = spell_slide(board, board.slide_of(a)) if step.fields[0] == "move" and a else ""
    match step:
        case Step.OPEN:
            return f"Slide {slide} and queue it: {cost}." if a else f"Queue the start: {cost}."
        case Step.EXPAND:
            return f"Expand node {a:,}: {cost}, the lowest in the frontier. {_blockers(board)}"
        case Step.STALE:
            return f"Drop node {a:,}: a way there shorter than {b} has been found since."
        case Step.SEEN:
            return f"Skip {slide}: that state was already reached in {counted(b, 'move')}."
        case Step.GOAL:
            return f"{board.target_label} is at the exit after {counted(a, 'move')}."
        case Step.DEEPEN:
            return f"Dive again from the start, as deep as f = {a}: no solution is shorter."
        case Step.ENTER:
            opening = f"Slide {slide} and dive" if a else "Begin at the start"
            return f"{opening}: {cost}, within the bound of {now.bound}."
        case Step.LEAVE if a:
            return f"Take back {slide}: nothing beyond it fits the bound of {now.bound}."
        case Step.LEAVE:
            return f"Nothing fits the bound of {now.bound}."
        case Step.OVER_BOUND:
            return f"Cut {slide}: {cost}, over the bound of {now.bound}."
        case Step.BOXED_IN:
            return (
                f"Stop: cars that can never clear its lane keep {board.target_label} "
                f"{counted(b, 'cell')} from the exit."
            )
        case Step.TABULATE:
            return f"Work out true distances with {counted(a, 'car')}: {counted(b, 'state')}."
        case Step.PATTERN:
            return f"Keep a pattern of {counted(a, 'car')}: alone, that needs {counted(b, 'move')}."
        case Step.HOPELESS:
            return f"Stop: even with only {counted(a, 'car')} on the board there is no way out."
        case Step.WANDER:
            return f"Wander at random in search of any solution: {counted(a, 'move')} so far."
        case Step.SHORTEN:
            return f"Replan a few lanes, to shorten a solution of {counted(a, 'move')}."
        case Step.BETTER:
            return f"The best solution so far has a length of {a:,}."
        case Step.SLIDE:
            return f"Move {b} of the best solution so far is {slide}."
        case Step.PROVED:
            return f"The sweep has ruled out every length below {a}, so that is the shortest."
        case Step.OVERESTIMATE:
            return (
                f"Overestimate: the heuristic says {a}, but {counted(b, 'move')} will solve this."
            )
    raise ValueError(step)


def _cost(now: Moment, weights: tuple[int, int]) -> str:
    moves = counted(now.g, "move")
    if not weights[0]:
        return f"f = {now.h} estimated"
    if not now.h:
        return f"f = {moves} so far"
    scale = f"{weights[1]} × " if weights[1] != 1 else ""
    return f"f = {moves} so far + {scale}{now.h} estimated = {now.g + weights[1] * now.h}"


def _blockers(board: Traffic) -> str:
    labels = [car.label for car in board.blockers()]
    if not labels:
        return "The way out is clear."
    return f"{listed(labels)} {'blocks' if len(labels) == 1 else 'block'} the exit."
