"""A maze while it is being dug."""

from collections.abc import Iterable
from itertools import pairwise

from core.maze.display.scenes import HEAD, RETREAT, WALK, maze_scene
from core.maze.rules import Maze
from core.maze.searches.carve import Making
from core.replay.view import View
from core.scene import DOWN, LEFT, RIGHT, UP, Look, Role, Scene
from core.search import Event
from core.search.strategy import Strategy
from core.words import format_cell

SOLID, DUG, PENDING = range(3)
_ROCK, _PENDING = Look(Role.WALL), Look(Role.FRONTIER)
_KEPT = Look(Role.PRUNED)

_ABOUT = {
    "backtracker": "A depth-first search digs through rock, turning at random, and backtracks when "
    "it is stuck. It never breaks into a passage, so the maze has no loop.",
    "prim": "Prim's algorithm grows one tree. It joins a random room of the frontier to the maze "
    "by one passage, so there is no loop. That makes many short dead ends.",
    "kruskal": "Kruskal's algorithm opens walls in random order, but never between two rooms that "
    "are already connected. Many small trees merge into one.",
    "wilson": "Wilson's algorithm walks at random until it meets the maze, erasing its own loops, "
    "and digs what is left. Every perfect maze is equally likely.",
}
_LEGENDS = {
    "backtracker": ((WALK[0], "the way back to S"), RETREAT),
    "prim": ((_PENDING, "a room of the frontier"),),
    "kruskal": ((_KEPT, "a wall that must stay"),),
    "wilson": ((_PENDING._replace(line=LEFT | RIGHT), "the random walk, not yet dug"),),
}
_SENTENCES = {
    Making.DIG: "Dig out {cell}: only rock lies beyond it, so this makes no loop.",
    Making.BACKTRACK: "Backtrack from {cell}: any more digging there would break into a passage.",
    Making.ROOT: "Open {cell}, the first room. One room alone is a tree.",
    Making.OFFER: "Add {cell} to the frontier: it is next to a room of the maze.",
    Making.ATTACH: "Take {cell} from the frontier at random, and join it to the maze at {to}.",
    Making.MERGE: "Join {cell} and {to}: no way led between them, so their two sets merge.",
    Making.KEEP_WALL: "Keep the wall between {cell} and {to}: opening it would make a loop.",
    Making.SET_OUT: "Start a random walk at {cell}, the first room that is not in the maze.",
    Making.WANDER: "Step at random from {to} to {cell}.",
    Making.ERASE: "The walk has run into itself, so erase {cell}, which is on the loop.",
    Making.ADOPT: "The walk has met the maze, so dig along it, from {to} back to {cell}.",
    Making.ALCOVE: "Dig an alcove at {cell}: this side is even, so no room fits beyond it.",
}


class CarveView(View[Maze]):
    """Shows the finished maze as rock, except where the digging has been."""

    steps = Making

    def __init__(self, board: Maze, strategy: Strategy[Maze]) -> None:
        super().__init__(board, strategy)
        self.states = bytearray(len(board.floor))
        self.lines = bytearray(len(board.floor))
        """The sides through which the digger's trail leaves each cell."""

    def apply(self, events: Iterable[tuple[int, int, int]]) -> None:
        states = self.states
        for step, cell, to in events:
            passage = (cell + to) // 2
            match step:
                case Making.DIG | Making.BACKTRACK:
                    states[cell] = DUG
                    self._toggle_line(cell, to)
                case Making.ROOT | Making.ALCOVE:
                    states[cell] = DUG
                case Making.OFFER | Making.SET_OUT:
                    states[cell] = PENDING
                case Making.ATTACH | Making.MERGE | Making.ADOPT:
                    states[cell] = states[passage] = states[to] = DUG
                case Making.WANDER:
                    states[cell], states[passage] = states[cell] or PENDING, PENDING
                case Making.ERASE:
                    states[cell] = states[passage] = SOLID
            if step in (Making.WANDER, Making.ERASE, Making.ADOPT):
                self._toggle_line(cell, passage, to)

    def _toggle_line(self, *cells: int) -> None:
        sides = dict(zip(self.board.offsets, (RIGHT, DOWN, LEFT, UP), strict=True))
        for cell, near in pairwise(cells):
            self.lines[cell] ^= sides.get(near - cell, 0)
            self.lines[near] ^= sides.get(cell - near, 0)

    def scene(self) -> Scene:
        maze, name, scene = self.board, self.strategy.name, maze_scene(self.board)
        finished, states, lines = scene.base, self.states[:], self.lines[:]

        def base(row: int, column: int) -> Look:
            if not (state := states[cell := row * maze.stride + column]):
                return _ROCK
            look = finished(row, column) if state == DUG else _PENDING
            return Look(look.role, label=look.label, line=lines[cell])

        scene.base, scene.about = base, _ABOUT[name]
        scene.goal = "Dig a maze with exactly one way between any two cells."
        scene.legend = (_ROCK, "rock"), (HEAD[0], "digger"), *_LEGENDS[name]
        if self.event:
            self._highlight(scene, self.event)
        return scene

    def _highlight(self, scene: Scene, event: Event) -> None:
        step, cell, to, *_ = event
        if step in (Making.MERGE, Making.KEEP_WALL):
            cell = (cell + to) // 2
        scene.focus = self.board.place(to if step is Making.ERASE else cell)
        roles: dict[int, Role] = {Making.BACKTRACK: Role.RETREAT, Making.KEEP_WALL: Role.PRUNED}
        if step is Making.OFFER:
            scene.point_at(scene.focus)
        elif not scene.look(scene.focus).label:
            scene.recast(scene.focus, roles.get(step, Role.HEAD))

    def explain(self, event: Event) -> str:
        cell, to = (format_cell(self.board.place(number)) for number in event[1:3])
        assert isinstance(event[0], Making)
        return _SENTENCES[event[0]].format(cell=cell, to=to)

    def label(self, event: Event) -> str:
        return format_cell(self.board.place(event[1]))
