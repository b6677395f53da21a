"""A solution played back, a move at a time."""

from core.link.rules import Link, Pair, count_corners
from core.search import Solved
from core.words import plural
from puzzles.link.display.positions import PositionCache
from puzzles.link.display.scenes import board_scene, format_path, show_link, vanishing_scene
from puzzles.shared.display.playback import Playback
from puzzles.shared.display.scene import Scene


class LinkPlayback(Playback[Link]):
    """Each move is a path. A board that asks about one pair has only one."""

    def __init__(self, board: Link, solved: Solved) -> None:
        super().__init__(board, solved)
        self.has_one_picture = bool(board.connect)
        self._positions = PositionCache(board)
        self._pairs: list[Pair] = []
        """The ends of the moves, as far as they have been shown."""

    def name(self, index: int) -> str:
        return format_path(self.moves[index])

    def scene(self, made: int) -> Scene:
        if made == 0:
            return board_scene(self.board)
        if self.board.connect:
            return self.summary()
        not_shown_yet = self.moves[len(self._pairs) : made]
        self._pairs.extend(map(self.board.ends_of, not_shown_yet))
        before = self._positions.after(self._pairs[: made - 1])
        after = self._positions.after(self._pairs[:made])
        return vanishing_scene(before, self.moves[made - 1], after, self.board.tiles)

    def summary(self) -> Scene:
        scene = board_scene(self.board)
        if self.moves:
            show_link(scene, self.moves[0])
        return scene

    def measure(self) -> str:
        if self.board.connect:
            return f"a path with {plural(count_corners(self.moves[0]), 'corner')}"
        return plural(self.solved.length, "pair")
