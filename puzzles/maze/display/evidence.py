"""This shows what each prune saw. An event has one number, so its cells are found again."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from core.maze.rules import Maze
from core.maze.searches.distance import UNREACHED, distances_to_door
from core.maze.searches.reach import Bitboard, ReachPruner, cells_needed, cells_of
from core.maze.solver.bounds import Block, blocks_to_door, longest_by_colour
from core.maze.steps import Step
from core.running.task import drain
from core.search.events import Event
from core.words import plural
from puzzles.shared.display.scene import Role, Scene
from puzzles.shared.display.sentence import Sentence

MOST_CELLS = 1024
"""A larger maze gets only the event's own numbers, which keeps its frames quick."""
MOST_ROOMS = 4
"""Any further rooms share one line."""


@lru_cache(maxsize=4)
def distances_on(maze: Maze) -> list[int]:
    """Return the fewest moves from each cell to the door."""
    return drain(distances_to_door(maze))


def _row(name: str, number: int, tone: str = "") -> Sentence:
    return Sentence(f"{name:<20}{number:>7,}", tone)


class Evidence:
    """Evidence marks a scene with the cells behind one event, and writes out its numbers."""

    def __init__(self, scene: Scene, maze: Maze, walk: Sequence[int], event: Event) -> None:
        self.scene = scene
        self.maze = maze
        self.walk = walk
        self.event = event
        self.cell: int = event[1]
        self.steps = maze.steps or 0
        self.left = self.steps - len(walk)  # after the move to `cell`
        self.is_small = maze.height * maze.width <= MOST_CELLS

    def show(self) -> None:
        """Add the event's evidence to the scene, if it has any."""
        self.scene.evidence = self._mark_and_describe()

    def _mark_and_describe(self) -> Sequence[Sentence]:
        match self.event:
            case Step.EARLY_DOOR, *_:
                return self._wrong_move("A walk cannot go on through D.")
            case Step.OUT_OF_STEPS, *_:
                return self._wrong_move("The last move must enter D.")
            case Step.MEASURED, _, distance:
                return self._measured(distance)
            case Step.TOO_FAR, _, distance:
                return self._too_far(distance)
            case Step.CUT_OFF, *_:
                return self._cut_off()
            case Step.FEW_DARK, _, reachable:
                return self._too_few("dark", reachable)
            case Step.FEW_LIGHT, _, reachable:
                return self._too_few("light", reachable)
            case Step.SMALL_ROOMS, _, longest:
                return self._small_rooms(longest)
            case Step.FEW_EDGES, _, longest:
                return self._few_edges(longest)
            case Step.FAILED_BEFORE, *_:
                return self._failed_before()
            case Step.WRONG_RHYTHM, _, period:
                return self._wrong_period(period)
        return ()

    @property
    def _moves_left(self) -> Sentence:
        return _row("moves left there", self.left)

    def _wrong_move(self, fault: str) -> list[Sentence]:
        """Number the cells of the walk, to show which move this would be."""
        if self.is_small:
            for moves, cell in enumerate(self.walk):
                self._label(cell, moves)
        return [
            _row("this would be move", len(self.walk)),
            _row("D must be move", self.steps),
            Sentence(fault, "bad"),
        ]

    def _measured(self, shortest: int) -> list[Sentence]:
        """Label each cell with its distance to the door."""
        lines = []
        if self.is_small:
            for cell, distance in enumerate(distances_on(self.maze)):
                if distance != UNREACHED:
                    self._label(cell, distance)
            lines.append(Sentence("Each cell shows its distance to D."))
        if shortest == UNREACHED:
            return [*lines, Sentence("No way leads from S to D.", "bad")]
        return [*lines, _row("shortest way from S", shortest), _row("moves to make", self.steps)]

    def _too_far(self, distance: int) -> list[Sentence]:
        """Mark and number the cells of a shortest way to the door."""
        if self.is_small:
            way = self._shortest_way()
            self._count(way)
            for moves, cell in enumerate(way, 1):
                self._label(cell, moves)
        return [
            _row("shortest way to D", distance),
            self._moves_left,
            Sentence(f"{plural(distance - self.left, 'move')} short.", "bad"),
        ]

    def _shortest_way(self) -> list[int]:
        """Return the cells after this one on a way to the door, off the walk where it can be."""
        distances = distances_on(self.maze)
        on_walk = set(self.walk)
        way = []
        cell = self.cell
        while distances[cell] > 0:
            neighbours = self.maze.neighbours(cell)
            cell = min(neighbours, key=lambda choice: (distances[choice], choice in on_walk))
            way.append(cell)
        return way

    def _cut_off(self) -> list[Sentence]:
        """Mark the cells that are still in reach, none of which is beside the door."""
        lines = []
        if self.is_small:
            bits = Bitboard(self.maze)
            door = 1 << self.maze.door
            region = drain(bits.flood(self.cell, self._off_walk(bits) & ~door))
            in_reach = cells_of(region) - {self.cell}
            self._count(in_reach)
            lines.append(_row("cells in reach", len(in_reach)))
        return [*lines, self._moves_left, Sentence("D is not in reach.", "bad")]

    def _too_few(self, scarce_colour: str, reachable: int) -> list[Sentence]:
        """Mark only the cells of the colour that falls short, so that they can be counted."""
        in_reach = {scarce_colour: reachable}
        if self.is_small:
            ahead = self._ahead()
            dark = set(filter(self.maze.is_dark, ahead))
            cells = {"dark": dark, "light": ahead - dark}
            self._count(cells[scarce_colour])
            in_reach = {colour: len(cells[colour]) for colour in cells} | in_reach
        dark_needed, light_needed = cells_needed(self.maze.is_dark(self.cell), self.left)
        needed = {"dark": dark_needed, "light": light_needed}
        lines = [
            Sentence(f"Moves left there: {self.left:,}"),
            Sentence(f"{'cells':<6}{'needed':>9}{'in reach':>11}", "faint"),
        ]
        for colour, count in in_reach.items():
            tone = "bad" if count < needed[colour] else ""
            lines.append(Sentence(f"{colour:<6}{needed[colour]:>9,}{count:>11,}", tone))
        return [*lines, Sentence("D counts, but dead ends do not.", "faint")]

    def _small_rooms(self, longest: int) -> list[Sentence]:
        """Mark the rooms on the way to the door, and list how many moves each has room for."""
        lines = [Sentence("Each room is crossed only once.")]
        if self.is_small:
            blocks = self._blocks()
            self._count(_cells_in(blocks) - {self.cell})
            lines += self._room_bounds(blocks)
        return [*lines, _row("moves at most", longest, "bad"), self._moves_left]

    def _room_bounds(self, blocks: list[Block]) -> list[Sentence]:
        bounds = [drain(longest_by_colour(self.maze, block)) for block in reversed(blocks)]
        # A block of one move is a piece of corridor, and not a room.
        rooms = [bound for bound in bounds if bound > 1][:MOST_ROOMS]
        lines = [_row(f"room {number}, at most", bound) for number, bound in enumerate(rooms, 1)]
        rest = sum(bounds) - sum(rooms)
        if rooms and rest:
            lines.append(_row("the rest of the way", rest))
        return lines

    def _few_edges(self, longest: int) -> list[Sentence]:
        """Mark the cells on the way to the door."""
        if self.is_small:
            self._count(_cells_in(self._blocks()) - {self.cell})
        return [
            Sentence("A cell joins at most two others."),
            _row("moves at most", longest, "bad"),
            self._moves_left,
        ]

    def _failed_before(self) -> list[Sentence]:
        """Mark the cells in reach, which make this the same position as an earlier one."""
        lines = [self._moves_left]
        if self.is_small:
            ahead = self._ahead()
            self._count(ahead)
            lines.append(_row("cells in reach", len(ahead)))
        return [*lines, Sentence("This very position failed before.", "bad")]

    def _wrong_period(self, period: int) -> list[Sentence]:
        """Mark the junctions. A period of 0 means that every route was measured."""
        lines = []
        if self.is_small:
            junctions = self._junctions()
            self._count(junctions)
            lines.append(_row("junctions", len(junctions)))
        if period == 0:
            return [*lines, _row("moves to make", self.steps), Sentence("No route fits.", "bad")]
        return [
            *lines,
            Sentence(f"Detours add multiples of {period:,}."),
            Sentence(f"{self.steps:,} ÷ {period:,} leaves {self.steps % period:,}."),
            Sentence("No route has that remainder.", "bad"),
        ]

    def _junctions(self) -> list[int]:
        """Return the usable cells at which more than two corridors meet."""
        usable = _cells_in(self._blocks())
        return [cell for cell in usable if len(usable.intersection(self.maze.neighbours(cell))) > 2]

    def _off_walk(self, bits: Bitboard) -> int:
        """Return the open cells that the walk has not entered, as bits."""
        on_walk = sum(1 << cell for cell in set(self.walk))
        return bits.floor & ~on_walk

    def _ahead(self) -> set[int]:
        """Return the cells that the walk could still use, by running the prune again."""
        pruner = ReachPruner(self.maze, distances_on(self.maze))
        pruner.usable = {self.left + 1: self._off_walk(pruner.bits)}
        drain(pruner.prune(self.cell, self.left))
        return cells_of(pruner.usable.get(self.left, 0))

    def _blocks(self) -> list[Block]:
        """Return the rooms and corridors between this cell and the door."""
        free = self._ahead() if self.walk else cells_of(Bitboard(self.maze).floor)
        return drain(blocks_to_door(self.maze, self.cell, free))

    def _count(self, cells: Iterable[int]) -> None:
        """Mark cells as counted."""
        for cell in cells:
            self.scene.recast(self.maze.place(cell), Role.COUNTED)

    def _label(self, cell: int, number: int) -> None:
        """Write a number in a cell, unless it is the start or the door."""
        if cell in (self.maze.start, self.maze.door):
            return
        place = self.maze.place(cell)
        self.scene.recast(place, self.scene.look(place).role, str(number))


def _cells_in(blocks: list[Block]) -> set[int]:
    return {cell for block in blocks for cell in block.cells}
