"""What each prune saw. An event carries one number, so the cells behind it are found again."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from core.maze.rules import Maze
from core.maze.searches.distance import UNREACHED, distances_to_door
from core.maze.searches.reach import Bitboard, ReachPruner, cells_needed, cells_of
from core.maze.solver.bounds import Block, blocks_to_door, longest_by_colour
from core.maze.steps import Step
from core.running.task import drain
from core.search.events import Event
from core.words import Sentence, plural
from puzzles.shared.display.scene import Role, Scene

MOST_CELLS = 1024
"""A larger maze gets only the event's own numbers, which keeps its frames quick."""
MOST_ROOMS = 4


@lru_cache(maxsize=4)
def _distances(maze: Maze) -> list[int]:
    return drain(distances_to_door(maze))


def _row(name: str, number: int, tone: str = "") -> Sentence:
    return Sentence(f"{name:<20}{number:>7,}", tone)


class Evidence:
    """Marks the scene with the cells behind one event, and writes out its numbers."""

    def __init__(self, scene: Scene, maze: Maze, trail: Sequence[int], event: Event) -> None:
        self.scene, self.maze, self.trail = scene, maze, trail
        self.step, self.cell, self.number = event[:3]
        self.steps = maze.steps or 0
        self.left = self.steps - len(trail)  # after the move to `cell`
        self.is_small = maze.height * maze.width <= MOST_CELLS

    def show(self) -> None:
        match self.step:
            case Step.EARLY_DOOR | Step.OUT_OF_STEPS:
                self.scene.evidence = self._wrong_move()
            case Step.MEASURED:
                self.scene.evidence = self._measured()
            case Step.TOO_FAR:
                self.scene.evidence = self._too_far()
            case Step.CUT_OFF:
                self.scene.evidence = self._cut_off()
            case Step.FEW_DARK | Step.FEW_LIGHT:
                self.scene.evidence = self._few_of_a_colour()
            case Step.SMALL_ROOMS | Step.FEW_EDGES:
                self.scene.evidence = self._short_rooms()
            case Step.FAILED_BEFORE:
                self.scene.evidence = self._failed_before()
            case Step.WRONG_RHYTHM:
                self.scene.evidence = self._wrong_period()

    def _wrong_move(self) -> list[Sentence]:
        if self.is_small:
            self._label(zip(self.trail, range(len(self.trail)), strict=True))
        is_early = self.step is Step.EARLY_DOOR
        fault = "A walk cannot go on through D." if is_early else "The last move must enter D."
        return [
            _row("this would be move", len(self.trail)),
            _row("D must be move", self.steps),
            Sentence(fault, "bad"),
        ]

    def _measured(self) -> list[Sentence]:
        lines = []
        if self.is_small:
            self._label(pair for pair in enumerate(_distances(self.maze)) if pair[1] != UNREACHED)
            lines.append(Sentence("Each cell shows its distance to D."))
        if self.number == UNREACHED:
            return [*lines, Sentence("No way leads from S to D.", "bad")]
        return [*lines, _row("shortest way from S", self.number), _row("moves to make", self.steps)]

    def _too_far(self) -> list[Sentence]:
        if self.is_small:
            distances, way, on_trail = _distances(self.maze), [self.cell], set(self.trail)
            while distances[way[-1]] > 0:
                nearer = self.maze.neighbours(way[-1])
                way.append(min(nearer, key=lambda near: (distances[near], near in on_trail)))
            self._count(way[1:])
            self._label(zip(way[1:], range(1, len(way)), strict=True))
        return [
            _row("shortest way to D", self.number),
            _row("moves left there", self.left),
            Sentence(f"{plural(self.number - self.left, 'move')} short.", "bad"),
        ]

    def _cut_off(self) -> list[Sentence]:
        lines = []
        if self.is_small:
            bits = Bitboard(self.maze)
            free = self._off_trail(bits) & ~(1 << self.maze.door)
            reached = cells_of(drain(bits.flood(self.cell, free))) - {self.cell}
            self._count(reached)
            lines.append(_row("cells in reach", len(reached)))
        return [*lines, _row("moves left there", self.left), Sentence("D is not in reach.", "bad")]

    def _few_of_a_colour(self) -> list[Sentence]:
        """Only the cells of the colour that falls short are marked, so they can be counted."""
        maze, short = self.maze, int(self.step is Step.FEW_LIGHT)
        needed, available = cells_needed(maze.is_dark(self.cell), self.left), {short: self.number}
        if self.is_small:
            ahead = self._ahead()
            counted = [cell for cell in ahead if maze.is_dark(cell) != short]
            self._count(counted)
            available[1 - short] = len(ahead) - len(counted)
        lines = [
            Sentence(f"Moves left there: {self.left:,}"),
            Sentence(f"{'cells':<6}{'needed':>9}{'in reach':>11}", "faint"),
        ]
        for colour, count in sorted(available.items()):
            text = f"{('dark', 'light')[colour]:<6}{needed[colour]:>9,}{count:>11,}"
            lines.append(Sentence(text, "bad" if count < needed[colour] else ""))
        return [*lines, Sentence("D counts, but dead ends do not.", "faint")]

    def _short_rooms(self) -> list[Sentence]:
        by_colour = self.step is Step.SMALL_ROOMS
        lines = [
            Sentence(
                "Each room is crossed only once."
                if by_colour
                else "A cell joins at most two others."
            )
        ]
        if self.is_small:
            blocks = self._blocks()
            self._count({cell for block in blocks for cell in block.cells} - {self.cell})
            if by_colour:
                lines += self._room_bounds(blocks)
        return [
            *lines,
            _row("moves at most", self.number, "bad"),
            _row("moves left there", self.left),
        ]

    def _room_bounds(self, blocks: list[Block]) -> list[Sentence]:
        bounds = [drain(longest_by_colour(self.maze, block)) for block in reversed(blocks)]
        rooms = [bound for bound in bounds if bound > 1][:MOST_ROOMS]
        lines = [_row(f"room {number}, at most", bound) for number, bound in enumerate(rooms, 1)]
        rest = sum(bounds) - sum(rooms)
        return [*lines, _row("the rest of the way", rest)] if rooms and rest else lines

    def _failed_before(self) -> list[Sentence]:
        lines = [_row("moves left there", self.left)]
        if self.is_small:
            self._count(ahead := self._ahead())
            lines.append(_row("cells in reach", len(ahead)))
        return [*lines, Sentence("This very position failed before.", "bad")]

    def _wrong_period(self) -> list[Sentence]:
        lines = []
        if self.is_small:
            usable = {cell for block in self._blocks() for cell in block.cells}
            forks = [cell for cell in usable if len(usable & {*self.maze.neighbours(cell)}) > 2]
            self._count(forks)
            lines.append(_row("junctions", len(forks)))
        if period := self.number:
            lines.append(Sentence(f"Detours add multiples of {period:,}."))
            lines.append(Sentence(f"{self.steps:,} mod {period:,} = {self.steps % period:,}"))
            return [*lines, Sentence("No route has that remainder.", "bad")]
        return [*lines, _row("moves to make", self.steps), Sentence("No route fits.", "bad")]

    def _off_trail(self, bits: Bitboard) -> int:
        return bits.floor & ~sum(1 << cell for cell in set(self.trail))

    def _ahead(self) -> set[int]:
        """The cells that the walk could still use, from the prune itself."""
        pruner = ReachPruner(self.maze, _distances(self.maze))
        pruner.usable = {self.left + 1: self._off_trail(pruner.bits)}
        drain(pruner.prune(self.cell, self.left))
        return cells_of(pruner.usable.get(self.left, 0))

    def _blocks(self) -> list[Block]:
        free = self._ahead() if self.trail else cells_of(self._off_trail(Bitboard(self.maze)))
        return drain(blocks_to_door(self.maze, self.cell, free))

    def _count(self, cells: Iterable[int]) -> None:
        for cell in cells:
            self.scene.recast(self.maze.place(cell), Role.COUNTED)

    def _label(self, numbers: Iterable[tuple[int, int]]) -> None:
        for cell, number in numbers:
            if cell not in (self.maze.start, self.maze.door):
                look = self.scene.look(place := self.maze.place(cell))
                role = Role.FLOOR if look.role is Role.HEAD else look.role  # or it shows a dot
                self.scene.recast(place, role, str(number))
