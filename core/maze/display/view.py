"""A maze search at one step, as a picture and a sentence."""

from array import array
from collections.abc import Callable, Iterable
from functools import lru_cache, partial
from itertools import pairwise

from core.maze.display import scenes
from core.maze.display.evidence import Evidence
from core.maze.display.parity import STAGES, show_parity
from core.maze.display.scenes import LOOKS, maze_scene, moves_fact, squares_of
from core.maze.display.sentences import narrate
from core.maze.rules import Maze
from core.maze.searches.shortest import breadth_first
from core.maze.steps import Step
from core.replay.tree import NO_NODE, SearchTree
from core.replay.view import View
from core.scene import DOWN, LEFT, RIGHT, UP, Ink, LegendEntry, Look, Role, Scene, Square
from core.search.events import Event, Kind, SearchStep
from core.search.strategy import Strategy
from core.trail import Trail
from core.words import Sentence, format_cell, plural

QUEUED, EXPANDED = 1, 2
HOTTEST = 5
MOST_TRACED = 20_000
_OPEN, _EXPAND = int(SearchStep.OPEN), int(SearchStep.EXPAND)
_EDGES = {int(Step.LAY): 1, int(Step.LIFT): -1}
_DRAWN = _OPEN, _EXPAND, Step.LAY, Step.LIFT, Step.RESHAPE, Step.SEARCH
_MEANINGS = {"g": "moves from S", "h": "estimate to D", "f": "g + h"}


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
        if SearchStep.OPEN in strategy.code.line_of:
            self.cell_texts = ("g",) if strategy.search is breadth_first else ("f", "g", "h")
        # A node never changes, so all the copies of a view share one cache.
        self._node_look = lru_cache(maxsize=16384)(partial(_node_look, board, self.tree))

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
        cells = self._trail_cells()
        return Trail(len(cells), lambda step: divmod(cells[step], stride))

    def _trail_cells(self) -> "array[int]":
        cells = self.trail[:]
        if cells and self.event and self.event[0] is Step.FOUND:
            cells.append(self.board.door)
        return cells

    @property
    def _shown(self) -> str:
        """Which of a node's numbers its cell shows."""
        return self.cell_text or next(iter(self.cell_texts), "g")

    def scene(self) -> Scene:
        maze, event = self.board, self.event
        scene = maze_scene(maze)
        scene.legend = self._legend()
        if event and event[0] in STAGES:
            scene.facts, scene.focus = moves_fact(maze, 0), maze.place(maze.start)
            show_parity(scene, maze, event[0])
            return scene
        self._draw_search(scene, squares_of(maze.steps))
        if event and self.opened:
            scene.evidence = self._costs_in_full(event)
        elif event and maze.steps is not None:
            Evidence(scene, maze, self.trail, event).show()
        return scene

    def _draw_search(self, scene: Scene, squares: tuple[Square, Square]) -> None:
        maze, walk, event = self.board, self._walk(), self.event
        ink = Ink.FOUND if event and event[0] is Step.FOUND else Ink.TRAIL
        # A proof about the whole maze has nothing to do with the walk that is being reshaped.
        laid = 0 if event and event[0].kind is Kind.PRUNE else self.laid
        if self.opened:
            scene.base = self._best_first_looks(scene.base, walk, ink)
        else:
            lines = self.lines.copy() if laid else bytearray(len(self.lines))
            scene.base = self._depth_first_looks(squares, walk, lines, ink)
        scene.facts = moves_fact(maze, laid or max(0, walk.length - 1))
        scene.focus = walk.place(walk.length - 1) if walk.length else maze.place(maze.start)
        if maze.cell_at(scene.focus) not in (maze.start, maze.door):
            if self.opened:  # a head would hide the number that the sentence is about
                scene.point_at(scene.focus)
            else:
                scene.recast(scene.focus, Role.HEAD)
        if event:
            self._highlight(scene, event)

    def _depth_first_looks(
        self, squares: tuple[Square, Square], walk: Trail, lines: bytearray, ink: Ink
    ) -> Callable[[int, int], Look]:
        rows, stride, door, at = self.board.rows, self.board.stride, self.board.door, walk.at
        visits, bare = self.visits[:], [LOOKS[square] for square in squares]
        if is_short := walk.length <= MOST_TRACED:  # then all at once is far quicker than on demand
            sides = {1: RIGHT, -1: LEFT, stride: DOWN, -stride: UP}
            for cell, near in pairwise(self._trail_cells()):
                lines[cell] ^= sides[near - cell]
                lines[near] ^= sides[cell - near]

        def base(row: int, column: int) -> Look:
            cell, symbol = row * stride + column, rows[row - 1][column - 1]
            if visits[cell] or cell == door:
                line = lines[cell] if is_short else lines[cell] ^ at(row, column)[0]
            elif not (line := lines[cell]):
                return bare[(row + column) & 1][symbol]
            return _walked(
                symbol, squares[(row + column) & 1], visits[cell].bit_length(), line, ink
            )

        return base

    def _best_first_looks(
        self, ground: Callable[[int, int], Look], walk: Trail, ink: Ink
    ) -> Callable[[int, int], Look]:
        stride, status, nodes = self.board.stride, self.status[:], self.visits[:]
        node_look, shown, at = self._node_look, self._shown, walk.at

        def base(row: int, column: int) -> Look:
            if not status[cell := row * stride + column]:
                return ground(row, column)
            return node_look(nodes[cell], status[cell], shown, at(row, column)[0], ink)

        return base

    def _legend(self) -> list[LegendEntry]:
        can_take = self.strategy.code.line_of
        if self.cell_texts:
            number = f"{self._shown} = {_MEANINGS[self._shown]}"
            return [
                *scenes.ENDS,
                (scenes.FRONTIER[0], f"frontier; {number}"),
                scenes.EXPANDED,
                (scenes.FRONTIER[0]._replace(cursor=True), "the cell in question"),
                scenes.PARENT,
                scenes.WALLS,
            ]
        legend = [*scenes.ENDS, scenes.WALLS, scenes.WALK]
        if self.board.steps is None:
            return [*legend, scenes.RETREAT, (Look(Role.VISITED, 1), "visited")]
        counted = [scenes.COUNTED] if Step.TOO_FAR in can_take else []
        return [*legend, scenes.PRUNED, *counted, scenes.RETREAT, scenes.VISITED]

    def _costs_in_full(self, event: Event) -> list[Sentence]:
        if event[0] not in (SearchStep.OPEN, SearchStep.EXPAND):
            return []
        _, g, h, f = self.tree.costs(self.tree.node_at(self.position))
        lines = [Sentence(f"g = {g:,}: {_MEANINGS['g']}")]
        if "h" in self.cell_texts:
            lines.append(Sentence(f"h = {h:,}: {_MEANINGS['h']}"))
            lines.append(Sentence(f"f = {f:,}: the lowest goes first", "strong"))
        return lines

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
            return f"Drop this entry for {at}: a shorter way there has been found since."
        formula = self.strategy.formula.format(g=g, h=h, f=f)
        cost = f"f = {formula}" if h or "h" in self.cell_texts else f"{plural(g, 'move')} from S"
        if step is SearchStep.OPEN:
            return f"Add {at} to the frontier: {cost}."
        return f"Expand {at}: {cost}, the lowest in the frontier."

    def label(self, event: Event) -> str:
        return format_cell(self.board.place(event[1]))


@lru_cache(maxsize=8192)
def _walked(symbol: str, square: Square, visit_bits: int, line: int, ink: Ink) -> Look:
    look = LOOKS[square][symbol]._replace(line=line, ink=ink)
    if look.role is not Role.FLOOR or not visit_bits:
        return look
    # One level of heat for each eightfold rise in visits.
    return look._replace(role=Role.VISITED, tone=min(HOTTEST, visit_bits // 3 + 1))


def _node_look(
    maze: Maze, tree: SearchTree, number: int, status: int, shown: str, line: int, ink: Ink
) -> Look:
    node, costs = tree.frontier.opened_at[number], tree.frontier.costs(number)
    cell, parent = tree.log.a[node], tree.owners[node]
    arrows = dict(zip(maze.offsets, "→↓←↑", strict=True))
    arrow = "" if parent == NO_NODE else arrows.get(tree.log.a[parent] - cell, "")
    detail = f"{costs.g}+{costs.h}" if costs.h and costs.f == costs.g + costs.h else ""
    row, column = maze.place(cell)
    look = LOOKS[squares_of(maze.steps)[(row + column) & 1]][maze.rows[row - 1][column - 1]]
    role, label = look.role, look.label
    if role is Role.FLOOR:
        role, label = Role.FRONTIER if status == QUEUED else Role.CLOSED, str(getattr(costs, shown))
    return Look(role, 0, label, look.square, line, ink, arrow=arrow, detail=detail)
