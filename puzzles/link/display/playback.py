"""A solution played back, a move at a time."""

from core.link.rules import Link, Pair
from core.search import Solved
from core.words import format_cell, plural
from puzzles.link.display.scenes import Positions, board_scene, show_link, vanishing_scene
from puzzles.shared.display.playback import Playback
from puzzles.shared.display.scene import Scene


class LinkPlayback(Playback[Link]):
    def __init__(self, board: Link, solved: Solved) -> None:
        super().__init__(board, solved)
        self._positions, self._pairs = Positions(board), list[Pair]()

    def name(self, index: int) -> str:
        return "-".join(map(format_cell, self.moves[index]))

    def scene(self, made: int) -> Scene:
        if not made:
            return board_scene(self.board)
        if self.board.connect:
            return self.summary()
        cell_at, unseen = self.board.tiles.cell_at, self.moves[len(self._pairs) : made]
        self._pairs += ((cell_at(path[0]), cell_at(path[-1])) for path in unseen)
        before, after = (self._positions.after(self._pairs[:n]) for n in (made - 1, made))
        return vanishing_scene(before, self.moves[made - 1], after, self.board.tiles)

    def summary(self) -> Scene:
        scene = board_scene(self.board)
        if self.moves:
            show_link(scene, self.moves[0])
        return scene

    def measure(self) -> str:
        if self.board.connect:
            return f"a path with {plural(len(self.moves[0]) - 2, 'corner')}"
        return plural(self.solved.length, "pair")
