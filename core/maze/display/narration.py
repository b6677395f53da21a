"""A sentence for each event of a maze search."""

from core.maze.rules import Maze
from core.maze.searches.distance import UNREACHED
from core.maze.searches.reach import cells_needed
from core.maze.steps import Step
from core.replay.frontier import Costs
from core.search.events import Event, SearchStep
from core.words import format_cell, plural


def explain(maze: Maze, event: Event, depth: int) -> str:
    """`depth` is the number of cells on the trail."""
    step, a, b, *_ = event
    at, steps = format_cell(maze.place(a)), maze.steps or 0
    left = steps - depth
    cut = f"Cut {at}: {plural(left, 'step')} would be left, but"
    match step:
        case Step.ENTER if maze.steps is None:
            return f"Enter {at}, {plural(b, 'step')} from the start, and mark it for good."
        case Step.ENTER if not b:
            return f"Start at {at}, with {plural(steps, 'step')} to spend."
        case Step.ENTER:
            return f"Step to {at}: {b:,} taken, {steps - b:,} left."
        case Step.RETREAT:
            return f"Go back from {at}: every way on from it has been tried."
        case Step.FOUND:
            return f"The walk reaches the door at {at} after {plural(b, 'step')}."
        case Step.EARLY_DOOR:
            return f"Skip the door: {plural(b, 'step')} would be left, and it cannot be crossed."
        case Step.OUT_OF_STEPS if not steps:
            return f"Skip {at}: there are no steps to spend."
        case Step.OUT_OF_STEPS:
            return f"Skip {at}: that would be step {steps:,}, the last, and it is not the door."
        case Step.PARITY_FITS | Step.WRONG_PARITY:
            return _parity_sentence(maze, fits=step is Step.PARITY_FITS)
        case Step.MEASURED if b == UNREACHED:
            return "Measuring outwards from the door never reaches the start."
        case Step.MEASURED:
            return f"Measure outwards from the door: the start is {plural(b, 'step')} away."
        case Step.SURVEY:
            return f"Still surveying the cells that can be reached, now around {at}."
        case Step.TOO_FAR:
            return f"{cut} the door is {b:,} away."
        case Step.CUT_OFF:
            return f"Cut {at}: from there the trail and the walls shut off the door."
        case Step.FEW_DARK | Step.FEW_LIGHT:
            light = step is Step.FEW_LIGHT
            needed = cells_needed(maze.is_dark(a), left)[light]
            cells = plural(b, "light cell" if light else "dark cell")
            return f"{cut} only {cells} can still be reached, and the walk needs {needed:,}."
        case Step.SMALL_ROOMS:
            return f"{cut} the rooms on the way to the door have cells for only {b:,}."
        case Step.FEW_EDGES:
            return f"{cut} at two edges to a cell, the cells ahead can hold only {b:,}."
        case Step.WRONG_RHYTHM if b:
            return (
                f"Stop: the corridors fix a walk's length modulo {b}, and {steps:,} does not fit."
            )
        case Step.WRONG_RHYTHM:
            return f"Stop: the corridors leave so few routes that none takes {steps:,} steps."
        case Step.FAILED_BEFORE:
            return f"Skip {at}: it has failed before with {b:,} left and the same cells free."
        case SearchStep.SEEN:
            return f"Skip {at}: it was already reached in no more steps."
    return _engine_sentence(maze, event)


def _parity_sentence(maze: Maze, fits: bool) -> str:
    same = maze.is_dark(maze.start) == maze.is_dark(maze.door)
    colours, length = ("the same colour", "even") if same else ("different colours", "odd")
    verdict = f"and so is {maze.steps}" if fits else f"but {maze.steps} is not"
    return f"S and D have {colours}, so the length of any walk is {length}, {verdict}."


def _engine_sentence(maze: Maze, event: Event) -> str:
    step, a, b, *_ = event
    at = format_cell(maze.place(a))
    match step:
        case Step.RESHAPE if not a:
            return "The sweep shows that a walk exists, so trace it back."
        case Step.RESHAPE:
            return f"Round {a}: take up the whole walk again, and go on reshaping it."
        case Step.LAY:
            return f"Lay the walk from {at} to {format_cell(maze.place(b))}."
        case Step.LIFT:
            to = format_cell(maze.place(b))
            return f"Lift the edge from {at} to {to}, to make way for a detour."
        case Step.DETOUR:
            return f"The walk now takes {plural(b, 'step')}; it must take {maze.steps:,}."
        case Step.NO_DETOUR:
            return f"That try found no useful detour, so the walk stays at {plural(b, 'step')}."
        case Step.SEARCH:
            return f"Round {a}: reshaping has not hit {maze.steps:,}, so backtrack for a while."
        case Step.SWEEP:
            return f"The sweep is at {at}, with {plural(b, 'way')} for a walk to cross its line."
    raise ValueError(step)


def explain_queue(maze: Maze, event: Event, costs: Costs, formula: str) -> str:
    step, a, b, *_ = event
    at = format_cell(maze.place(a if step is SearchStep.OPEN else b))
    _, g, h, f = costs
    if step is SearchStep.STALE:
        return f"Drop this entry for {at}: a way there shorter than {g:,} has been found since."
    cost = f"f = {formula.format(g=g, h=h, f=f)}" if h else f"{plural(g, 'step')} from S"
    if step is SearchStep.OPEN:
        return f"Queue {at}: {cost}."
    return f"Expand {at}: {cost}, the lowest in the queue."
