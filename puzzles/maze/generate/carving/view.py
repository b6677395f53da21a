"""A maze while it is being dug."""

from array import array
from collections.abc import Callable, Iterable
from itertools import islice
from random import Random

from core.maze.rules import Maze
from core.search import Event
from core.search.distances import flood_fill
from core.search.events import BaseStep
from core.search.outcomes import Search, Unknown
from core.search.strategy import Strategy
from core.words import format_cell
from puzzles.maze.display.scenes import HEAD, RETREAT, WALK, grid_scene
from puzzles.maze.generate.carving.algorithms import ALGORITHMS, carve
from puzzles.maze.generate.carving.rock import CarveStep
from puzzles.shared.display.scene import Ink, LegendEntry, Look, Role, Scene
from puzzles.shared.display.timeline import Timeline
from puzzles.shared.display.view import View

ROCK, BORDERING, DUG = range(3)
MOST_DRAWN = 5000
"""The most cells of a walk or a region that one picture marks."""

_ONE_IF_DUG = bytes.maketrans(bytes([ROCK, BORDERING, DUG]), bytes([0, 0, 1]))
_UNDUG = {ROCK: Look(Role.WALL), BORDERING: Look(Role.FRONTIER)}
_LEGEND: dict[CarveStep, LegendEntry] = {
    CarveStep.ENTER: (WALK[0], "the way back to S"),
    CarveStep.RETREAT: RETREAT,
    CarveStep.BORDER: (_UNDUG[BORDERING], "a room in the frontier"),
    CarveStep.KEEP_WALL: (Look(Role.COUNTED), "rooms already connected"),
    CarveStep.WANDER: (WALK[0], "the random walk, not yet dug"),
}
_SENTENCES: dict[BaseStep, str] = {
    CarveStep.ENTER: "Dig out {cell}: only rock lies beyond it, so this makes no loop.",
    CarveStep.RETREAT: "Backtrack from {cell}: any more digging there would break into a passage.",
    CarveStep.BEGIN: "Open the first room, {cell}.",
    CarveStep.JOIN: "Join {cell} to {other}: no passage connects them yet, so this makes no loop.",
    CarveStep.ALCOVE: "Open the alcove at {cell}, as this side has no space for more rooms.",
    CarveStep.BORDER: "Add {cell} to the frontier: it now lies beside the maze.",
    CarveStep.KEEP_WALL: "Keep the wall between {cell} and {other}: they are already connected.",
    CarveStep.SET_OUT: "Set out from {cell}, the first room that is not yet in the maze.",
    CarveStep.WANDER: "Wander to {cell}, a neighbour picked at random.",
    CarveStep.ERASE_LOOP: "The walk has come back to {cell}, so erase the loop that it made.",
}


def carving_timeline(maze: Maze, name: str, new_random: Callable[[], Random]) -> Timeline[Maze]:
    """Return the digging of a maze, to watch. `new_random` must repeat the choices that dug it."""
    algorithm = ALGORITHMS[name]

    def dig(_maze: Maze) -> Search:
        yield from carve(name, maze.height, maze.width, new_random())
        return Unknown("the maze is dug, with one way between any two cells")

    strategy = Strategy(name, algorithm.summary, dig, algorithm.code, title=algorithm.title)
    return Timeline(CarveView(maze, strategy, algorithm.about), dig(maze))


class CarveView(View[Maze]):
    """The view shows the finished maze as rock, except where the digging has been."""

    steps = CarveStep

    def __init__(self, board: Maze, strategy: Strategy[Maze], about: str) -> None:
        super().__init__(board, strategy)
        self.about = about
        """The sentences that explain the algorithm."""
        self.ground = bytearray(len(board.floor))
        """For each cell: `ROCK`, `BORDERING` or `DUG`."""
        self.walk = array("i")
        """The cells of the backtracker's way back, or of Wilson's random walk."""

    def apply(self, events: Iterable[tuple[int, int, int]]) -> None:
        ground = self.ground
        walk = self.walk
        for step, cell, other_cell in events:
            match step:
                case CarveStep.ENTER:
                    ground[cell] = DUG
                    walk.append(cell)
                case CarveStep.RETREAT:
                    walk.pop()
                case CarveStep.WANDER | CarveStep.SET_OUT:
                    walk.append(cell)
                case CarveStep.ERASE_LOOP:
                    while walk[-1] != cell:
                        walk.pop()
                case CarveStep.JOIN:
                    wall = _between(cell, other_cell)
                    ground[cell] = ground[wall] = ground[other_cell] = DUG
                    # Wilson's walk is dug from its far end, and its last two rooms go together.
                    if len(walk) > 2:
                        walk.pop()
                    else:
                        del walk[:]
                case CarveStep.BORDER:
                    ground[cell] = BORDERING
                case CarveStep.BEGIN | CarveStep.ALCOVE:
                    ground[cell] = DUG

    def scene(self) -> Scene:
        maze = self.board
        ground = self.ground.copy()  # The scene may be drawn after the view has moved on.
        scene = grid_scene(maze.rows)
        finished = scene.base

        def look_at(row: int, column: int) -> Look:
            state = ground[maze.cell_at((row, column))]
            return finished(row, column) if state == DUG else _UNDUG[state]

        scene.base = look_at
        scene.wall_shares = None  # They are those of the finished maze.
        scene.goal = "Dig a maze with exactly one way between any two cells."
        scene.about = self.about
        own_entries = (entry for step, entry in _LEGEND.items() if step in self.strategy.steps)
        scene.legend = (_UNDUG[ROCK], "rock"), (HEAD[0], "the cell in question"), *own_entries
        self._draw_walk(scene)
        if self.event:
            self._highlight(scene, self.event)
        return scene

    def _draw_walk(self, scene: Scene) -> None:
        scene.draw(map(self.board.place, self.walk[-MOST_DRAWN:]), Ink.TRAIL)
        # Wilson's walk runs through rock, on which a line would not show.
        for place, look in scene.overlay.items():
            if look.role is Role.WALL:
                scene.overlay[place] = look._replace(role=Role.CLOSED)

    def _highlight(self, scene: Scene, event: Event) -> None:
        """Mark the cell that an event is about."""
        step, cell, other_cell, *_ = event
        if step is CarveStep.KEEP_WALL:
            for connected in self._region(cell):
                self._recast(scene, connected, Role.COUNTED)
            cell = _between(cell, other_cell)
            role = Role.PRUNED
        elif step is CarveStep.RETREAT:
            role = Role.RETREAT
        else:
            role = Role.HEAD
        scene.focus = self.board.place(cell)
        self._recast(scene, cell, role)

    def _recast(self, scene: Scene, cell: int, role: Role) -> None:
        """Give a cell another role, unless it is the start or the door."""
        if cell not in (self.board.start, self.board.door):
            scene.recast(self.board.place(cell), role)

    def _region(self, cell: int) -> list[int]:
        """Return the cells connected to this one so far, or the nearest if they are many."""
        # A maze whose answer is NO may have had a wall built across what was dug.
        is_dug = int.from_bytes(self.ground.translate(_ONE_IF_DUG))
        passable = is_dug & int.from_bytes(self.board.floor)
        flood = flood_fill(cell, passable.to_bytes(len(self.ground)), self.board.offsets)
        return [connected for connected, _ in islice(flood, MOST_DRAWN)]

    def explain(self, event: Event) -> str:
        step, cell, other_cell, *_ = event
        return _SENTENCES[step].format(cell=self._name(cell), other=self._name(other_cell))

    def label(self, event: Event) -> str:
        return self._name(event[1])

    def _name(self, cell: int) -> str:
        return format_cell(self.board.place(cell))


def _between(room: int, neighbour: int) -> int:
    """Return the cell of the wall between two rooms."""
    return (room + neighbour) // 2
