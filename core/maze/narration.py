"""A sentence for each event of a maze search."""

from core.board import counted, spell
from core.events import Event
from core.maze.distance import UNREACHED
from core.maze.reach import cells_needed
from core.maze.rules import Maze
from core.maze.steps import Step
from core.replay.tree import SearchTree


def explain(maze: Maze, event: Event, depth: int, tree: SearchTree, position: int) -> str:
    """`depth` is the number of cells on the trail."""
    step, a, b = event
    if step in (Step.OPEN, Step.EXPAND, Step.STALE):
        return _queue_sentence(maze, event, tree, position)
    at, steps = spell(maze.place(a)), maze.steps or 0
    left = steps - depth
    cut = f"Cut {at}: {counted(left, 'step')} would be left, but"
    match step:
        case Step.ENTER if maze.steps is None:
            return f"Enter {at}, {counted(b, 'step')} from the start, and mark it for good."
        case Step.ENTER if not b:
            return f"Start at {at}, with {counted(steps, 'step')} to spend."
        case Step.ENTER:
            return f"Step to {at}: {b:,} taken, {steps - b:,} left."
        case Step.RETREAT:
            return f"Go back from {at}: every way on from it has been tried."
        case Step.FOUND:
            return f"The walk reaches the door at {at} after {counted(b, 'step')}."
        case Step.EARLY_DOOR:
            return f"Skip the door: {counted(b, 'step')} would be left, and it cannot be crossed."
        case Step.OUT_OF_STEPS if not steps:
            return f"Skip {at}: there are no steps to spend."
        case Step.OUT_OF_STEPS:
            return f"Skip {at}: that would be step {steps:,}, the last, and it is not the door."
        case Step.PARITY_FITS | Step.WRONG_PARITY:
            return _parity_sentence(maze, fits=step is Step.PARITY_FITS)
        case Step.MEASURED if b == UNREACHED:
            return "Measuring outwards from the door never reaches the start."
        case Step.MEASURED:
            return f"Measure outwards from the door: the start is {counted(b, 'step')} away."
        case Step.SURVEY:
            return f"Still surveying the cells that can be reached, now around {at}."
        case Step.TOO_FAR:
            return f"{cut} the door is {b:,} away."
        case Step.CUT_OFF:
            return f"Cut {at}: from there the trail and the walls shut off the door."
        case Step.FEW_DARK | Step.FEW_LIGHT:
            light = step is Step.FEW_LIGHT
            needed = cells_needed(maze.is_dark(a), left)[light]
            cells = counted(b, "light cell" if light else "dark cell")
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
        case Step.SEEN:
            return f"Skip {at}: it was already reached in no more steps."
    return _engine_sentence(maze, event)


def _parity_sentence(maze: Maze, fits: bool) -> str:
    same = maze.is_dark(maze.start) == maze.is_dark(maze.door)
    colours, length = ("the same colour", "even") if same else ("different colours", "odd")
    verdict = f"and so is {maze.steps}" if fits else f"but {maze.steps} is not"
    return f"S and D have {colours}, so the length of any walk is {length}, {verdict}."


def _engine_sentence(maze: Maze, event: Event) -> str:
    step, a, b = event
    at = spell(maze.place(a))
    match step:
        case Step.RESHAPE if not a:
            return "The sweep shows that a walk exists, so trace it back."
        case Step.RESHAPE:
            return f"Round {a}: take up the whole walk again, and go on reshaping it."
        case Step.LAY:
            return f"Lay the walk from {at} to {spell(maze.place(b))}."
        case Step.LIFT:
            return f"Lift the edge from {at} to {spell(maze.place(b))}, to make way for a detour."
        case Step.DETOUR:
            return f"The walk now takes {counted(b, 'step')}; it must take {maze.steps:,}."
        case Step.NO_DETOUR:
            return f"That try found no useful detour, so the walk stays at {counted(b, 'step')}."
        case Step.SEARCH:
            return f"Round {a}: reshaping has not hit {maze.steps:,}, so backtrack for a while."
        case Step.SWEEP:
            return f"The sweep is at {at}, with {counted(b, 'way')} for a walk to cross its line."
    raise ValueError(step)


def _queue_sentence(maze: Maze, event: Event, tree: SearchTree, position: int) -> str:
    step, a, b = event
    at = spell(maze.place(a if step is Step.OPEN else b))
    _, g, h, f = tree.costs(tree.node_at(position))
    if step is Step.STALE:
        return f"Drop this entry for {at}: a way there shorter than {g:,} has been found since."
    cost = f"f = {g:,} so far + {h:,} estimated = {f:,}" if h else f"{counted(g, 'step')} from S"
    if step is Step.OPEN:
        return f"Queue {at}: {cost}."
    return f"Expand {at}: {cost}, the lowest in the queue."
