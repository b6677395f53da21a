"""Editing a link board."""

from itertools import count

from core.board import Cell
from core.link.rules import DEFAULT_STONE, NO_TILE, Link
from core.words import format_cell
from puzzles.link.build import link_from_grid
from puzzles.link.display.scenes import board_scene
from puzzles.shared.display.scene import Look, Mark, Role, Scene
from puzzles.shared.editor import Draft, Editor, Tool

LONGEST_TILE = 12


class LinkEditor(Editor):
    instructions = "Enter or a click starts typing tiles. Drag a tile to copy it."
    blank, cell_keys = NO_TILE[0], ("connect",)
    typed: str | None = None
    """The label so far, while keys are text."""
    _shown: tuple[Draft, Link] | None = None

    def scene(self) -> Scene:
        if not self._shown or self._shown[0] is not self.draft:
            self._shown = self.draft, link_from_grid(self.draft.rows, self.draft.header)
        scene = board_scene(self._shown[1])
        scene.mark(self._shown[1].connect or (), Mark.PICKED)
        if self.typed is not None:
            scene.overlay[self.cursor] = Look(Role.TILE, label=self.typed or "_", mark=Mark.HINT)
        return scene

    def guidance(self) -> str:
        if self.typed is None:
            return self.instructions
        keys = f"Space: next cell. Enter: done. {self.blank} is empty."
        return f"Tile at {format_cell(self.cursor)}: {self.typed}_   {keys}"

    def own_tools(self) -> list[Tool]:
        return [
            Tool("K", "Next kind of tile here", self._next_kind),
            Tool("X", "Stone here, or none", self._toggle_stone),
        ]

    @property
    def is_typing(self) -> bool:
        return self.typed is not None

    def type_key(self, key: str, character: str | None) -> None:
        typed = self.typed or ""
        if key in ("space", "tab"):
            self.settle()
            (row, column), (height, width) = self.cursor, self.draft.size
            if self.cursor != (height, width):
                self.cursor = (row, column + 1) if column < width else (row + 1, 1)
            self.typed = ""
        elif key == "backspace":
            self.typed = typed[:-1]
        elif character and (character.isprintable() or character == "\u200d"):  # joins emoji
            self.typed = (typed + character)[:LONGEST_TILE]

    def settle(self) -> None:
        typed, self.typed = self.typed, None
        if typed:
            self.change(self.draft.put([self.cursor], self.blank if typed == NO_TILE[1] else typed))

    def cancel(self) -> bool:
        was_typing, self.typed = self.is_typing, None
        return was_typing

    def move_cursor(self, direction: Cell) -> None:
        self.settle()
        super().move_cursor(direction)

    def choose(self) -> None:
        if self.is_typing:
            self.settle()
        else:
            self.typed = ""

    def drag(self, origin: Cell, cell: Cell) -> None:
        self.cursor = cell
        if origin == cell:
            self.typed = ""
        else:
            self.change(self.draft.put([cell], self.draft.at(origin)))

    def _next_kind(self) -> None:
        """Go through the kinds on the board, and then a new one."""
        others = self.draft.put([self.cursor], self.blank).rows
        taken = {tile for row in others for tile in row} | {self._stone}
        kinds = sorted(taken - {self.blank, self._stone})
        fresh = next(str(n) for n in count(1) if str(n) not in taken)
        cycle, now = [self.blank, *kinds, fresh], self.draft.at(self.cursor)
        after = cycle[(cycle.index(now) + 1) % len(cycle)] if now in cycle else cycle[1]
        self.change(self.draft.put([self.cursor], after))

    @property
    def _stone(self) -> str:
        return self.draft.header.get("stone", "")

    def _toggle_stone(self) -> None:
        """The first stone gets a symbol that no tile has."""
        symbols = (DEFAULT_STONE * length for length in count(1))
        stone = self._stone or next(each for each in symbols if not self.draft.find(each))
        symbol = self.blank if self.draft.at(self.cursor) == stone else stone
        self.change(self.draft.put([self.cursor], symbol).set(stone=stone))

    def change(self, draft: Draft) -> None:
        """Once the last stone is gone, its symbol is free to be a tile."""
        stone = draft.header.get("stone")
        super().change(draft.set(stone="") if stone and not draft.find(stone) else draft)

    def resized(self, size: Cell) -> Draft:
        draft = super().resized(size)
        return draft if size == self.draft.size else draft.set(connect="")
