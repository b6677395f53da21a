"""Clearing a link board by hand: the player picks one tile, and then its partner."""

from core.board import Cell
from core.link.rules import Link, Path
from core.search import Solved
from core.words import format_cell
from puzzles.link.display.game_scenes import draw_hint, game_scene, victory_scene
from puzzles.link.game_rules import LinkRules, Turn
from puzzles.shared.display.scene import Scene
from puzzles.shared.game import Game


class LinkGame(Game[Link, Turn]):
    instructions = "Pick two equal tiles with the arrows and Enter, or click them."

    def __init__(self, board: Link) -> None:
        super().__init__(LinkRules(board))

    def guidance(self) -> str:
        if self.held is None:
            return self.instructions
        kind = self.history.now.board.at(self.held)
        return f"You hold the {kind} at {format_cell(self.held)}. Pick another, or let go with Esc."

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
        if board.mismatch(first, cell):
            # The move is about to be refused, and the player probably wants the new tile.
            self.held = cell
        self.play((first, cell))

    def piece_of(self, move: Path) -> Cell:
        return move[0]

    def scene(self) -> Scene:
        board, last_path = self.history.now
        scene = game_scene(board, self.board.tiles, last_path, self.held)
        scene.point_at(self.cursor)
        return scene

    def victory(self, share: float) -> Scene:
        board, last_path = self.history.now
        return victory_scene(board, self.board.tiles, last_path, share)

    def show_hint(self, scene: Scene, solved: Solved) -> str:
        return draw_hint(scene, self.history.now.board, solved.solution[0])
