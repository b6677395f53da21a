"""Clearing a link board by hand, and playing back a solution."""

from dataclasses import replace
from random import Random
from typing import Any, NamedTuple

from core.board import Cell, RuleError
from core.link.rules import Link, Path
from core.link.searches.rays import Rays
from core.link.searches.segments import straightest_path
from core.link.solver.pairs import all_paths
from core.search import Solved
from core.search.events import Work
from core.words import format_cell
from puzzles.link.display.scenes import board_scene, show_link
from puzzles.link.generate.generator import shuffle
from puzzles.shared.display.scene import Ink, Look, Mark, Role, Scene
from puzzles.shared.game import Game

MOST_CELLS_SEARCHED = 20_000
"""On a bigger board, finding how many corners a refused pair needs would hold up the keys."""


class Turn(NamedTuple):
    board: Link
    path: Path = ()
    """The move that led here."""


class LinkGame(Game[Link, Turn]):
    can_shuffle = True
    instructions = "Pick two equal tiles with the arrows and Enter, or click them."

    def __init__(self, board: Link) -> None:
        super().__init__(board, Turn(replace(board, connect=None)))

    def guidance(self) -> str:
        if not self.held:
            return self.instructions
        kind = self.history.now.board.at(self.held)
        return f"You hold the {kind} at {format_cell(self.held)}. Pick another, or let go with Esc."

    def pick(self, cell: Cell) -> None:
        board, first, self.held = self.history.now.board, self.held, None
        if not board.at(cell) or cell == first:
            return
        if first is None:
            self.held = cell
            return
        if board.mismatch(first, cell):
            self.held = cell
        self.play((first, cell))

    def moves(self, state: Turn) -> list[Path]:
        return list(all_paths(state.board))

    def after(self, state: Turn, move: Path) -> Turn:
        """Only a path's two ends matter."""
        board, a, b = state.board, (move[0][0], move[0][1]), (move[-1][0], move[-1][1])
        for row, column in a, b:
            if not (1 <= row <= board.height and 1 <= column <= board.width):
                raise RuleError(f"{format_cell((row, column))} is off the board.")
        if reason := board.mismatch(a, b):
            raise RuleError(f"They do not join, as {reason}.")
        if not (path := Rays(board.tiles, board.open_border).route(a, b)):
            raise RuleError(f"They do not join: {_obstacle(board, a, b)}.")
        return Turn(board.after([path]), path)

    def record_of(self, state: Turn) -> object:
        return state.path or {"shuffled": state.board.tiles.cells}

    def replayed(self, before: Turn, record: Any) -> Turn:
        if not isinstance(record, dict):
            return self.after(before, record)
        tiles, cells = before.board.tiles, tuple(record["shuffled"])
        if sorted(cells) != sorted(tiles.cells) or [*map(bool, cells)] != [*map(bool, tiles.cells)]:
            raise RuleError("A shuffle keeps the same tiles in the same cells.")
        return Turn(replace(before.board, tiles=replace(tiles, cells=cells)))

    def piece_of(self, move: Path) -> Cell:
        return move[0]

    def same_move(self, one: Path, other: Path) -> bool:
        return {one[0], one[-1]} == {other[0], other[-1]}

    def remaining(self, state: Turn) -> Link:
        return state.board

    def shuffled(self, state: Turn) -> Work[Turn]:
        board = yield from shuffle(state.board, Random())
        return Turn(board)

    def is_won(self, state: Turn) -> bool:
        return not state.board.tiles.count

    def scene(self) -> Scene:
        board, path = self.history.now
        scene = board_scene(board, self.board.tiles)
        if self.held:
            scene.mark([self.held], Mark.PICKED)
        elif path and not board.gravity:  # tiles that have fallen would seem to be its ends
            scene.draw(path, Ink.TRAIL)
        scene.point_at(self.cursor)
        return scene

    def victory(self, share: float) -> Scene:
        """Stars spread from the last pair."""
        board, path = self.history.now
        scene, (top, left) = board_scene(board, self.board.tiles), path[0] if path else (1, 1)
        ground, reach = scene.base, share * (board.height + board.width)

        def base(row: int, column: int) -> Look:
            look, away = ground(row, column), abs(row - top) + abs(column - left)
            is_lit = look.role is Role.FLOOR and away <= reach and away % 2 == 0
            return Look(Role.VANISHING, label="★") if is_lit else look

        scene.base = base
        return scene

    def show_hint(self, scene: Scene, solved: Solved) -> str:
        path = solved.solution[0]
        scene.overlay = {cell: look._replace(line=0) for cell, look in scene.overlay.items()}
        show_link(scene, path, Mark.HINT)
        kind = self.history.now.board.at(path[0])
        return f"join the {kind} at {format_cell(path[0])} to the one at {format_cell(path[-1])}"

    def follow(self, solved: Solved) -> tuple[Turn, Solved]:
        path, rest = solved.solution[0], solved.solution[1:]
        after = Turn(self.history.now.board.after([path]), path)
        return after, Solved(rest, len(rest), solved.optimal)


def _obstacle(board: Link, a: Cell, b: Cell) -> str:
    if len(board.tiles.cells) > MOST_CELLS_SEARCHED:
        return "no path between them has at most two corners"
    if (path := straightest_path(board.tiles, a, b, board.open_border)) is None:
        blocks = "stones or other tiles" if board.tiles.stones else "other tiles"
        return f"{blocks} block every path between them"
    return f"the straightest path between them has {len(path) - 2} corners, and 2 is the most"
