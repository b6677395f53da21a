"""These are the sentences for the maze's own steps. A search takes steps; a walk makes moves."""

from collections.abc import Sequence

from core.maze.rules import ALL, Maze
from core.maze.searches.distance import UNREACHED
from core.maze.searches.reach import cells_needed
from core.maze.steps import Step
from core.search.events import BaseStep, Event
from core.words import format_cell, format_cost, plural
from puzzles.maze.display.costs import is_counted_in_moves, reaching
from puzzles.maze.display.goals import goal_name
from puzzles.maze.display.parity import colour_after, colour_of
from puzzles.shared.display.directions import direction_of
from puzzles.shared.display.glossary import BACKTRACKING, PRUNING

_PRUNES = Step.TOO_FAR, Step.CUT_OFF, Step.FEW_DARK, Step.FEW_LIGHT, Step.FAILED_BEFORE
INTRODUCTIONS: dict[BaseStep, str] = {
    Step.ENTER: "A cell is named by its row, and then its column.",
    Step.RETREAT: BACKTRACKING,
    Step.EARLY_DOOR: "So the search must try another way.",
    Step.OUT_OF_STEPS: "The last move must be the one that enters D.",
    Step.COLOUR_BOARD: "The colours alone may show that no walk can work.",
    Step.LAST_COLOUR: "Whether a number is odd or even is called its parity.",
    Step.PARITY_FITS: "So a walk may exist.",
    Step.WRONG_PARITY: "So no walk can work, and no search is needed.",
    Step.MEASURED: "Now the search can tell when D is too far away.",
    **dict.fromkeys(_PRUNES, PRUNING),
    Step.SMALL_ROOMS: "A doorway can be used only once, so a room left behind is lost.",
    Step.FEW_EDGES: "A walk enters each cell from one neighbour, and leaves by one other.",
    Step.DETOUR: "A detour swaps a part of the walk for a longer one.",
    Step.SWEEP: "The sweep moves a line over the maze, and lists how walks can cross it.",
    Step.OPEN_BACK: "A second search starts from D, and works backwards.",
    Step.MEET: "The two halves make a whole walk, but a better one may still turn up.",
    Step.SCAN: "A scan looks along a line, without adding its cells to the frontier.",
    Step.SCAN_HIT: "That is a jump point. Only such cells join the frontier.",
    Step.BATCH: "To expand a cell is to look at every move from it.",
}


def narrate(maze: Maze, event: Event, walk: Sequence[int]) -> str:
    """Return the sentence for an event. `walk` holds the cells of the walk so far."""
    sentence = (
        _about_walking(maze, event, walk)
        or _about_parity(maze, event)
        or _about_surveying(maze, event)
        or _about_pruning(maze, event, len(walk))
        or _about_auto(maze, event)
        or _about_several_goals(maze, event)
    )
    if sentence is None:
        raise ValueError(event[0])
    return sentence


def _name(maze: Maze, cell: int) -> str:
    return format_cell(maze.place(cell))


def _moves(count: int) -> str:
    return plural(count, "move")


def _about_walking(maze: Maze, event: Event, walk: Sequence[int]) -> str | None:
    steps = maze.steps or 0
    here = _name(maze, event[1])
    match event:
        case Step.ENTER, _, 0 if maze.steps is None:
            return f"Start at {here}."
        case Step.ENTER, _, 0:
            return f"Start at {here}, with {_moves(steps)} to make."
        case Step.ENTER, cell, _:
            direction = direction_of(maze.place(walk[-2]), maze.place(cell))
            if maze.steps is None:
                return f"Move {direction} to {here}, and mark it, so as never to enter it again."
            return f"Move {direction} to {here}."
        case Step.RETREAT, *_:
            return f"Backtrack from {here}: it has no move left to try."
        case Step.FOUND, goal, walked:
            return f"{reaching(maze, goal, walked)}."
        case Step.EARLY_DOOR, _, left:
            return f"D is next door, but entering it would end the walk {_moves(left)} too early."
        case Step.OUT_OF_STEPS, *_ if steps == 0:
            return f"Skip {here}: there are no moves to make."
        case Step.OUT_OF_STEPS, *_:
            return f"Skip {here}: that would be move {steps:,}, the last, and it is not D."
    return None


def _about_parity(maze: Maze, event: Event) -> str | None:
    steps = maze.steps or 0
    door_colour = colour_of(maze, maze.door)
    first, second = colour_after(maze, 0), colour_after(maze, 1)
    last = colour_after(maze, steps)
    match event[0]:
        case Step.COLOUR_BOARD:
            return f"Look at the maze as a checkerboard. S is on a {first} cell."
        case Step.ALTERNATE:
            return f"Every move changes colour: {first}, {second}, {first}, {second} and so on."
        case Step.LAST_COLOUR:
            parity = "odd" if steps % 2 else "even"
            return f"{steps:,} is {parity}, so every walk of {_moves(steps)} ends on a {last} cell."
        case Step.PARITY_FITS:
            ending = f"a walk of {_moves(steps)} ends on {last}"
            return f"Each move changes colour, so {ending}, like D."
        case Step.WRONG_PARITY:
            return f"A walk of {_moves(steps)} ends on a {last} cell, but D is {door_colour}."
    return None


def _about_surveying(maze: Maze, event: Event) -> str | None:
    measure = "Measure how far each cell is from D"
    match event:
        case Step.MEASURED, _, distance if distance == UNREACHED:
            return f"{measure}: no way leads there from S."
        case Step.MEASURED, _, distance:
            return f"{measure}: S is {_moves(distance)} away."
        case Step.SURVEY, cell, _:
            return f"Still looking over the cells in reach, now around {_name(maze, cell)}."
        case Step.NO_WAY, goal, _ if maze.goals == ALL:
            return f"The walls cut the goal at {_name(maze, goal)} off from S, so no walk can work."
        case Step.NO_WAY, *_ if maze.goals:
            return "The walls cut every goal off from S, so there is nothing to search for."
        case Step.NO_WAY, *_:
            return "The walls cut D off from S, so there is nothing to search for."
    return None


def _about_pruning(maze: Maze, event: Event, depth: int) -> str | None:
    left = (maze.steps or 0) - depth
    prune = f"Prune {_name(maze, event[1]) if depth else 'S'}:"
    match event:
        case Step.TOO_FAR, _, distance:
            return f"{prune} D is {_moves(distance)} from there, with only {left:,} left to make."
        case Step.CUT_OFF, *_:
            return f"{prune} the walls and the walk so far cut it off from D."
        case Step.FEW_DARK | Step.FEW_LIGHT as step, cell, reachable:
            dark, light = cells_needed(maze.is_dark(cell), left)
            if step is Step.FEW_DARK:
                needed = plural(dark, "more dark cell")
            else:
                needed = plural(light, "more light cell")
            return f"{prune} the walk needs {needed}, but can reach only {reachable:,}."
        case Step.SMALL_ROOMS, _, longest:
            return f"{prune} the rooms on the way to D hold {_moves(longest)}, not {left:,}."
        case Step.FEW_EDGES, _, longest:
            return f"{prune} the cells ahead join up into {_moves(longest)} at most, not {left:,}."
        case Step.WRONG_RHYTHM, _, 0:
            return "Stop at S: the corridors leave only a few routes, and none has that length."
        case Step.WRONG_RHYTHM, _, period:
            rule = f"detours add only multiples of {period} moves"
            return f"Stop at S: between these junctions, {rule}."
        case Step.FAILED_BEFORE, *_:
            return f"{prune} it failed before, with the same cells and moves left."
    return None


def _about_several_goals(maze: Maze, event: Event) -> str | None:
    def amount(cost: float) -> str:
        return _moves(int(cost)) if is_counted_in_moves(maze) else f"cost {format_cost(cost)}"

    match event:
        case Step.BETTER, _, cost:
            return f"Keep an order of the goals that is the best so far: {amount(cost)}."
        case Step.LEG, _, goal:
            return f"In that order, goal {goal_name(maze, goal)} comes next."
        case Step.BOUNDED, count, _:
            return f"Test {plural(count, 'way')} to begin an order, to see if any could do better."
        case Step.PROVED, _, cost:
            return f"Every other order is ruled out: none can beat {amount(cost)}."
    return None


def _about_auto(maze: Maze, event: Event) -> str | None:
    steps = maze.steps or 0
    match event:
        case Step.RESHAPE, 0, _:
            return "The sweep shows that a walk exists, so trace it back."
        case Step.RESHAPE, number, _:
            return f"Round {number}: take a whole walk from S to D, and bend it to length."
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
            return f"Round {number}: no detour gave {_moves(steps)}, so try backtracking."
        case Step.BATCH, count, last:
            cells = plural(count, "cell")
            return f"Expand {cells} at once, ending at {_name(maze, last)}. A* shows each one."
        case Step.SWEEP, cell, profiles:
            ways = plural(profiles, "way")
            return f"The sweep is at {_name(maze, cell)}, with {ways} for a walk to cross its line."
    return None
