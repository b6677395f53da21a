"""What every puzzle's editor has: a draft that need not be valid yet, a cursor, undo and tools."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import ClassVar, NamedTuple, Protocol, Self, TypeVar

from core.board import MAX_SIDE, Board, Cell, RuleError, check_size
from core.words import capitalised
from puzzles.shared.cursor import moved_within
from puzzles.shared.display.scene import Look, Role, Scene
from puzzles.shared.grid import EditableGrid, plain_rows, rows_of
from puzzles.shared.history import History
from puzzles.shared.notation import Notation
from puzzles.shared.option import HEURISTIC_KEY, RACE_KEYS, Grid, Header, Option, board_size

B = TypeVar("B", bound=Board)

LONGEST_TYPED = 12
EMOJI_JOINER = "\u200d"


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


class Rule(NamedTuple):
    """A rule is a value that belongs to no one cell, such as the board's size."""

    title: str
    value: str
    apply: Callable[[str], None]
    """This takes a new value, and raises `ValueError` to have it corrected."""
    question: str = ""
    choices: Sequence[str] = ()
    """The values that it can have, unless any text may be typed."""


class Tool(NamedTuple):
    """A tool is what Enter, a click or a drag does to the board."""

    title: str
    sample: Look
    use: Callable[[Cell, Cell], None]
    """This takes the two ends of a drag, which for a click are one cell."""
    instructions: str
    while_held: str = ""
    """A tool that needs two cells says this once it has the first. Any other acts at once."""
    setting: Rule | None = None
    """The value that the tool puts down, if the user can change that."""


@dataclass
class Typing:
    """This is a label that is being typed into the cursor's cell."""

    apply: Callable[[str], None]
    text: str = ""


class Editable(Protocol[B]):
    """This is the part of a `Puzzle` that turns its boards into drafts and back."""

    @property
    def notation(self) -> Notation[B]: ...
    def header_of(self, board: B) -> tuple[Grid, dict[str, str]]: ...
    def without_stale_strategies(self, board: B) -> B: ...


class Editor(ABC):
    """An editor changes a draft, step by step. An edit that it refuses raises `RuleError`."""

    usual_blank: ClassVar[str] = "."
    """The symbol of an empty cell, unless the header names another."""
    longest_side: ClassVar[int] = MAX_SIDE
    cell_keys: ClassVar[tuple[str, ...]] = ()
    """The header keys that name cells or pieces, and so are cleared with the board."""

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
        self.tool_index = 0
        self.held: Cell | None = None
        """The first of a tool's two cells, while the second is being chosen."""
        self.typing: Typing | None = None

    # What each puzzle's editor must supply.

    @abstractmethod
    def scene(self) -> Scene:
        """Return a picture of the draft."""

    @abstractmethod
    def own_tools(self) -> list[Tool]:
        """Return the tools that only this puzzle has. The first is in hand at the start."""

    # What it may add.

    def own_rules(self) -> list[Rule]:
        """Return the rules that follow the size and the name."""
        return [self._rule_for(option) for option in self._options if option.title]

    def next_step(self) -> str:
        """Return what to do next on a board that has only been begun, or else nothing."""
        return ""

    def start_card(self) -> None:
        """Start from the blank board that the puzzle's printed cards are set up on."""
        self.start_blank()

    def lasting_note(self, note: str) -> str:
        """Return what an edit leaves of a note, which described the old board."""
        return ""

    def shows_search(self, board: Board) -> bool:
        """Return whether the chosen strategy's search of this board is drawn over the draft."""
        return False

    def state_noun(self) -> str:
        """Return the word for each thing that such a search of the draft expands."""
        return "state"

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
        self._finish_typing()
        self.cursor = moved_within(self.cursor, direction, *self.draft.size)
        if self.held:
            self.preview((self.held, self.cursor))

    # Edits.

    def change(self, draft: Draft) -> None:
        """Make this the draft, as one step that can be undone."""
        is_only_renamed = draft.set(name="") == self.draft.set(name="")
        if not is_only_renamed:
            draft = draft.set(note=self.lasting_note(draft.header.get("note", "")))
        if draft != self.draft:
            self.history.push(draft)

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

    def erase(self, origin: Cell, cell: Cell) -> None:
        """Empty the rectangle between two cells."""
        self.change(self.draft.put_rectangle(origin, cell, self.blank))

    def clear(self) -> None:
        """Empty the board, and keep its size and its rules."""
        dropped_keys = "name", "note", *RACE_KEYS, HEURISTIC_KEY, *self.cell_keys
        draft = self.draft.set(**dict.fromkeys(dropped_keys, ""))
        self.change(replace(draft, rows=plain_rows(draft.size, self.blank)))

    def start_blank(self) -> None:
        """Start from a blank board, with no way back to the one that was here."""
        self.clear()
        self.history = History(self.draft)

    def resized(self, size: Cell) -> Draft:
        """Return the draft as it would be at another size."""
        check_size(*size, self.longest_side)
        return self.draft.resized(size, self.draft.blank)

    # Tools.

    def tools(self) -> list[Tool]:
        """Return every tool, in the order in which they are listed."""
        instructions = "Enter, a click or a drag erases. Del does so with any tool."
        eraser = Tool("Eraser", Look(Role.FLOOR), self.erase, instructions)
        return [*self.own_tools(), eraser]

    @property
    def tool(self) -> Tool:
        """The tool in hand."""
        return self.tools()[self.tool_index]

    def take_tool(self, index: int) -> None:
        """Take up a tool. The first comes after the last."""
        self.tool_index = index % len(self.tools())

    def guidance(self) -> str:
        """Return the sentence that says what the user can do now."""
        if self.held:
            return f"{self.tool.while_held} Esc cancels."
        return self.tool.instructions

    def choose(self) -> None:
        """Handle Enter or Space."""
        if self.typing:
            self._finish_typing()
        else:
            self.drag(self.cursor, self.cursor)

    def drag(self, origin: Cell, cell: Cell) -> None:
        """Use the tool from `origin` to `cell`. A click is a drag from a cell to itself."""
        self._finish_typing()
        held = self.held
        self.cancel()
        self.cursor = cell
        if origin != cell or not self.tool.while_held:
            self.tool.use(origin, cell)
        elif held is None:
            self.held = cell
        elif held != cell:
            self.tool.use(held, cell)

    def preview(self, drag: tuple[Cell, Cell] | None) -> None:
        """Show what a drag would give, without adding it to the history. None ends the preview."""
        self._preview = None
        if not drag:
            return
        self._finish_typing()
        origin, self.cursor = drag
        if origin == self.cursor and self.tool.while_held:
            return
        real_history = self.history
        self.history = History(real_history.now)
        try:
            self.tool.use(*drag)
            self._preview = self.history.now
        finally:
            self.history = real_history
            self.typing = None

    def settle(self) -> None:
        """Finish whatever is half typed or half drawn, as something else is about to happen."""
        self._finish_typing()
        if self.held and self._preview:
            self.choose()
        self.cancel()

    def cancel(self) -> bool:
        """Drop whatever is half typed or half drawn, and return whether there was anything."""
        had_anything = bool(self.typing or self.held or self._preview)
        self.typing = None
        self.let_go()
        return had_anything

    def let_go(self) -> None:
        """Drop whatever is half drawn."""
        self.held = None
        self._preview = None

    # Typing.

    def type_key(self, key: str, character: str | None) -> None:
        """Handle a key while a label is being typed."""
        assert self.typing
        text = self.typing.text
        if key == "space":  # it does what Enter does
            return
        if key == "backspace":
            self.typing.text = text[:-1]
        elif character and (character.isprintable() or character == EMOJI_JOINER):
            self.typing.text = (text + character)[:LONGEST_TYPED]

    def _finish_typing(self) -> None:
        typing = self.typing
        self.typing = None
        if typing and typing.text:
            typing.apply(typing.text)

    # Rules.

    def rules(self) -> list[Rule]:
        """Return the board's size, its name and its puzzle's own rules."""
        height, width = self.draft.size
        name = self.draft.header.get("name", "")
        return [
            Rule("Size", f"{height}x{width}", self._resize, "Size (rows x columns)"),
            Rule("Name", name, self._rename, "Name"),
            *self.own_rules(),
        ]

    def _resize(self, text: str) -> None:
        self.change(self.resized(board_size(text)))

    def _rename(self, text: str) -> None:
        self.change(self.draft.set(name=text.strip()))

    def _rule_for(self, option: Option) -> Rule:
        value = self.draft.header.get(option.name, option.default)
        question = capitalised(option.help)
        if not option.choices:
            question += " (or leave it empty)"
        apply = partial(self._set_option, option)
        return Rule(option.title, value, apply, question, option.choices)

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


def at_end(edit: Callable[[Cell], None]) -> Callable[[Cell, Cell], None]:
    """Return a tool's use that edits one cell: the one where a drag ends."""
    return lambda _origin, cell: edit(cell)


def next_in_cycle(choices: Sequence[str], current: str) -> str:
    """Return the choice after the current one. The first comes after the last."""
    return choices[(choices.index(current) + 1) % len(choices)]
