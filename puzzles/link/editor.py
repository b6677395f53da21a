"""Editing a link board."""

from itertools import count
from typing import NamedTuple

from core.board import Board, Cell, RuleError
from core.link.rules import DEFAULT_STONE, NO_TILE, Link
from core.words import plural
from puzzles.link.build import link_from_grid
from puzzles.link.display.scenes import board_scene
from puzzles.link.faces import with_suits
from puzzles.shared.display.scene import Look, Mark, Role, Scene
from puzzles.shared.editor import Draft, Editable, Editor, Tool, Typing, at_end, next_in_cycle

TYPING_TOOL = "Type labels"


class _BuiltDraft(NamedTuple):
    draft: Draft
    board: Link


class LinkEditor(Editor):
    """In this editor the user lays tiles in pairs, copies them, or types their labels."""

    usual_blank = NO_TILE[0]
    cell_keys = ("connect",)

    _last_built: _BuiltDraft | None = None

    def __init__(self, puzzle: Editable[Link], board: Link) -> None:
        super().__init__(puzzle, board)
        self._has_suits = board.has_suits

    def board(self) -> Board:
        """A board that showed suits keeps them, until it has a label of the user's own."""
        board = super().board()
        assert isinstance(board, Link)
        return with_suits(board) if self._has_suits else board

    def scene(self) -> Scene:
        board = self._board_to_draw()
        if self._has_suits and self.tool.title != TYPING_TOOL:  # what is typed is a bare label
            board = with_suits(board)
        scene = board_scene(board)
        scene.status = [plural(board.tiles.count, "tile")]
        scene.mark(board.connect or (), Mark.PICKED)
        if self.typing:
            label = self.typing.text or "_"
            scene.overlay[self.cursor] = Look(Role.TILE, label=label, mark=Mark.HINT)
        return scene

    def _board_to_draw(self) -> Link:
        """Return the draft as a board, which is built only once for all the frames that show it."""
        draft = self.draft
        if not self._last_built or self._last_built.draft is not draft:
            self._last_built = _BuiltDraft(draft, link_from_grid(draft.rows, draft.header))
        return self._last_built.board

    def guidance(self) -> str:
        if not self.typing:
            return super().guidance()
        keys = f"Enter or Space keeps it and moves on. Esc stops. {self.blank} is empty."
        return f"Label: {self.typing.text}_   {keys}"

    def next_step(self) -> str:
        return "" if self._board_to_draw().tiles.count else "The board has no tiles yet."

    def own_tools(self) -> list[Tool]:
        return [
            Tool(
                "New pair",
                Look(Role.TILE, label="+"),
                self._lay_pair,
                "Press Enter or click on two cells, to lay a pair of a new kind.",
                while_held="Choose the cell for its twin, and press Enter.",
            ),
            Tool(
                "Copy a tile",
                Look(Role.TILE, label="="),
                self._copy,
                "Drag a tile to copy it, or press Enter on it.",
                while_held="Choose the cell for the copy, and press Enter.",
            ),
            Tool(
                "Change the kind",
                Look(Role.TILE, label="?"),
                at_end(self._next_kind),
                "Enter or a click turns a tile into the next kind.",
            ),
            Tool(
                TYPING_TOOL,
                Look(Role.TILE, label="Aa"),
                at_end(self._start_typing),
                "Enter or a click starts typing labels of your own.",
            ),
            Tool(
                "Stone",
                Look(Role.WALL),
                self._toggle_stones,
                "Enter or a click lays or lifts a stone. Drag for many.",
            ),
        ]

    # Typing.

    def _start_typing(self, _cell: Cell) -> None:
        self.typing = Typing(self._put_label)

    def _put_label(self, label: str) -> None:
        symbol = self.blank if label == NO_TILE[1] else label
        self.change(self.draft.put([self.cursor], symbol))

    def choose(self) -> None:
        """Handle Enter or Space. Typing goes on in the next cell, until the last one is done."""
        if not self.typing:
            super().choose()
            return
        self.settle()
        row, column = self.cursor
        next_cell = (row, column + 1) if column < self.draft.width else (row + 1, 1)
        if self.draft.holds(next_cell):
            self.cursor = next_cell
            self._start_typing(next_cell)

    # Other edits.

    def _lay_pair(self, first: Cell, second: Cell) -> None:
        elsewhere = self.draft.put([first, second], self.blank)
        self.change(self.draft.put([first, second], self._new_kind(elsewhere)))

    def _copy(self, origin: Cell, cell: Cell) -> None:
        if self.draft.at(origin) == self.blank:
            raise RuleError("There is no tile there to copy.")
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

    def _kinds_in(self, draft: Draft) -> set[str]:
        return set[str]().union(*draft.rows) - {self.blank, self._stone}

    def _new_kind(self, draft: Draft) -> str:
        """Return the lowest number that is no symbol of this draft yet."""
        taken = self._kinds_in(draft) | {self.blank, self._stone}
        return next(label for label in map(str, count(1)) if label not in taken)

    def _next_kind(self, cell: Cell) -> None:
        """Cycle a cell through empty, the kinds on the board, and a new kind."""
        elsewhere = self.draft.put([cell], self.blank)
        kinds = sorted(self._kinds_in(elsewhere), key=lambda label: (len(label), label))
        cycle = [self.blank, *kinds, self._new_kind(elsewhere)]
        current = self.draft.at(cell)
        if current not in cycle:
            current = self.blank
        self.change(self.draft.put([cell], next_in_cycle(cycle, current)))

    @property
    def _stone(self) -> str:
        """The symbol of a stone, which is empty while the board has none."""
        return self.draft.header.get("stone", "")

    def _toggle_stones(self, origin: Cell, cell: Cell) -> None:
        """Fill a rectangle with stones, or empty it if it begins at one."""
        stone = self._stone or self._unused_stone_symbol()
        symbol = self.blank if self.draft.at(origin) == stone else stone
        self.change(self.draft.put_rectangle(origin, cell, symbol).set(stone=stone))

    def _unused_stone_symbol(self) -> str:
        symbol = DEFAULT_STONE
        while self.draft.find(symbol):
            symbol += DEFAULT_STONE
        return symbol
