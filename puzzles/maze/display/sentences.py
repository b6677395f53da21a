"""These are the sentences for the maze's own steps. A search takes steps; a walk makes moves."""

from core.maze.rules import Maze
from core.maze.searches.distance import UNREACHED
from core.maze.searches.reach import cells_needed
from core.maze.steps import Step
from core.search.events import Event
from core.words import format_cell, plural
from puzzles.maze.display.parity import colour_of


def narrate(maze: Maze, event: Event, depth: int) -> str:
    """Return the sentence for an event. `depth` is the number of cells in the walk so far."""
    sentence = (
        _about_walking(maze, event)
        or _about_parity(maze, event)
        or _about_surveying(maze, event)
        or _about_pruning(maze, event, depth)
        or _about_auto(maze, event)
    )
    if sentence is None:
        raise ValueError(event[0])
    return sentence


def _name(maze: Maze, cell: int) -> str:
    return format_cell(maze.place(cell))


def _moves(count: int) -> str:
    return plural(count, "move")


def _about_walking(maze: Maze, event: Event) -> str | None:
    steps = maze.steps or 0
    here = _name(maze, event[1])
    match event:
        case Step.ENTER, _, walked if maze.steps is None:
            return f"Visit {here}, {_moves(walked)} from S, and mark it as visited for good."
        case Step.ENTER, _, 0:
            return f"Start at {here}, with {_moves(steps)} to make."
        case Step.ENTER, _, walked:
            return f"Move to {here}: {_moves(walked)} made, {steps - walked:,} left."
        case Step.RETREAT, *_:
            return f"Backtrack from {here}: it has no neighbour left to try."
        case Step.FOUND, _, walked:
            return f"The walk reaches the goal, D, after {_moves(walked)}."
        case Step.EARLY_DOOR, _, left:
            return f"Skip D: it is too early, with {_moves(left)} still to make after it."
        case Step.OUT_OF_STEPS, *_ if steps == 0:
            return f"Skip {here}: there are no moves to make."
        case Step.OUT_OF_STEPS, *_:
            return f"Skip {here}: that would be move {steps:,}, the last, and it is not D."
    return None


def _about_parity(maze: Maze, event: Event) -> str | None:
    steps = maze.steps or 0
    door_colour = colour_of(maze, maze.door)
    ending = f"After {_moves(steps)} you stand on a {steps % 2}"
    match event[0]:
        case Step.COLOUR_BOARD:
            return "Colour the maze like a checkerboard. Call S's colour 0, and the other one 1."
        case Step.ALTERNATE:
            return "Every move changes colour, whichever way it goes: 0, 1, 0, 1 and so on."
        case Step.LAST_COLOUR:
            parity = "odd" if steps % 2 else "even"
            return f"{steps:,} is {parity}, so every walk of that many moves ends on a {steps % 2}."
        case Step.PARITY_FITS:
            return f"{ending}, and D is a {door_colour}. A walk may exist, so search for one."
        case Step.WRONG_PARITY:
            return f"{ending}, but D is a {door_colour}. No search is needed."
    return None


def _about_surveying(maze: Maze, event: Event) -> str | None:
    measure = "Measure each cell's distance, outwards from D"
    match event:
        case Step.MEASURED, _, distance if distance == UNREACHED:
            return f"{measure}: that never reaches S."
        case Step.MEASURED, _, distance:
            return f"{measure}: S is {_moves(distance)} away."
        case Step.SURVEY, cell, _:
            return f"Still surveying the cells in reach, now around {_name(maze, cell)}."
        case Step.NO_WAY, *_:
            return "Flood outwards from S: that never reaches D, so no bound would be enough."
    return None


def _about_pruning(maze: Maze, event: Event, depth: int) -> str | None:
    left = (maze.steps or 0) - depth
    prune = f"Prune {_name(maze, event[1])}:" if depth else "Stop at S:"
    opening = f"{prune} with {_moves(left)} left there,"
    match event:
        case Step.TOO_FAR, _, distance:
            return f"{opening} D is too far, at {_moves(distance)} by the shortest way."
        case Step.CUT_OFF, *_:
            return f"{prune} the walls and the walk so far cut it off from D."
        case Step.FEW_DARK | Step.FEW_LIGHT as step, cell, reachable:
            dark, light = cells_needed(maze.is_dark(cell), left)
            if step is Step.FEW_DARK:
                needed = plural(dark, "dark cell")
            else:
                needed = plural(light, "light cell")
            return f"{opening} the walk needs {needed}, and can reach only {reachable:,}."
        case Step.SMALL_ROOMS, _, longest:
            return f"{opening} the rooms on the way to D have cells for only {longest:,}."
        case Step.FEW_EDGES, _, longest:
            cells = "the cells ahead, each joined to two neighbours,"
            return f"{opening} {cells} allow only {longest:,}."
        case Step.WRONG_RHYTHM, _, 0:
            return "Stop at S: the corridors leave so few routes that each can be measured."
        case Step.WRONG_RHYTHM, _, period:
            rule = f"detours add only multiples of {period} moves"
            return f"Stop at S: between these junctions, {rule}."
        case Step.FAILED_BEFORE, *_:
            return f"{opening} and the same cells in reach, it has failed before."
    return None


def _about_auto(maze: Maze, event: Event) -> str | None:
    steps = maze.steps or 0
    match event:
        case Step.RESHAPE, 0, _:
            return "The sweep shows that a walk exists, so trace it back."
        case Step.RESHAPE, number, _:
            return f"Round {number}: return to the whole walk, and go on reshaping it."
        case Step.LAY, here, there:
            return f"Add the move from {_name(maze, here)} to {_name(maze, there)} to the walk."
        case Step.LIFT, here, there:
            move = f"the move from {_name(maze, here)} to {_name(maze, there)}"
            return f"Remove {move}, to make way for a detour."
        case Step.DETOUR, _, length:
            return f"The walk now has {_moves(length)}; it must have {steps:,}."
        case Step.NO_DETOUR, _, length:
            return f"That try found no useful detour, so the walk stays at {_moves(length)}."
        case Step.SEARCH, number, _:
            return f"Round {number}: reshaping has not hit {_moves(steps)}, so try backtracking."
        case Step.BATCH, count, last:
            cells = plural(count, "cell")
            return f"Expand {cells} at once, ending at {_name(maze, last)}. astar shows each one."
        case Step.SWEEP, cell, profiles:
            ways = plural(profiles, "way")
            return f"The sweep is at {_name(maze, cell)}, with {ways} for a walk to cross its line."
    return None
