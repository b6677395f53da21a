"""A maze search at one step, as a picture and a sentence."""

from array import array
from collections.abc import Callable, Iterable
from functools import lru_cache
from itertools import chain, pairwise

from core.maze.rules import Maze
from core.maze.searches.breadth_first import breadth_first
from core.maze.steps import Step
from core.search.events import Event, Kind, SearchStep
from core.search.outcomes import Solved
from core.search.strategy import Strategy
from core.words import Sentence, format_cell, format_cost
from puzzles.maze.display import costs, scenes
from puzzles.maze.display.costs import Commentary
from puzzles.maze.display.evidence import Evidence
from puzzles.maze.display.explored import FOLLOWED, SCANS, Explored, Looks, numbers_of, visited
from puzzles.maze.display.parity import STAGES, show_parity
from puzzles.maze.display.scenes import LOOKS, maze_scene, moves_fact, squares_of
from puzzles.maze.display.sentences import narrate
from puzzles.shared.display.scene import (
    DOWN,
    LEFT,
    RIGHT,
    UP,
    Ink,
    LegendEntry,
    Look,
    Role,
    Scene,
    Square,
)
from puzzles.shared.display.trail import Trail
from puzzles.shared.display.view import View

HOTTEST = 5
MOST_TRACED = 20_000
_EDGES = {int(Step.LAY): 1, int(Step.LIFT): -1}
_DRAWN = (
    Step.LAY,
    Step.LIFT,
    Step.RESHAPE,
    Step.SEARCH,
    Step.INADMISSIBLE,
    Step.BATCH,
    Step.INFLATED,
)


class MazeView(View[Maze]):
    steps = Step

    def __init__(self, board: Maze, strategy: Strategy[Maze]) -> None:
        super().__init__(board, strategy)
        cells = len(board.floor)
        self.trail = array("i")
        self.visits = array("i", [0]) * cells
        """How often each cell was entered."""
        self.explored = Explored(board, strategy, self.tree)
        self.lines = bytearray(cells)
        """The sides through which a walk that is being reshaped leaves each cell."""
        self.laid = 0  # the edges in `lines`
        self.doubt: int | None = None
        """Which of `costs.DOUBTS` the search has raised about its estimate, if any."""
        self.is_batched = False
        """Whether the search reports only a cell now and then, and so has no tree."""
        self._found_cost: float | None = None
        if strategy.code.line_of.keys() & {SearchStep.OPEN, SearchStep.DEEPEN}:
            priority = strategy.priority.replace(" ", "")
            self.cell_texts = tuple(dict.fromkeys((priority, *strategy.costs_shown)))

    def apply(self, events: Iterable[tuple[int, int, int]]) -> None:
        enter, retreat, trail, visits = int(Step.ENTER), int(Step.RETREAT), self.trail, self.visits
        drawn, stride = set(map(int, _DRAWN)), self.board.stride
        side_towards = {1: RIGHT, -1: LEFT, stride: DOWN, -stride: UP}
        followed, follow = set(map(int, FOLLOWED)), self.explored.follow
        for index, (step, a, b) in enumerate(events, self.position):
            if step == enter:
                trail.append(a)
                visits[a] += 1
            elif step == retreat:
                trail.pop()
            elif step in followed:
                follow(index, step, a, b)
            elif step not in drawn:
                continue
            elif step == Step.INADMISSIBLE:
                self.doubt = int(b)
            elif step == Step.INFLATED:
                self.doubt = costs.INFLATED if self.doubt is None else self.doubt
            elif step == Step.BATCH:
                visits[b], self.is_batched = 1, True
            elif step in _EDGES:
                self.lines[a] ^= side_towards[b - a]
                self.lines[b] ^= side_towards[a - b]
                self.laid += _EDGES[step]
            else:  # a new round of `auto` starts from a blank maze
                del trail[:]
                self.lines, self.laid = bytearray(len(self.lines)), 0

    def _walk(self) -> Trail:
        """From the start to the cell that the search is looking at."""
        stride = self.board.stride
        if self.is_batched and isinstance(self.outcome, Solved):
            return Trail(len(self.outcome.solution), self.outcome.solution.__getitem__)
        if self.explored:
            length, cell_after = self.explored.walk(self.position)
            return Trail(length, lambda step: divmod(cell_after(step), stride))
        cells = self._trail_cells()
        return Trail(len(cells), lambda step: divmod(cells[step], stride))

    def _trail_cells(self) -> "array[int]":
        cells = self.trail[:]
        if cells and self._has_arrived and cells[-1] != self.board.door:
            cells.append(self.board.door)
        return cells

    @property
    def _has_arrived(self) -> bool:
        return bool(self.event and self.event[0] is Step.FOUND)

    @property
    def _is_proved(self) -> bool:
        return self.doubt is None and costs.promises_cheapest(self.board, self.strategy)

    @property
    def _commentary(self) -> Commentary:
        return Commentary(self.strategy, self.explored, self.position)

    def _cost(self, walk: Trail) -> float:
        cells = map(self.board.cell_at, map(walk.place, range(walk.length)))
        return self.board.cost_of(list(cells)) if walk.length else 0

    def _final_cost(self) -> float:
        """A search finds one walk, which can be long, so it is added up only once."""
        if not self.board.has_costs:
            return int(self.tree.log.b[self.position - 1])
        if not self._found_cost:
            self._found_cost = self._cost(self._walk())
        return self._found_cost

    def _cost_facts(self, walk: Trail) -> dict[str, str]:
        facts, event = {}, self.event
        if event and self._has_arrived and not walk.length:  # batches do not give the walk
            return moves_fact(self.board, event[2])
        if self.board.has_costs and walk.length:
            if self._has_arrived:
                facts["cost"] = format_cost(self._final_cost())
            elif event and event[0] in (Step.MEET, Step.SETTLED):
                facts["cost"] = format_cost(event[2])
            elif self.explored and walk.length and self.strategy.search is not breadth_first:
                node = self.tree.node_at(self.position)
                facts["cost"] = format_cost(numbers_of(self.tree, node).g)
            elif walk.length <= MOST_TRACED:
                facts["cost"] = format_cost(self._cost(walk))
        if self.explored.bound is not None:
            facts["bound"] = format_cost(self.explored.bound)
        if self.doubt is not None:
            facts["h"] = costs.DOUBT_FACTS[self.doubt]
        return facts

    @property
    def _shown(self) -> str:
        """Which of a node's numbers its cell shows."""
        return self.cell_text or next(iter(self.cell_texts), "g")

    def scene(self) -> Scene:
        maze, event = self.board, self.event
        scene = maze_scene(maze)
        scene.legend = self._legend(scene)
        if event and event[0] in STAGES:
            scene.facts, scene.focus = moves_fact(maze, 0), maze.place(maze.start)
            show_parity(scene, maze, event[0])
            return scene
        self._draw_search(scene, squares_of(maze.steps))
        if event and maze.steps is None:
            scene.evidence = self._working(event)
        elif event:
            Evidence(scene, maze, self.trail, event).show()
        if self.doubt is not None:
            scene.about = f"{costs.DOUBTS[self.doubt]} {scene.about}"
        return scene

    def _draw_search(self, scene: Scene, squares: tuple[Square, Square]) -> None:
        maze, walk, event = self.board, self._walk(), self.event
        ink = Ink.FOUND if self._has_arrived else Ink.TRAIL
        # A proof about the whole maze has nothing to do with the walk that is being reshaped.
        laid = 0 if event and event[0].kind is Kind.PRUNE else self.laid
        if self.explored:
            node = self.tree.node_at(self.position)
            scene.base = self.explored.looks(scene.base, self._shown, walk, ink, node)
        elif self.is_batched:
            scene.base = self._visits_on(scene.base, walk, ink)
            walk.draw(scene, lambda _step: ink)
        elif maze.has_costs or maze.ends:
            scene.base = self._visits_on(scene.base, walk, ink)
        else:
            lines = self.lines.copy() if laid else bytearray(len(self.lines))
            scene.base = self._depth_first_looks(squares, walk, lines, ink)
        ends = scene.landmarks
        scene.landmarks = lambda: chain(walk.sample(), ends())
        scene.facts = moves_fact(maze, laid or max(0, walk.length - 1)) | self._cost_facts(walk)
        scene.focus = walk.place(walk.length - 1) if walk.length else maze.place(maze.start)
        if event and (event[0] in SCANS or event[0] is Step.BATCH):
            scene.focus = maze.place(event[2])
        elif event and event[0] in (Step.MEET, Step.SETTLED):
            scene.focus = maze.place(event[1])
        if maze.cell_at(scene.focus) not in (maze.start, maze.door):
            if self.explored:  # a head would hide the number that the sentence is about
                scene.point_at(scene.focus)
            else:
                scene.recast(scene.focus, Role.HEAD)
        if event and event[0] not in SCANS:
            self._highlight(scene, event)

    def _visits_on(self, ground: Looks, walk: Trail, ink: Ink) -> Looks:
        """A depth-first search over ground whose costs and tolls must stay in view."""
        visits, stride, door, at = self.visits[:], self.board.stride, self.board.door, walk.at

        def base(row: int, column: int) -> Look:
            if visits[cell := row * stride + column] or cell == door:
                return visited(ground(row, column), at(row, column)[0], ink)
            return ground(row, column)

        return base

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

    def _legend(self, bare: Scene) -> list[LegendEntry]:
        can_take = self.strategy.code.line_of
        ground = [entry for entry in bare.legend if entry in (scenes.TERRAIN, scenes.TOLL)]
        if self.cell_texts:
            return [*scenes.ENDS, *ground, *self._commentary.legend(self._shown), scenes.WALLS]
        legend = [*scenes.ENDS, *ground, scenes.WALLS, scenes.WALK]
        if self.board.steps is None:
            return [*legend, scenes.RETREAT, (Look(Role.VISITED, 1), "visited")]
        counted = [scenes.COUNTED] if Step.TOO_FAR in can_take else []
        return [*legend, scenes.PRUNED, *counted, scenes.RETREAT, scenes.VISITED]

    def _working(self, event: Event) -> list[Sentence]:
        lines = self._commentary.working(event) if self.explored else []
        if self._has_arrived and not self._is_proved:
            lines = costs.verdict(self.board, self._final_cost())
        if self.doubt is None:
            return lines
        return [Sentence(costs.DOUBTS_IN_BRIEF[self.doubt], "warning"), *lines]

    def _highlight(self, scene: Scene, event: Event) -> None:
        step, cell, *_ = event
        if step.fields[0] not in ("cell", "subject"):
            return
        place = self.board.place(cell)
        if step.kind in (Kind.PRUNE, Kind.DUPLICATE):
            scene.recast(place, Role.PRUNED)
        elif step.kind is Kind.BACKTRACK:
            scene.recast(place, Role.RETREAT)
        elif step in (Step.SURVEY, Step.SWEEP):
            scene.recast(place, Role.FRONTIER)
        scene.focus = place

    def explain(self, event: Event) -> str:
        maze = self.board
        if event[0] is Step.INADMISSIBLE:
            return costs.DOUBTS[event[2]]
        if event[0] is Step.INFLATED:
            return costs.DOUBTS[costs.INFLATED]
        if event[0] is Step.FOUND and maze.steps is None and self._walk().length:
            return costs.arrival(maze, event[2], self._final_cost(), is_proved=self._is_proved)
        sentence = self._commentary.sentence(event) if self.explored else None
        return sentence or narrate(maze, event, len(self.trail))

    def label(self, event: Event) -> str:
        side = "←D" if event[0] in (Step.OPEN_BACK, Step.SEEN_BACK) else ""
        return format_cell(self.board.place(event[1])) + side


@lru_cache(maxsize=8192)
def _walked(symbol: str, square: Square, visit_bits: int, line: int, ink: Ink) -> Look:
    look = LOOKS[square][symbol]._replace(line=line, ink=ink)
    if look.role is not Role.FLOOR or not visit_bits:
        return look
    # One level of heat for each eightfold rise in visits.
    return look._replace(role=Role.VISITED, tone=min(HOTTEST, visit_bits // 3 + 1))
