"""What every puzzle's editor has: a draft that need not be valid yet, a cursor, undo and tools."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import ClassVar, NamedTuple, Protocol, Self, TypeVar

from core.board import MAX_SIDE, Board, Cell, RuleError, check_size
from core.words import capitalised
from puzzles.shared.cursor import moved_within
from puzzles.shared.display.scene import Scene
from puzzles.shared.grid import EditableGrid, plain_rows, rows_of
from puzzles.shared.history import History
from puzzles.shared.notation import Notation
from puzzles.shared.option import RACE_KEYS, Grid, Header, Option, board_size

B = TypeVar("B", bound=Board)


@dataclass(frozen=True)
class Draft(EditableGrid):
    """A draft is a board as a file would hold it: a grid, with a header above it."""

    header: Header
    blank: str
    """The symbol of an empty cell."""

    def without(self, symbol: str) -> Self:
        """Return a copy in which the cells that hold this symbol are empty."""
        return self.put(self.find(symbol), self.blank)

    def set(self, **values: str) -> Self:
        """Return a copy with these values in its header. An empty value removes its key."""
        merged = {**self.header, **values}
        return replace(self, header={key: value for key, value in merged.items() if value})


class Ask(NamedTuple):
    """A tool returns this to ask the user for some text."""

    heading: str
    apply: Callable[[str], None]
    """This takes the text, and raises `ValueError` to have it corrected."""
    value: str
    """The text that the user starts from."""


class Tool(NamedTuple):
    """A tool is an edit that has a key of its own."""

    key: str
    label: str
    use: Callable[[], Ask | None]


class Editable(Protocol[B]):
    """This is the part of a `Puzzle` that turns its boards into drafts and back."""

    @property
    def notation(self) -> Notation[B]: ...
    def header_of(self, board: B) -> tuple[Grid, dict[str, str]]: ...
    def without_stale_strategies(self, board: B) -> B: ...


class Editor(ABC):
    """An editor changes a draft, step by step. An edit that it refuses raises `RuleError`."""

    instructions: ClassVar[str]
    usual_blank: ClassVar[str] = "."
    """The symbol of an empty cell, unless the header names another."""
    longest_side: ClassVar[int] = MAX_SIDE
    cell_keys: ClassVar[tuple[str, ...]] = ()
    """The header keys that name cells or pieces, and so are cleared with the board."""
    previews_drags: ClassVar[bool] = False
    """Whether a drag shows its result before the button is released."""

    def __init__(self, puzzle: Editable[B], board: B) -> None:
        def build(draft: Draft) -> B:
            built = puzzle.notation.build(draft.rows, draft.header)
            return puzzle.without_stale_strategies(built)

        self._build: Callable[[Draft], Board] = build
        self._options = puzzle.notation.options
        rows, header = puzzle.header_of(board)
        self.history = History(self._draft_of(rows, header))
        self._cursor: Cell = 1, 1
        self._preview: Draft | None = None

    # What each puzzle's editor must supply.

    @abstractmethod
    def scene(self) -> Scene:
        """Return a picture of the draft."""

    @abstractmethod
    def choose(self) -> None:
        """Handle Enter."""

    @abstractmethod
    def drag(self, origin: Cell, cell: Cell) -> None:
        """Handle a drag from `origin` to `cell`. A click is a drag from a cell to itself."""

    # What it may add.

    def own_tools(self) -> list[Tool]:
        """Return the tools that only this puzzle has."""
        return []

    def guidance(self) -> str:
        """Return the sentence that says what the user can do now."""
        return self.instructions

    def lasting_note(self, note: str) -> str:
        """Return what an edit leaves of a note, which described the old board."""
        return ""

    def shows_search(self, board: Board) -> bool:
        """Return whether the chosen strategy's search of this board is drawn over the draft."""
        return False

    @property
    def is_typing(self) -> bool:
        """Whether keys are text, which goes to `type_key`."""
        return False

    def type_key(self, key: str, character: str | None) -> None:
        """Handle a key while `is_typing` is true."""
        raise NotImplementedError

    def settle(self) -> None:  # noqa: B027 - not every editor has anything to finish
        """Finish whatever is half typed or half drawn, as something else is about to happen."""

    def cancel(self) -> bool:
        """Drop whatever is half typed or half drawn, and return whether there was anything."""
        return False

    # The draft and the cursor.

    @property
    def draft(self) -> Draft:
        """The draft that is shown, which during a drag is a preview."""
        return self._preview or self.history.now

    @property
    def blank(self) -> str:
        """The symbol of an empty cell. It belongs to the draft, so an undo can change it."""
        return self.draft.blank

    def _draft_of(self, rows: Grid, header: Header) -> Draft:
        return Draft(rows_of(rows), header, header.get("empty", self.usual_blank))

    def board(self) -> Board:
        """Return the draft as a board, or raise a `RuleError` that says what is still missing."""
        return self._build(self.draft)

    @property
    def cursor(self) -> Cell:
        """The cursor is always on the board, however that has been resized."""
        return moved_within(self._cursor, (0, 0), *self.draft.size)

    @cursor.setter
    def cursor(self, cell: Cell) -> None:
        self._cursor = cell

    def move_cursor(self, direction: Cell) -> None:
        self.cursor = moved_within(self.cursor, direction, *self.draft.size)

    # Edits.

    def change(self, draft: Draft) -> None:
        """Make this the draft, as one step that can be undone."""
        is_only_renamed = draft.set(name="") == self.draft.set(name="")
        if not is_only_renamed:
            draft = draft.set(note=self.lasting_note(draft.header.get("note", "")))
        if draft != self.draft:
            self.history.push(draft)

    def preview(self, drag: tuple[Cell, Cell] | None) -> None:
        """Show what a drag would give, without adding it to the history. None ends the preview."""
        self._preview = None
        if not (drag and self.previews_drags):
            return
        real_history = self.history
        self.history = History(real_history.now)
        try:
            self.drag(*drag)
            self._preview = self.history.now
        finally:
            self.history = real_history

    def restore(self, rows: Grid, header: Header) -> None:
        """Take up a draft from an earlier run. Raise `ValueError` if no editing could give it."""
        self.history.push(self._draft_of(rows, header))
        # Each of these raises if the draft is damaged.
        check_size(*self.draft.size, self.longest_side)
        for option in self._options:
            option.value_in(header)
        scene = self.scene()
        for row, symbols in enumerate(self.draft.rows, 1):
            for symbol in set(symbols):
                scene.look((row, symbols.index(symbol) + 1))

    def erase(self) -> None:
        """Remove what is at the cursor."""
        self.change(self.draft.put([self.cursor], self.blank))

    def clear(self) -> None:
        """Start from a blank board that has the same size and rules."""
        dropped_keys = "name", "note", *RACE_KEYS, *self.cell_keys
        draft = self.draft.set(**dict.fromkeys(dropped_keys, ""))
        self.change(replace(draft, rows=plain_rows(draft.size, self.blank)))

    def resized(self, size: Cell) -> Draft:
        """Return the draft as it would be at another size."""
        check_size(*size, self.longest_side)
        return self.draft.resized(size, self.draft.blank)

    # Tools.

    def tools(self) -> list[Tool]:
        """Return every tool, in the order in which they are listed."""
        height, width = self.draft.size
        name = self.draft.header.get("name", "")
        ask_size = Ask("Size (rows x columns)", self._resize, f"{height}x{width}")
        ask_name = Ask("Name", self._rename, name)
        return [
            *self.own_tools(),
            *(self._tool_for(option) for option in self._options if option.key),
            Tool("Z", f"Size: {height} × {width}", lambda: ask_size),
            Tool("N", f"Name: {name}", lambda: ask_name),
            Tool("C", "Start from a blank board", self.clear),
        ]

    def _resize(self, text: str) -> None:
        self.change(self.resized(board_size(text)))

    def _rename(self, text: str) -> None:
        self.change(self.draft.set(name=text.strip()))

    def _tool_for(self, option: Option) -> Tool:
        """Return a tool that cycles through an option's choices, or else asks for its value."""
        value = self.draft.header.get(option.name, option.default)

        def use() -> Ask | None:
            if option.choices:
                self._set_option(option, next_in_cycle(option.choices, value))
                return None
            heading = f"{capitalised(option.help)} (or leave it empty)"
            return Ask(heading, partial(self._set_option, option), value)

        return Tool(option.key, f"{option.name.capitalize()}: {value or 'none'}", use)

    def _set_option(self, option: Option, text: str) -> None:
        """Set an option, unless its value is at fault. The draft may have other faults."""
        option.parse(text)  # Building may stop at another fault before it comes to this one.
        draft = self.draft.set(**{option.name: text.strip()})
        try:
            self._build(draft)
        except RuleError as error:
            if error.key == option.name:
                raise
        self.change(draft)


def next_in_cycle(choices: Sequence[str], current: str) -> str:
    """Return the choice after the current one. The first comes after the last."""
    return choices[(choices.index(current) + 1) % len(choices)]
