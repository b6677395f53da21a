"""Clearing a link board by hand: the player picks one tile, and then its partner."""

from functools import lru_cache

from core.board import Cell, RuleError
from core.link.rules import Link, Path
from core.link.solver.pairs import all_paths
from core.search import Solved
from puzzles.link.display.game_scenes import draw_hint, draw_leaving_pair, game_scene, victory_scene
from puzzles.link.faces import tile_name
from puzzles.link.game_refusals import why_not_joined
from puzzles.link.game_rules import MOST_CELLS_SEARCHED, LinkRules, Turn
from puzzles.shared.display.scene import Scene
from puzzles.shared.game import Game


class LinkGame(Game[Link, Turn]):
    instructions = "Pick two equal tiles: click them, or use the arrows and Enter."
    dead_end = "No pair can be joined."

    def __init__(self, board: Link) -> None:
        super().__init__(LinkRules(board))

    def guidance(self) -> str:
        if self.held is None:
            return self.instructions
        return f"Now pick another {self._name_at(self.held)}."

    def _name_at(self, cell: Cell) -> str:
        board = self.history.now.board
        return tile_name(board, board.at(cell))

    def pick(self, cell: Cell) -> None:
        """Take a tile in hand, or join it to the one in hand. Any other cell lets go."""
        board = self.history.now.board
        first = self.held
        self.held = None
        if not board.at(cell) or cell == first:
            return
        if first is None:
            self.held = cell
            return
        if board.at(first) != board.at(cell):
            self.held = cell  # the player probably wants the new tile
            mismatch = f"{self._name_at(first)} and {self._name_at(cell)} differ."
            raise RuleError(mismatch, self.guidance())
        try:
            self.play((first, cell))
        except RuleError:
            raise why_not_joined(board, first, cell) from None

    def piece_of(self, move: Path) -> Cell:
        return move[0]

    def is_stuck(self) -> bool:
        return _is_known_dead(self.history.now.board)

    def spent(self) -> int:
        """Only pairs count, so a shuffle is not a move."""
        return (self.board.tiles.count - self.history.now.board.tiles.count) // 2

    def result(self) -> str:
        return "Board cleared"

    def scene(self) -> Scene:
        scene = game_scene(self.history.now.board, self.board.tiles, self.held)
        scene.point_at(self.cursor)
        return scene

    def show_last_move(self, scene: Scene) -> None:
        board, path = self.history.now
        if path and not board.gravity:  # tiles may have fallen into its ends
            draw_leaving_pair(scene, self.history.past[-2].board, self.board.tiles, path)

    def victory(self, share: float) -> Scene:
        board, last_path = self.history.now
        return victory_scene(board, self.board.tiles, last_path, share)

    def show_hint(self, scene: Scene, solved: Solved) -> str:
        return draw_hint(scene, self.history.now.board, solved.solution[0])


@lru_cache(maxsize=1)
def _is_known_dead(board: Link) -> bool:
    """Return whether no pair joins. A board too large to scan between two keys is not judged."""
    is_small = len(board.tiles.cells) <= MOST_CELLS_SEARCHED
    return is_small and next(all_paths(board), None) is None
