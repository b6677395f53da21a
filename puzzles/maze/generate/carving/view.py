"""A maze while it is being dug."""

from array import array
from collections.abc import Iterable

from core.maze.rules import Maze
from core.search import Event
from core.search.events import BaseStep
from core.search.strategy import Strategy
from core.words import format_cell
from puzzles.maze.display.scenes import HEAD, RETREAT, WALK, grid_scene
from puzzles.maze.generate.carving.algorithms import ALGORITHMS
from puzzles.maze.generate.carving.rock import CarveStep
from puzzles.shared.display.scene import Ink, LegendEntry, Look, Role, Scene
from puzzles.shared.display.view import View

ROCK, BORDERING, DUG = range(3)
MOST_DRAWN = 5000
"""The most cells of a walk or a region that one picture marks."""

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


class CarveView(View[Maze]):
    """Shows the finished maze as rock, except where the digging has been."""

    steps = CarveStep

    def __init__(self, board: Maze, strategy: Strategy[Maze]) -> None:
        super().__init__(board, strategy)
        self.ground = bytearray(len(board.floor))
        self.walk = array("i")

    def apply(self, events: Iterable[tuple[int, int, int]]) -> None:
        ground, walk = self.ground, self.walk
        for step, cell, other in events:
            if step in (CarveStep.ENTER, CarveStep.BEGIN, CarveStep.ALCOVE):
                ground[cell] = DUG
            elif step == CarveStep.JOIN:
                ground[cell] = ground[(cell + other) // 2] = ground[other] = DUG
            elif step == CarveStep.BORDER:
                ground[cell] = BORDERING
            if step in (CarveStep.ENTER, CarveStep.SET_OUT, CarveStep.WANDER):
                walk.append(cell)
            elif step == CarveStep.RETREAT:
                walk.pop()
            elif step == CarveStep.ERASE_LOOP:
                while walk[-1] != cell:
                    walk.pop()
            elif step == CarveStep.JOIN:  # Wilson's walk is dug from its far end
                del walk[-1 if len(walk) > 2 else 0 :]

    def scene(self) -> Scene:
        maze, ground = self.board, self.ground[:]
        scene = grid_scene(maze.rows)
        finished, scene.wall_shares = scene.base, None
        scene.base = lambda *cell: _UNDUG.get(ground[maze.cell_at(cell)]) or finished(*cell)
        scene.goal = "Dig a maze with exactly one way between any two cells."
        scene.about = ALGORITHMS[self.strategy.name].about
        shown = (entry for step, entry in _LEGEND.items() if step in self.strategy.code.line_of)
        scene.legend = (_UNDUG[ROCK], "rock"), (HEAD[0], "the cell in question"), *shown
        self._draw_walk(scene)
        if self.event:
            self._highlight(scene, self.event)
        return scene

    def _draw_walk(self, scene: Scene) -> None:
        places = list(map(self.board.place, self.walk[-MOST_DRAWN:]))
        scene.draw(places, Ink.TRAIL)
        for place, look in scene.overlay.items():
            if look.role is Role.WALL:
                scene.overlay[place] = look._replace(role=Role.CLOSED)

    def _highlight(self, scene: Scene, event: Event) -> None:
        step, cell, other, *_ = event
        role = Role.RETREAT if step is CarveStep.RETREAT else Role.HEAD
        if step is CarveStep.KEEP_WALL:
            for each in self._region(cell):
                scene.recast(self.board.place(each), Role.COUNTED)
            cell, role = (cell + other) // 2, Role.PRUNED
        scene.focus = self.board.place(cell)
        if cell not in (self.board.start, self.board.door):
            scene.recast(scene.focus, role)

    def _region(self, cell: int) -> set[int]:
        reached, queue = {cell}, [cell]
        for here in queue:
            for near in self.board.neighbours(here):
                if self.ground[near] == DUG and near not in reached and len(queue) < MOST_DRAWN:
                    reached.add(near)
                    queue.append(near)
        return reached - {self.board.start, self.board.door}

    def explain(self, event: Event) -> str:
        step, cell, other, *_ = event
        cell, other = (format_cell(self.board.place(each)) for each in (cell, other))
        return _SENTENCES[step].format(cell=cell, other=other)

    def label(self, event: Event) -> str:
        return format_cell(self.board.place(event[1]))
