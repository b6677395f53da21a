"""Editing a board: a draft that need not be valid yet, a cursor, undo, and tools."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from typing import Any, ClassVar, NamedTuple, Protocol, Self

from core.board import MAX_SIDE, Board, Cell, RuleError, check_size, moved_within
from core.words import capitalised
from puzzles.shared.display.scene import Scene
from puzzles.shared.history import History
from puzzles.shared.notation import Notation
from puzzles.shared.option import RACE_KEYS, Grid, Header, Option, board_size


@dataclass(frozen=True)
class Draft:
    rows: tuple[tuple[str, ...], ...]
    header: Header
    blank: str
    """The symbol of an empty cell."""

    @property
    def size(self) -> Cell:
        return len(self.rows), len(self.rows[0])

    def holds(self, cell: Cell) -> bool:
        return 1 <= cell[0] <= self.size[0] and 1 <= cell[1] <= self.size[1]

    def at(self, cell: Cell) -> str:
        return self.rows[cell[0] - 1][cell[1] - 1]

    def find(self, symbol: str) -> list[Cell]:
        rows = ((r, row) for r, row in enumerate(self.rows, 1) if symbol in row)
        return [(r, c) for r, row in rows for c, there in enumerate(row, 1) if there == symbol]

    def put(self, cells: Iterable[Cell], symbol: str) -> Self:
        changed: dict[int, list[str]] = {}
        for row, column in cells:
            if row not in changed:
                changed[row] = list(self.rows[row - 1])
            changed[row][column - 1] = symbol
        rows = (tuple(changed.get(number, row)) for number, row in enumerate(self.rows, 1))
        return replace(self, rows=tuple(rows))

    def filled(self, corner: Cell, opposite: Cell, symbol: str) -> Self:
        """By slices, as a drag may cover a whole map at each move of the mouse."""
        (top, bottom), (left, right) = map(sorted, zip(corner, opposite, strict=True))
        run, rows = (symbol,) * (right - left + 1), self.rows
        middle = (row[: left - 1] + run + row[right:] for row in rows[top - 1 : bottom])
        return replace(self, rows=(*rows[: top - 1], *middle, *rows[bottom:]))

    def without(self, symbol: str) -> Self:
        return self.put(self.find(symbol), self.blank)

    def set(self, **header: str) -> Self:
        """An empty value takes the key away."""
        merged = {**self.header, **header}
        return replace(self, header={key: value for key, value in merged.items() if value})

    def resized(self, height: int, width: int) -> Self:
        padding = (self.blank,) * width
        rows = (*((row + padding)[:width] for row in self.rows), *[padding] * height)
        return replace(self, rows=rows[:height])


class Ask(NamedTuple):
    """A tool's request for some text. `apply` raises `ValueError` to have it corrected."""

    heading: str
    apply: Callable[[str], None]
    value: str


class Tool(NamedTuple):
    key: str
    label: str
    use: Callable[[], Ask | None]


class Editable(Protocol):
    """The part of a puzzle's record that its editor needs."""

    @property
    def notation(self) -> Notation[Any]: ...
    def header_of(self, board: Any) -> tuple[Grid, dict[str, str]]: ...
    def without_stale_strategies(self, board: Any) -> Board: ...


class Editor(ABC):
    """A refused edit raises `RuleError` with the reason."""

    instructions: ClassVar[str]
    blank = "."
    longest_side: ClassVar[int] = MAX_SIDE
    cell_keys: ClassVar[tuple[str, ...]] = ()
    """The header keys that name cells or pieces, and so are cleared with the board."""
    previews_drags: ClassVar[bool] = False
    """Whether a drag shows its result before the button is released."""

    def __init__(self, puzzle: Editable, board: Board) -> None:
        rows, header = puzzle.header_of(board)
        self.puzzle, self.blank = puzzle, header.get("empty", self.blank)
        self.history = History(Draft(tuple(map(tuple, rows)), header, self.blank))
        self._cursor: Cell = 1, 1
        self._preview: Draft | None = None

    @abstractmethod
    def scene(self) -> Scene: ...

    @abstractmethod
    def choose(self) -> None:
        """Handle Enter."""

    @abstractmethod
    def drag(self, origin: Cell, cell: Cell) -> None:
        """Handle a drag from `origin` to `cell`. A click is a drag from a cell to itself."""

    def preview(self, drag: tuple[Cell, Cell] | None) -> None:
        """Let `draft` be what a drag would give, outside the history. None ends that."""
        self._preview = None
        if not (drag and self.previews_drags):
            return
        history, self.history = self.history, History(self.history.now)
        try:
            self.drag(*drag)
            self._preview = self.history.now
        finally:
            self.history = history

    def shows_search(self, board: Board) -> bool:
        """Whether the chosen strategy's search of this board is drawn over the draft."""
        return False

    def own_tools(self) -> list[Tool]:
        return []

    def guidance(self) -> str:
        return self.instructions

    @property
    def is_typing(self) -> bool:
        """Whether keys are text, for `type_key`."""
        return False

    def type_key(self, key: str, character: str | None) -> None:
        raise NotImplementedError

    def settle(self) -> None:  # noqa: B027 - not every editor has anything to finish
        """Finish whatever is half typed or half drawn, as something else is about to happen."""

    def cancel(self) -> bool:
        """Drop whatever is half drawn. Returns whether there was anything."""
        return False

    @property
    def draft(self) -> Draft:
        return self._preview or self.history.now

    @property
    def cursor(self) -> Cell:
        """Always on the board, however that has been resized."""
        return moved_within(self._cursor, (0, 0), *self.draft.size)

    @cursor.setter
    def cursor(self, cell: Cell) -> None:
        self._cursor = cell

    def move_cursor(self, direction: Cell) -> None:
        self.cursor = moved_within(self.cursor, direction, *self.draft.size)

    def board(self) -> Board:
        """Raises `RuleError`, which says what is still missing."""
        return self.puzzle.without_stale_strategies(
            self.puzzle.notation.build(self.draft.rows, self.draft.header)
        )

    def change(self, draft: Draft) -> None:
        if draft.set(name="") != self.draft.set(name=""):
            draft = draft.set(note="")  # the note described the old board
        if draft != self.draft:
            self.history.push(draft)

    def restore(self, rows: Grid, header: Header) -> None:
        """Take up a draft from an earlier run. Raises `ValueError` if no editing could give it."""
        self.blank = header.get("empty", type(self).blank)
        self.history.push(Draft(tuple(map(tuple, rows)), header, self.blank))
        check_size(*self.draft.size, self.longest_side)
        for option in self.puzzle.notation.options:
            option.value_in(header)
        self.scene()

    def erase(self) -> None:
        self.change(self.draft.put([self.cursor], self.blank))

    def clear(self) -> None:
        draft = self.draft.set(name="", **dict.fromkeys((*RACE_KEYS, *self.cell_keys), ""))
        self.change(replace(draft, rows=((self.blank,) * draft.size[1],) * draft.size[0]))

    def resized(self, size: Cell) -> Draft:
        check_size(*size, self.longest_side)
        return self.draft.resized(*size)

    def tools(self) -> list[Tool]:
        size, name = "{}x{}".format(*self.draft.size), self.draft.header.get("name", "")
        resize = Ask(
            "Size (rows x columns)", lambda text: self.change(self.resized(board_size(text))), size
        )
        rename = Ask("Name", lambda text: self.change(self.draft.set(name=text.strip())), name)
        return [
            *self.own_tools(),
            *(self._tool_for(option) for option in self.puzzle.notation.options if option.key),
            Tool("Z", f"Size: {size.replace('x', ' × ')}", lambda: resize),
            Tool("N", f"Name: {name}", lambda: rename),
            Tool("C", "Start from a blank board", self.clear),
        ]

    def _tool_for(self, option: Option) -> Tool:
        """A tool that cycles through the option's choices or, if it has none, asks for a value."""
        now = self.draft.header.get(option.name, option.default)

        def apply(text: str) -> None:
            option.parse(text)  # building may stop at another fault before it comes to this one
            draft = self.draft.set(**{option.name: text.strip()})
            try:
                self.puzzle.notation.build(draft.rows, draft.header)
            except RuleError as error:
                if error.key == option.name:
                    raise
            self.change(draft)

        def use() -> Ask | None:
            if not option.choices:
                return Ask(f"{capitalised(option.help)} (or leave it empty)", apply, now)
            apply(option.choices[(option.choices.index(now) + 1) % len(option.choices)])
            return None

        return Tool(option.key, f"{option.name.capitalize()}: {now or 'none'}", use)


def rectangle(corner: Cell, opposite: Cell) -> list[Cell]:
    (top, bottom), (left, right) = (sorted(pair) for pair in zip(corner, opposite, strict=True))
    return [(row, column) for row in range(top, bottom + 1) for column in range(left, right + 1)]
