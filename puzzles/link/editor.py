"""Editing a link board."""

from itertools import count
from typing import NamedTuple

from core.board import Cell
from core.link.rules import DEFAULT_STONE, NO_TILE, Link
from core.words import format_cell
from puzzles.link.build import link_from_grid
from puzzles.link.display.scenes import board_scene
from puzzles.shared.display.scene import Look, Mark, Role, Scene
from puzzles.shared.editor import Draft, Editor, Tool, next_in_cycle

LONGEST_TILE = 12
EMOJI_JOINER = "\u200d"


class _BuiltDraft(NamedTuple):
    draft: Draft
    board: Link


class LinkEditor(Editor):
    """In this editor the user types each tile's label, or copies a tile by dragging it."""

    instructions = "Enter or a click starts typing tiles. Drag a tile to copy it."
    usual_blank = NO_TILE[0]
    cell_keys = ("connect",)

    _typed: str | None = None
    """The label so far, while keys are text."""
    _last_built: _BuiltDraft | None = None

    def scene(self) -> Scene:
        board = self._board_to_draw()
        scene = board_scene(board)
        scene.mark(board.connect or (), Mark.PICKED)
        if self.is_typing:
            scene.overlay[self.cursor] = Look(Role.TILE, label=self._typed or "_", mark=Mark.HINT)
        return scene

    def _board_to_draw(self) -> Link:
        """Return the draft as a board, which is built only once for all the frames that show it."""
        draft = self.draft
        if not self._last_built or self._last_built.draft is not draft:
            self._last_built = _BuiltDraft(draft, link_from_grid(draft.rows, draft.header))
        return self._last_built.board

    def guidance(self) -> str:
        if not self.is_typing:
            return self.instructions
        keys = f"Space: next cell. Enter: done. {self.blank} is empty."
        return f"Tile at {format_cell(self.cursor)}: {self._typed}_   {keys}"

    def own_tools(self) -> list[Tool]:
        return [
            Tool("K", "Next kind of tile here", self._next_kind),
            Tool("X", "Stone here, or none", self._toggle_stone),
        ]

    # Typing.

    @property
    def is_typing(self) -> bool:
        return self._typed is not None

    def type_key(self, key: str, character: str | None) -> None:
        typed = self._typed or ""
        if key in ("space", "tab"):
            self.settle()
            self._move_to_next_cell()
            self._typed = ""
        elif key == "backspace":
            self._typed = typed[:-1]
        elif character and (character.isprintable() or character == EMOJI_JOINER):
            self._typed = (typed + character)[:LONGEST_TILE]

    def _move_to_next_cell(self) -> None:
        row, column = self.cursor
        if column < self.draft.width:
            self.cursor = row, column + 1
        elif row < self.draft.height:
            self.cursor = row + 1, 1

    def settle(self) -> None:
        label = self._typed
        self._typed = None
        if label:
            symbol = self.blank if label == NO_TILE[1] else label
            self.change(self.draft.put([self.cursor], symbol))

    def cancel(self) -> bool:
        was_typing = self.is_typing
        self._typed = None
        return was_typing

    def move_cursor(self, direction: Cell) -> None:
        self.settle()
        super().move_cursor(direction)

    def choose(self) -> None:
        if self.is_typing:
            self.settle()
        else:
            self._typed = ""

    # Other edits.

    def drag(self, origin: Cell, cell: Cell) -> None:
        self.cursor = cell
        if origin == cell:
            self._typed = ""
        else:
            self.change(self.draft.put([cell], self.draft.at(origin)))

    def change(self, draft: Draft) -> None:
        """Make this the draft. Once the last stone is gone, its symbol is free to be a tile."""
        stone = draft.header.get("stone")
        if stone and not draft.find(stone):
            draft = draft.set(stone="")
        super().change(draft)

    def resized(self, size: Cell) -> Draft:
        draft = super().resized(size)
        return draft if size == self.draft.size else draft.set(connect="")

    def _next_kind(self) -> None:
        """Cycle the cursor's cell through empty, the kinds on the board, and a new kind."""
        elsewhere = self.draft.put([self.cursor], self.blank)
        taken = {symbol for row in elsewhere.rows for symbol in row} | {self._stone}
        kinds = sorted(taken - {self.blank, self._stone})
        new_kind = next(label for label in map(str, count(1)) if label not in taken)
        cycle = [self.blank, *kinds, new_kind]
        current = self.draft.at(self.cursor)
        if current not in cycle:
            current = self.blank
        self.change(self.draft.put([self.cursor], next_in_cycle(cycle, current)))

    @property
    def _stone(self) -> str:
        """The symbol of a stone, which is empty while the board has none."""
        return self.draft.header.get("stone", "")

    def _toggle_stone(self) -> None:
        stone = self._stone or self._unused_stone_symbol()
        symbol = self.blank if self.draft.at(self.cursor) == stone else stone
        self.change(self.draft.put([self.cursor], symbol).set(stone=stone))

    def _unused_stone_symbol(self) -> str:
        symbol = DEFAULT_STONE
        while self.draft.find(symbol):
            symbol += DEFAULT_STONE
        return symbol
