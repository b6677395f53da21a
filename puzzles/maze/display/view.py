"""A maze view shows one step of a search, as a picture and a sentence."""

from collections.abc import Iterable, Sequence

from core.board import Cell
from core.maze.rules import ALL, Maze
from core.maze.steps import Step
from core.search.events import BaseStep, Event, Kind
from core.search.facts import Method
from core.search.outcomes import Solved
from core.search.strategy import Strategy
from core.words import format_cell, format_cost, plural
from puzzles.maze.display import costs, scenes
from puzzles.maze.display.commentary import Commentary
from puzzles.maze.display.evidence import Evidence, distances_on
from puzzles.maze.display.explored import FOLLOWED, SCANS, Explored
from puzzles.maze.display.footprints import MOST_TRACED, Footprints
from puzzles.maze.display.goals import as_set, goals_left_after, is_lettered
from puzzles.maze.display.legs import cells_of_tour
from puzzles.maze.display.parity import STAGES, show_parity
from puzzles.maze.display.scenes import maze_scene, moves_status, trail_through
from puzzles.maze.display.sentences import INTRODUCTIONS, narrate
from puzzles.maze.display.states import States
from puzzles.maze.display.tour_commentary import TOUR_INTRODUCTIONS, TourCommentary, state_name
from puzzles.shared.display.narration import numbers_of, shared_introductions
from puzzles.shared.display.scene import Ink, LegendEntry, Look, Role, Scene
from puzzles.shared.display.sentence import Sentence
from puzzles.shared.display.trail import Trail
from puzzles.shared.display.view import View

_NOTED = (
    Step.LAY,
    Step.LIFT,
    Step.RESHAPE,
    Step.SEARCH,
    Step.BATCH,
    Step.INADMISSIBLE,
    Step.INFLATED,
    Step.INCONSISTENT,
    Step.BETTER,
    Step.LEG,
    Step.PROVED,
)
"""`MazeView._note` must be given each event that has one of these steps."""
_MEETINGS = Step.MEET, Step.SETTLED


class MazeView(View[Maze]):
    """A search with a frontier or a bound is drawn by `Explored`, and any other by `Footprints`."""

    steps = Step

    def __init__(self, board: Maze, strategy: Strategy[Maze]) -> None:
        super().__init__(board, strategy)
        self.footprints = Footprints(board)
        self.explored = Explored(board, strategy.method, self.tree)
        self.states = States(board, self.tree) if board.goals == ALL else None
        """The state behind each event, where that is more than its cell."""
        self.has_richer_states = self.states is not None
        self.legs: list[tuple[int, int]] = []
        """The ends of each leg shown so far of the best walk, in a search over orders of goals."""
        self.is_order_unproved = False
        self.doubt: costs.Doubt | None = None
        """The doubt that the search has raised about its estimate, if any."""
        self.is_batched = False
        """Whether the search reports only a cell now and then, and so has no tree."""
        self._found_cost: float | None = None
        if strategy.method is not Method.OTHER:
            order = strategy.order
            self.cell_texts = tuple(dict.fromkeys((order.label, *order.numbers)))

    def play_to(self, position: int) -> None:
        super().play_to(position)
        if self.states:
            self.states.index_to(position)

    def apply(self, events: Iterable[tuple[int, int, int]]) -> None:
        # This loop sets the top speed of a replay, so it reads only local variables.
        enter = int(Step.ENTER)
        retreat = int(Step.RETREAT)
        followed = set(map(int, FOLLOWED))
        noted = set(map(int, _NOTED))
        walk = self.footprints.walk
        visits = self.footprints.visits
        follow = self.explored.follow
        for index, (step, first, second) in enumerate(events, self.position):
            if step == enter:
                walk.append(first)
                visits[first] += 1
            elif step == retreat:
                walk.pop()
            elif step in followed:
                follow(index, step, first, second)
            elif step in noted:
                self._note(step, first, second)

    def _note(self, step: int, first: int, second: int) -> None:
        """Take in one of the rarer events, with its first two numbers."""
        match step:
            case Step.LAY:
                self.footprints.lay(first, second)
            case Step.LIFT:
                self.footprints.lift(first, second)
            case Step.RESHAPE | Step.SEARCH:
                self.footprints.clear_walks()
            case Step.BATCH:
                self.footprints.visits[second] = 1
                self.is_batched = True
            case Step.INADMISSIBLE:
                self.doubt = costs.INADMISSIBLE[second]
            case Step.INFLATED:
                self.doubt = self.doubt or costs.INFLATED
            case Step.INCONSISTENT:
                self.doubt = self.doubt or costs.inconsistent(self.board, int(first), int(second))
            case Step.BETTER:
                self.legs = []
                self.is_order_unproved = True
            case Step.LEG:
                self.legs.append((int(first), int(second)))
            case Step.PROVED:
                self.is_order_unproved = False

    # What the search has found.

    @property
    def _has_arrived(self) -> bool:
        return self.step is Step.FOUND

    @property
    def _is_proved(self) -> bool:
        if self.doubt or self.is_order_unproved:
            return False
        return self.strategy.promise.is_cheapest_on(self.board)

    @property
    def _node(self) -> int:
        """The node that the search is looking at."""
        return self.tree.node_at(self.position)

    def _walk(self) -> Trail:
        """Return the walk from the start to the cell that the search is looking at."""
        explored = self.explored
        if self.legs:
            return trail_through(self.board, cells_of_tour(self.board, self.legs))
        if not (explored.has_begun or self.is_batched):
            return trail_through(self.board, self._cells_walked())
        if self.is_batched and isinstance(self.outcome, Solved):  # Batches leave no tree.
            return Trail(len(self.outcome.solution), self.outcome.solution.__getitem__)
        if explored.meeting and self.step in (*_MEETINGS, Step.FOUND):
            return explored.walk_through(explored.meeting)
        return explored.walk_to(self._node)

    def _cells_walked(self) -> Sequence[int]:
        goal = self.event[1] if self.event and self._has_arrived else None
        return self.footprints.cells_walked(goal)

    def _cost_of(self, walk: Trail) -> float:
        places = map(walk.place, range(walk.length))
        cells = list(map(self.board.cell_at, places))
        return self.board.cost_of(cells) if cells else 0

    def _final_cost(self, found: Event) -> float:
        """Return the cost of the walk that was found, which is added up only once."""
        if not self.board.has_costs:
            moves: int = found[2]
            return moves
        if not self._found_cost:
            self._found_cost = self._cost_of(self._walk())
        return self._found_cost

    # The picture.

    def scene(self) -> Scene:
        maze = self.board
        event = self.event
        scene = maze_scene(maze)
        scene.legend = self._legend(scene.legend)
        if event and event[0] in STAGES:
            scene.status = moves_status(maze, 0)
            scene.focus = maze.place(maze.start)
            show_parity(scene, maze, event[0])
            return scene

        walk = self._walk()
        self._draw_search(scene, walk)
        scene.status = self._status(walk)
        if self.states:
            self._draw_goals(scene, walk, self.states)
        self._draw_head(scene, walk)
        if event:
            self._highlight(scene, event)
            if maze.steps is None:
                scene.evidence = self._working(event)
            else:
                Evidence(scene, maze, self.footprints.walk, event).show()
        if self.doubt:
            scene.about = f"{self.doubt.sentence} {scene.about}"
        return scene

    @property
    def _shown(self) -> str:
        """Which of a node's numbers its cell shows."""
        return self.cell_text or next(iter(self.cell_texts), "g")

    @property
    def _moves_laid(self) -> int:
        """The moves on show of the walk that is being reshaped."""
        # A proof about the whole maze has nothing to do with that walk.
        is_a_proof = self.step is not None and self.step.kind is Kind.PRUNE
        return 0 if is_a_proof else self.footprints.laid

    def _draw_search(self, scene: Scene, walk: Trail) -> None:
        """Draw the cells that the search has reached, and its walk."""
        ink = Ink.TRAIL  # A walk has one look, even once it has arrived.
        scene.has_numbers = self.explored.has_numbers
        if self.states:
            self._draw_states(scene, self.states)
            walk.draw(scene, lambda _moves: ink)
        elif self.explored.has_begun:
            node = self.tree.node_at(self.position)
            scene.base = self.explored.looks(scene.base, self._shown, walk, ink, node)
        elif self.is_batched:
            scene.base = self.footprints.looks_on(scene.base, walk, ink)
            walk.draw(scene, lambda _moves: ink)
        elif self.board.has_costs or self.board.ends or self.board.goals or self.board.estimates:
            scene.base = self.footprints.looks_on(scene.base, walk, ink)
        else:
            shows_laid = self._moves_laid != 0
            scene.base = self.footprints.heat_map(self._cells_walked(), ink, shows_laid=shows_laid)
        walk.keep_visible(scene)

    def _draw_states(self, scene: Scene, states: States) -> None:
        """Draw the cells that a search for every goal has reached."""
        if self.explored.has_begun:
            looks = self.explored.looks_of_layer(scene.base, self._shown, states, self.position)
        else:
            looks = self.footprints.looks_on(scene.base, trail_through(self.board, ()), Ink.TRAIL)
        scene.base = looks

    def _draw_goals(self, scene: Scene, walk: Trail, states: States) -> None:
        """Tick the goals that the walk has visited, and draw the estimate for those left."""
        maze = self.board
        if self.legs or self._has_arrived:
            goals_left = goals_left_after(maze, walk)
        else:
            goals_left = states.goals_left(self._node)
        scenes.tick_goals(scene, maze, goals_left)
        if not self.explored.has_begun or self._has_arrived:
            return
        estimate = TourCommentary(self, self.explored, states).estimate_shown()
        if estimate:
            estimate.draw(scene)
        layer = states.goals_in_layer(states.layer_shown(self.position))
        goals = as_set(maze, layer) if is_lettered(maze) else f"one set of {len(layer)}"
        scene.status = [*scene.status, f"numbers are for states with {goals} left"]

    def _head(self, walk: Trail) -> Cell:
        """Return the cell that the search is looking at."""
        match self.event:
            case step, _, cell if step in SCANS or step is Step.BATCH:
                return self.board.place(cell)
            case step, cell, _ if step in _MEETINGS:
                return self.board.place(cell)
        if walk.length:
            return walk.place(walk.length - 1)
        return self.board.place(self.board.start)

    def _draw_head(self, scene: Scene, walk: Trail) -> None:
        head = self._head(walk)
        scene.focus = head
        is_on_an_end = self.board.cell_at(head) in (self.board.start, *self.board.doors)
        may_go_on = self.states and walk.length > 1 and not self._has_arrived
        if is_on_an_end and not may_go_on:
            return
        if self.explored.has_begun or is_on_an_end:  # A dot would hide its number or its letter.
            scene.point_at(head)
        else:
            scene.recast(head, Role.HEAD, str(walk.length - 1) if walk.length else "")

    def _highlight(self, scene: Scene, event: Event) -> None:
        """Mark the cell that an event is about, if there is one."""
        step, cell, *_ = event
        if step in (*SCANS, Step.BETTER, Step.LEG) or step.fields[0] not in ("cell", "subject"):
            return
        place = self.board.place(cell)
        if step.kind in (Kind.PRUNE, Kind.DUPLICATE):
            scene.recast(place, Role.PRUNED)
        elif step.kind is Kind.BACKTRACK:
            scene.recast(place, Role.RETREAT)
        elif step in (Step.SURVEY, Step.SWEEP):
            scene.recast(place, Role.FRONTIER)
        scene.focus = place

    def _status(self, walk: Trail) -> list[str]:
        event = self.event
        if event and self._has_arrived and not walk.length:  # The event has only its length.
            return moves_status(self.board, event[2])
        status = moves_status(self.board, self._moves_laid or max(0, walk.length - 1))
        if event and walk.length and not costs.is_counted_in_moves(self.board):
            cost = self._cost_so_far(event, walk)
            if cost is not None:
                status.append(f"cost {format_cost(cost)}")
        if self.explored.bound is not None:
            status.append(f"bound {format_cost(self.explored.bound)}")
        if self.doubt:
            status.append(f"the estimate is {self.doubt.fact}")
        return status

    def _cost_so_far(self, event: Event, walk: Trail) -> float | None:
        """Return the cost of the walk on show, unless adding it up would hold up the frame."""
        if self._has_arrived:
            return self._final_cost(event)
        if self.explored.meeting and event[0] in _MEETINGS:
            return self.explored.meeting.cost
        if self.explored.has_begun and not self.strategy.order.counts_moves:
            return numbers_of(self.tree, self._node).g
        return self._cost_of(walk) if walk.length <= MOST_TRACED else None

    def _legend(self, of_bare_maze: Sequence[LegendEntry]) -> list[LegendEntry]:
        ground = [entry for entry in of_bare_maze if entry != scenes.WALLS]
        if self.states:
            ground.append(scenes.RETRACED)
        if self.cell_texts:
            marks = self._commentary().legend(self._shown)
            return [*ground, *marks, scenes.WALLS, scenes.PARENT]
        legend = [*ground, scenes.WALLS, scenes.WALK]
        if self.board.steps is None:
            return [*legend, scenes.RETREAT, (Look(Role.VISITED, 1), "visited")]
        legend.append(scenes.PRUNED)
        if Step.TOO_FAR in self.strategy.steps:
            legend.append(scenes.COUNTED)
        return [*legend, scenes.RETREAT, scenes.VISITED]

    # The words.

    def _commentary(self) -> Commentary:
        if self.states:
            return TourCommentary(self, self.explored, self.states)
        return Commentary(self, self.explored)

    def _working(self, event: Event) -> list[Sentence]:
        """Return the numbers behind a step of a search for the cheapest walk."""
        lines = [Sentence(self.doubt.brief, "warning")] if self.doubt else []
        if self._has_arrived and not self._is_proved:
            lines += costs.comparison(self.board, self._final_cost(event))
        elif self.explored.has_begun:
            lines += self._commentary().working(event)
        return lines

    def explain(self, event: Event) -> str:
        maze = self.board
        match event:
            case Step.INADMISSIBLE, _start, cause:
                return costs.INADMISSIBLE[cause].sentence
            case Step.INFLATED, *_:
                return costs.INFLATED.sentence
            case Step.INCONSISTENT, here, there:
                return costs.inconsistent(maze, here, there).sentence
            case Step.FOUND, goal, moves if maze.steps is None and self._walk().length:
                cost = self._final_cost(event)
                return costs.arrival(maze, goal, moves, cost, is_proved=self._is_proved)
        has_commentary = self.explored.has_begun or self.states
        sentence = self._commentary().sentence(event) if has_commentary else None
        return sentence or narrate(maze, event, self.footprints.walk)

    def branch_working(self, event: Event) -> str:
        if self.explored.has_begun:
            return self._commentary().branch_working(event)
        if event[0] is not Step.ENTER or not event[2] or self.board.steps is None:
            return ""
        left = self.board.steps - event[2]
        if Step.TOO_FAR in self.strategy.steps:
            distance = plural(distances_on(self.board)[event[1]], "move")
            return f"D is {distance} from there, with {left:,} left to make, so it is not too far."
        return f"That cell is free, and leaves {plural(left, 'move')} to make."

    def introductions(self) -> dict[BaseStep, str]:
        order = self.strategy.order
        if self.states:
            return shared_introductions(order, "state") | INTRODUCTIONS | TOUR_INTRODUCTIONS
        return shared_introductions(order, "cell") | INTRODUCTIONS

    def node_label(self, node: int) -> str:
        if self.states:
            return state_name(self.states, self.explored.cell_of(node), node)
        return super().node_label(node)

    def label(self, event: Event) -> str:
        step, cell, *_ = event
        side = "←D" if step in (Step.OPEN_BACK, Step.SEEN_BACK) else ""
        return format_cell(self.board.place(cell)) + side
