"""A link search at one step, as a picture and a sentence."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator
from itertools import islice

from core.link.rules import MAX_CORNERS, Link, Pair, Path
from core.link.searches.probe import path_of
from core.link.searches.rays import Rays
from core.link.steps import Step
from core.search.events import BaseStep, Event, Kind
from core.search.strategy import Strategy
from core.words import format_cell, plural
from puzzles.link.display.positions import PositionCache
from puzzles.link.display.scenes import (
    PROBE_ENTRIES,
    TOO_BENT_ENTRY,
    board_scene,
    format_path,
    show_link,
    vanishing_scene,
)
from puzzles.link.display.sentences import INTRODUCTIONS, narrate
from puzzles.shared.display.scene import Ink, LegendEntry, Mark, Role, Scene
from puzzles.shared.display.trail import Trail
from puzzles.shared.display.view import View

RAYS_AT_ONCE = 4
"""So many rays are cast along the rows, and then as many along the columns."""

_RARER_STEPS = frozenset(
    map(int, (Step.AIM, Step.JOINED, Step.REMOVE, Step.RESTORE, Step.RESTART, Step.CAST))
)
"""The steps that change a view, besides a probe's advance and retreat."""


class LinkView(View[Link]):
    """The view follows the moves made so far, and the probe or the rays that seek the next."""

    steps = Step
    steps_that_give_reason = frozenset({Step.MISMATCH})
    marked_steps = frozenset({Step.REMOVE})

    def __init__(self, board: Link, strategy: Strategy[Link]) -> None:
        super().__init__(board, strategy)
        self.removed: list[Pair] = []
        self.positions = PositionCache(board)
        self.aim: Pair | None = None
        """The two tiles that the latest probe set out to join."""
        self.trail: list[int] = []
        """The cells that the probe is on."""
        self.joined: list[int] = []
        """The cells of the path that the latest probe found, if it found one."""
        self.rays: list[Pair] = []
        """The cell of each ray's tile, and of its tip."""

    def apply(self, events: Iterable[tuple[int, int, int]]) -> None:
        # Nearly all events are these two, and plain integers compare fastest.
        probe = int(Step.PROBE)
        withdraw = int(Step.WITHDRAW)
        trail = self.trail
        for step, cell, other_cell in events:
            if step == probe:
                trail.append(cell)
            elif step == withdraw:
                trail.pop()
            elif step in _RARER_STEPS:
                self._apply_rarer(step, cell, other_cell)

    def _apply_rarer(self, step: int, cell: int, other_cell: int) -> None:
        match step:
            case Step.AIM:
                self.aim = cell, other_cell
                self.joined = []
                self.trail.append(cell)
            case Step.JOINED:
                self.joined = [*self.trail, cell]
            case Step.REMOVE:
                self.removed.append((cell, other_cell))
            case Step.RESTORE:
                self.removed.pop()
            case Step.RESTART:
                self.removed.clear()
            case Step.CAST:
                if len(self.rays) == RAYS_AT_ONCE:
                    self.rays.clear()
                self.rays.append((cell, other_cell))

    def scene(self) -> Scene:
        event = self.event
        if event and event[0] is Step.REMOVE:
            scene = self._removal_scene()
        else:
            scene = self._search_scene(event)
        most_important, *others = scene.legend
        scene.legend = most_important, *self._probe_legend(), *others
        return scene

    def _probe_legend(self) -> list[LegendEntry]:
        """Return the entries for what this strategy's probe can look like, if it has one."""
        entries: list[LegendEntry] = []
        if Step.PROBE in self.strategy.steps:
            entries += PROBE_ENTRIES
        if Step.TOO_BENT in self.strategy.steps:
            entries.append(TOO_BENT_ENTRY)
        return entries

    def _removal_scene(self) -> Scene:
        before = self.positions.after(self.removed[:-1])
        after = self.positions.after(self.removed)
        path = self._path_between(before, self.removed[-1])
        return vanishing_scene(before, path, after, self.board.tiles)

    def _search_scene(self, event: Event | None) -> Scene:
        """Return the picture for any event but a removal, or for the time before the first."""
        board = self.positions.after(self.removed)
        step = event[0] if event else None
        has_pair_in_question = bool(board.connect) or self._is_probing(step) or _names_a_pair(step)
        scene = board_scene(board, self.board.tiles, is_dim=has_pair_in_question)
        if event:
            self._draw_pair(scene, board, event)
        if board.connect:
            scene.mark(board.connect, Mark.PICKED)
            scene.focus = scene.focus or board.connect[0]
        if step is not Step.LINKED:
            for ray in self.rays:
                scene.draw(map(board.tiles.place, ray), Ink.STRAIGHT)
        if event and _refuses_a_cell(event[0]):
            self._draw_refusal(scene, board, event)
        return scene

    def _is_probing(self, step: BaseStep | None) -> bool:
        """A probe's last step leaves no trail, but is still part of the probe."""
        return bool(self.trail) or step is Step.WITHDRAW

    def _draw_pair(self, scene: Scene, board: Link, event: Event) -> None:
        """Draw the two tiles that an event is about, with the path or the probe between them."""
        step, cell, other_cell, *_ = event
        pair = cell, other_cell
        is_returning_path = self.joined and step in (Step.JOINED, Step.WITHDRAW)
        if is_returning_path or step in (Step.LINKED, Step.SAFE, Step.GUESS):
            show_link(scene, self._path_between(board, pair))
        elif step in (Step.MISMATCH, Step.NOT_TO_BLAME, Step.RESTORE):
            scene.mark(map(board.tiles.place, pair), Mark.PICKED)
        elif self.aim and self._is_probing(step):
            if self.trail:
                self._draw_probe(scene)
            scene.mark(map(board.tiles.place, self.aim), Mark.PICKED)

    def _path_between(self, board: Link, pair: Pair) -> Path:
        """Return the path that the probe found or, if no probe was used, the one that rays find."""
        if self.joined:
            return path_of(board.tiles, self.joined)
        start, end = map(board.tiles.place, pair)
        return Rays(board.tiles, board.open_border).route(start, end) or ()

    def _draw_probe(self, scene: Scene) -> None:
        """Draw the probe's trail, in another ink after each corner."""
        place = self.board.tiles.place
        cells = self.trail.copy()  # The scene may be drawn after the view has moved on.
        first_corners = list(islice(_corner_indices(cells), MAX_CORNERS + 1))
        trail = Trail(len(cells), lambda index: place(cells[index]))
        trail.draw(scene, lambda index: Ink(bisect_right(first_corners, index)))
        scene.focus = place(cells[-1])
        corners = plural(self._corners_so_far(), "corner")
        scene.status = [f"{corners} so far", *scene.status]  # A narrow line drops the last.
        if len(cells) > 1:
            scene.recast(scene.focus, Role.HEAD)

    def _corners_so_far(self) -> int:
        """The trail can be millions of cells long, so this reads the event that made its tip."""
        step, _, corners, *_ = self.tree.log[self.tree.node_at(self.position)]
        return int(corners) if step is Step.PROBE else 0

    def _draw_refusal(self, scene: Scene, board: Link, event: Event) -> None:
        """Mark the cell that the search will not enter, and draw any pruned move to it."""
        step, cell, corners, *_ = event
        place = board.tiles.place(cell)
        scene.recast(place, Role.OBSTACLE if board.tiles.is_blocked(cell) else Role.PRUNED)
        scene.focus = place
        if step in (Step.THIRD_CORNER, Step.OFF_LINE):
            ink = Ink.TOO_BENT if step is Step.THIRD_CORNER else Ink(corners)
            scene.draw((board.tiles.place(self.trail[-1]), place), ink)

    def explain(self, event: Event) -> str:
        # A removal is told of the board on which its tiles still stand.
        moves = self.removed[:-1] if event[0] is Step.REMOVE else self.removed
        return narrate(self.positions.after(moves), event, has_joined=bool(self.joined))

    def branch_working(self, event: Event) -> str:
        if event[0] is not Step.PROBE:
            return ""
        if Step.THIRD_CORNER not in self.strategy.steps:
            return "The cell is empty, and this search does not check corners on the way."
        return f"The cell is empty, and {MAX_CORNERS} corners are allowed."

    def introductions(self) -> dict[BaseStep, str]:
        return INTRODUCTIONS

    def label(self, event: Event) -> str:
        step, cell, other_cell, *_ = event
        place = self.board.tiles.place
        if _names_a_pair(step):
            ends = format_path((place(cell), place(other_cell)))
            return f"remove {ends}" if step is Step.REMOVE else ends
        return format_cell(place(cell)) if step.fields[0] == "cell" else ""


def _names_a_pair(step: BaseStep | None) -> bool:
    return step is not None and step.fields == ("cell", "to")


def _refuses_a_cell(step: BaseStep) -> bool:
    return step.kind in (Kind.PRUNE, Kind.DUPLICATE) and step.fields[0] == "cell"


def _corner_indices(cells: list[int]) -> Iterator[int]:
    """Yield the index of each cell at which a trail turns."""
    for index in range(1, len(cells) - 1):
        if cells[index] - cells[index - 1] != cells[index + 1] - cells[index]:
            yield index
