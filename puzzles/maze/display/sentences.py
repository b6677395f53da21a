"""A sentence for each event. A "step" is a step of the search; the walk makes "moves"."""

from core.maze.rules import Maze
from core.maze.searches.distance import UNREACHED
from core.maze.searches.reach import cells_needed
from core.maze.steps import Step
from core.search.events import Event, SearchStep
from core.words import format_cell, plural
from puzzles.maze.display.parity import colour_of


def narrate(maze: Maze, event: Event, depth: int) -> str:
    """`depth` is the number of cells on the trail."""
    step, a, b, *_ = event
    at, steps = format_cell(maze.place(a)), maze.steps or 0
    left, door = steps - depth, colour_of(maze, maze.door)
    prune = f"Prune {at}:" if depth else "Stop at S:"
    short = f"{prune} with {plural(left, 'move')} left there,"
    ending = f"After {plural(steps, 'move')} you stand on a {steps % 2}"
    match step:
        case Step.ENTER if maze.steps is None:
            return f"Visit {at}, {plural(b, 'move')} from S, and mark it as visited for good."
        case Step.ENTER if not b:
            return f"Start at {at}, with {plural(steps, 'move')} to make."
        case Step.ENTER:
            return f"Move to {at}: {plural(b, 'move')} made, {steps - b:,} left."
        case Step.RETREAT:
            return f"Backtrack from {at}: it has no neighbour left to try."
        case Step.FOUND:
            return f"The walk reaches the goal, D, after {plural(b, 'move')}."
        case Step.EARLY_DOOR:
            return f"Skip D: it is too early, with {plural(b, 'move')} still to make after it."
        case Step.OUT_OF_STEPS if not steps:
            return f"Skip {at}: there are no moves to make."
        case Step.OUT_OF_STEPS:
            return f"Skip {at}: that would be move {steps:,}, the last, and it is not D."
        case Step.COLOUR_BOARD:
            return "Colour the maze like a checkerboard. Call S's colour 0, and the other one 1."
        case Step.ALTERNATE:
            return "Every move changes colour, whichever way it goes: 0, 1, 0, 1 and so on."
        case Step.LAST_COLOUR:
            kind = "odd" if steps % 2 else "even"
            return f"{steps:,} is {kind}, so every walk of that many moves ends on a {steps % 2}."
        case Step.PARITY_FITS:
            return f"{ending}, and D is a {door}. A walk may exist, so search for one."
        case Step.WRONG_PARITY:
            return f"{ending}, but D is a {door}. No search is needed."
        case Step.MEASURED if b == UNREACHED:
            return "Measure each cell's distance, outwards from D: that never reaches S."
        case Step.MEASURED:
            return f"Measure each cell's distance, outwards from D: S is {plural(b, 'move')} away."
        case Step.SURVEY:
            return f"Still surveying the cells in reach, now around {at}."
        case Step.TOO_FAR:
            return f"{short} D is too far, at {plural(b, 'move')} by the shortest way."
        case Step.CUT_OFF:
            return f"{prune} the walls and the walk so far cut it off from D."
        case Step.FEW_DARK | Step.FEW_LIGHT:
            light = step is Step.FEW_LIGHT
            needed = cells_needed(maze.is_dark(a), left)[light]
            cells = plural(needed, "light cell" if light else "dark cell")
            return f"{short} the walk needs {cells}, and can reach only {b:,}."
        case Step.SMALL_ROOMS:
            return f"{short} the rooms on the way to D have cells for only {b:,}."
        case Step.FEW_EDGES:
            return f"{short} the cells ahead, each joined to two neighbours, allow only {b:,}."
        case Step.WRONG_RHYTHM if b:
            return f"Stop at S: between these junctions, detours add only multiples of {b} moves."
        case Step.WRONG_RHYTHM:
            return "Stop at S: the corridors leave so few routes that each can be measured."
        case Step.FAILED_BEFORE:
            return f"{short} and the same cells in reach, it has failed before."
        case SearchStep.SEEN:
            return f"Skip {at}: it has already been reached, in {plural(b, 'move')}."
        case Step.RESHAPE if not a:
            return "The sweep shows that a walk exists, so trace it back."
        case Step.RESHAPE:
            return f"Round {a}: return to the whole walk, and go on reshaping it."
        case Step.LAY:
            return f"Add the move from {at} to {format_cell(maze.place(b))} to the walk."
        case Step.LIFT:
            to = format_cell(maze.place(b))
            return f"Remove the move from {at} to {to}, to make way for a detour."
        case Step.DETOUR:
            return f"The walk now has {plural(b, 'move')}; it must have {steps:,}."
        case Step.NO_DETOUR:
            return f"That try found no useful detour, so the walk stays at {plural(b, 'move')}."
        case Step.SEARCH:
            return f"Round {a}: reshaping has not hit {plural(steps, 'move')}, so try backtracking."
        case Step.NO_WAY:
            return "Flood outwards from S: that never reaches D, so no bound would be enough."
        case Step.BATCH:
            near = format_cell(maze.place(b))
            return f"Expand {plural(a, 'cell')} at once, ending at {near}. astar shows each one."
        case Step.SWEEP:
            return f"The sweep is at {at}, with {plural(b, 'way')} for a walk to cross its line."
    raise ValueError(step)
