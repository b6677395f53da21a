"""A maze search at one step, as a picture and a sentence."""

from array import array
from collections.abc import Iterable
from functools import lru_cache

from core.maze.display.scenes import grid_scene, steps_fact
from core.maze.rules import Maze
from core.maze.searches.distance import UNREACHED
from core.maze.searches.reach import cells_needed
from core.maze.steps import Step
from core.replay.tree import NO_NODE
from core.replay.view import View
from core.scene import DOWN, LEFT, RIGHT, UP, Ink, Look, Role, Scene
from core.search.events import Event, Kind, SearchStep
from core.search.strategy import Strategy
from core.trail import Trail
from core.words import format_cell, plural

QUEUED, EXPANDED = 1, 2
HOTTEST = 5
_OPEN, _EXPAND = int(SearchStep.OPEN), int(SearchStep.EXPAND)
_EDGES = {int(Step.LAY): 1, int(Step.LIFT): -1}
_DRAWN = _OPEN, _EXPAND, Step.LAY, Step.LIFT, Step.RESHAPE, Step.SEARCH


class MazeView(View[Maze]):
    steps = Step

    def __init__(self, board: Maze, strategy: Strategy[Maze]) -> None:
        super().__init__(board, strategy)
        cells = len(board.floor)
        self.trail = array("i")
        self.visits = array("i", [0]) * cells
        """For each cell: how often it was entered or, in a best-first search, its latest node."""
        self.status = bytearray(cells)
        self.lines = bytearray(cells)
        """The sides through which a walk that is being reshaped leaves each cell."""
        self.laid = self.opened = 0  # the edges in `lines`, and the nodes queued so far

    def apply(self, events: Iterable[tuple[int, int, int]]) -> None:
        enter, retreat, trail, visits = int(Step.ENTER), int(Step.RETREAT), self.trail, self.visits
        drawn, stride = set(map(int, _DRAWN)), self.board.stride
        side_towards = {1: RIGHT, -1: LEFT, stride: DOWN, -stride: UP}
        for step, a, b in events:
            if step == enter:
                trail.append(a)
                visits[a] += 1
            elif step == retreat:
                trail.pop()
            elif step not in drawn:
                continue
            elif step == _OPEN:
                self.status[a], visits[a] = QUEUED, self.opened
                self.opened += 1
            elif step == _EXPAND:
                self.status[int(b)] = EXPANDED
            elif step in _EDGES:
                self.lines[a] ^= side_towards[b - a]
                self.lines[b] ^= side_towards[a - b]
                self.laid += _EDGES[step]
            else:  # a new round of `auto` starts from a blank maze
                del trail[:]
                self.lines, self.laid = bytearray(len(self.lines)), 0

    def _walk(self) -> Trail:
        """From the start to the cell that the search is looking at."""
        node, stride = self.tree.node_at(self.position), self.board.stride
        if node != NO_NODE and self.tree.kind(node) is Kind.OPEN:
            nodes, subjects = self.tree.path_to(node), self.tree.log.a
            return Trail(len(nodes), lambda step: divmod(subjects[nodes[step]], stride))
        cells = self.trail[:]
        if cells and self.event and self.event[0] is Step.FOUND:
            cells.append(self.board.door)
        return Trail(len(cells), lambda step: divmod(cells[step], stride))

    def scene(self) -> Scene:
        maze, walk, lines = self.board, self._walk(), self.lines.copy()
        ink = Ink.FOUND if self.event and self.event[0] is Step.FOUND else Ink.TRAIL
        scene = grid_scene(maze.rows)
        ground, stride, status, visits = scene.base, maze.stride, self.status[:], self.visits[:]

        door = maze.door

        def base(row: int, column: int) -> Look:
            cell = row * stride + column
            if not (visits[cell] or lines[cell] or status[cell] or cell == door):
                return ground(row, column)
            if status[cell]:
                count = int(self.tree.frontier.costs(visits[cell]).g)
            else:  # one level of heat for each eightfold rise in visits
                count = min(HOTTEST, (visits[cell].bit_length() + 3) // 3) if visits[cell] else 0
            line = lines[cell] ^ walk.at(row, column)[0]
            if not (visits[cell] or status[cell] or line):
                return ground(row, column)
            return _searched(ground(row, column), status[cell], count, line, ink)

        scene.base = base
        scene.facts = steps_fact(maze, self.laid or max(0, walk.length - 1))
        scene.focus = walk.place(walk.length - 1) if walk.length else maze.place(maze.start)
        if maze.cell_at(scene.focus) not in (maze.start, maze.door):
            scene.recast(scene.focus, Role.HEAD)
        if self.event:
            self._highlight(scene, self.event)
        return scene

    def _highlight(self, scene: Scene, event: Event) -> None:
        step, cell, *_ = event
        if step.fields[0] not in ("cell", "subject"):
            return
        place = self.board.place(cell)
        if step.kind in (Kind.PRUNE, Kind.DUPLICATE):
            scene.recast(place, Role.PRUNED)
        elif step is Step.RETREAT:
            scene.recast(place, Role.RETREAT)
        elif step in (Step.SURVEY, Step.SWEEP):
            scene.recast(place, Role.FRONTIER)
        scene.focus = place

    def explain(self, event: Event) -> str:
        step, a, b, *_ = event
        if step not in (SearchStep.OPEN, SearchStep.EXPAND, SearchStep.STALE):
            return narrate(self.board, event, len(self.trail))
        at = format_cell(self.board.place(a if step is SearchStep.OPEN else b))
        _, g, h, f = self.tree.costs(self.tree.node_at(self.position))
        if step is SearchStep.STALE:
            return f"Drop this entry for {at}: a way there shorter than {g:,} has been found since."
        formula = self.strategy.formula.format(g=g, h=h, f=f)
        cost = f"f = {formula}" if h else f"{plural(g, 'step')} from S"
        if step is SearchStep.OPEN:
            return f"Queue {at}: {cost}."
        return f"Expand {at}: {cost}, the lowest in the queue."

    def label(self, event: Event) -> str:
        return format_cell(self.board.place(event[1]))


@lru_cache(maxsize=8192)
def _searched(ground: Look, status: int, count: int, line: int, ink: Ink) -> Look:
    look = ground._replace(line=line, ink=ink)
    if ground.role is not Role.FLOOR:
        return look
    if status:
        role = Role.FRONTIER if status == QUEUED else Role.CLOSED
        return look._replace(role=role, label="" if line else str(count))
    return look._replace(role=Role.VISITED, tone=count) if count else look


def narrate(maze: Maze, event: Event, depth: int) -> str:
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
            same = maze.is_dark(maze.start) == maze.is_dark(maze.door)
            colours, length = ("the same colour", "even") if same else ("different colours", "odd")
            verdict = f"and so is {steps}" if step is Step.PARITY_FITS else f"but {steps} is not"
            return f"S and D have {colours}, so the length of any walk is {length}, {verdict}."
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
            rule = f"the corridors fix a walk's length modulo {b}"
            return f"Stop: {rule}, and {steps:,} does not fit."
        case Step.WRONG_RHYTHM:
            return f"Stop: the corridors leave so few routes that none takes {steps:,} steps."
        case Step.FAILED_BEFORE:
            return f"Skip {at}: it has failed before with {b:,} left and the same cells free."
        case SearchStep.SEEN:
            return f"Skip {at}: it was already reached in no more steps."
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
            return f"The walk now takes {plural(b, 'step')}; it must take {steps:,}."
        case Step.NO_DETOUR:
            return f"That try found no useful detour, so the walk stays at {plural(b, 'step')}."
        case Step.SEARCH:
            return f"Round {a}: reshaping has not hit {steps:,}, so backtrack for a while."
        case Step.SWEEP:
            return f"The sweep is at {at}, with {plural(b, 'way')} for a walk to cross its line."
    raise ValueError(step)
