"""Link's options, and the way from a grid and a header to a link board and back."""

from typing import Any

from core.board import RuleError
from core.link.gravity import Gravity
from core.link.rules import DEFAULT_STONE, EMPTY, NO_TILE, Link, Tiles
from puzzles.shared.option import (
    Grid,
    Header,
    Option,
    cell_text,
    positive_number,
    size_option,
    titles_in,
    two_cells,
    whole_number,
)

_USUAL_EMPTY, _ALWAYS_EMPTY = NO_TILE
_GRAVITIES: dict[str, Gravity] = {
    "off": False,
    "on": True,
    "up": "up",
    "left": "left",
    "right": "right",
}
_GRAVITY_NAMES = {gravity: name for name, gravity in _GRAVITIES.items()}


class _GravityOption(Option):
    """This option also takes `down`, which means `on`."""

    def parse(self, text: str) -> Any:
        return super().parse("on" if text.strip().lower() == "down" else text)


# The options of a board

BORDER = Option(
    "border", "whether paths may leave the board", "open", ("open", "closed"), title="Border"
)
GRAVITY = _GravityOption(
    "gravity", "which way tiles fall; on is down", "off", tuple(_GRAVITIES), title="Gravity"
)
STONE = Option("stone", "the symbol for a block that never moves or matches", metavar=("SYMBOL",))
CONNECT = Option(
    "connect",
    "one pair to ask about, as in 1,1 3,4",
    type=two_cells,
    metavar=("R,C", "R,C"),
    title="Pair to join",
)

# The options of the generator

SIZE = size_option("8x10")
KINDS = Option("kinds", "by default, four tiles to a kind", type=positive_number, metavar=("K",))
STONES = Option("stones", "how many cells are stones", "0", type=whole_number, metavar=("K",))
LAYOUT = Option("layout", "a matrix with 1 where a tile goes, and 2 for a stone", metavar=("FILE",))


def empty_symbols(header: Header) -> tuple[str, str]:
    """Return the symbols for an empty cell. One that is named replaces 0, which is then a tile."""
    return header.get("empty") or _USUAL_EMPTY, _ALWAYS_EMPTY


def stone_symbol(header: Header) -> str:
    """Return the symbol that is named for a stone, or "" if none is."""
    stone = STONE.value_in(header) or ""
    if stone in empty_symbols(header):
        cause = f"{stone} is an empty cell, so it cannot be a stone too."
        raise RuleError(cause, f"Use another symbol, such as {DEFAULT_STONE}.", key=STONE.name)
    return stone


def link_from_grid(rows: Grid, header: Header) -> Link:
    """Return the link board that these rows and keys describe, or raise `RuleError`."""
    empties = empty_symbols(header)
    labels = [[EMPTY if symbol in empties else symbol for symbol in row] for row in rows]
    return build_link(Tiles.from_rows(labels, stone_symbol(header)), header)


def build_link(tiles: Tiles, header: Header) -> Link:
    """Return a board with these tiles, under the rules that the header gives."""
    gravity = _GRAVITIES[GRAVITY.value_in(header)]
    open_border = BORDER.value_in(header) == "open"
    stone = stone_symbol(header) if tiles.stones else ""
    pair = CONNECT.value_in(header)
    return Link(tiles, open_border, gravity, pair, *titles_in(header), stone or DEFAULT_STONE)


def take_apart(board: Link) -> tuple[Grid, dict[str, str]]:
    """Return the rows and the keys from which `link_from_grid` makes this board."""
    return board.grid, {
        "empty": "" if board.empty == _USUAL_EMPTY else board.empty,
        "border": "open" if board.open_border else "closed",
        "gravity": _GRAVITY_NAMES[board.gravity],
        "stone": board.stone if board.tiles.stones else "",
        "connect": " ".join(map(cell_text, board.connect or ())),
    }
