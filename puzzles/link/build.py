"""From a grid and a header to a link board, and back."""

from typing import Any

from core.board import RuleError
from core.link.rules import DEFAULT_STONE, EMPTY, NO_TILE, Link, Tiles
from puzzles.shared.option import (
    Grid,
    Header,
    Option,
    positive_number,
    size_option,
    titles_in,
    two_cells,
    whole_number,
)


class _GravityOption(Option):
    def parse(self, text: str) -> Any:
        return super().parse("on" if text.strip().lower() == "down" else text)


BORDER = Option("border", "whether paths may leave the board", "open", ("open", "closed"), key="B")
_WAYS = "off", "on", "up", "left", "right"
GRAVITY = _GravityOption("gravity", "which way tiles fall; on is down", "off", _WAYS, key="G")
STONE = Option("stone", "the symbol for a block that never moves or matches", metavar=("SYMBOL",))
_PAIR_HELP = "one pair to ask about, as in 1,1 3,4"
CONNECT = Option("connect", _PAIR_HELP, type=two_cells, metavar=("R,C", "R,C"), key="P")

SIZE = size_option("8x10")
KINDS = Option("kinds", "by default, four tiles to a kind", type=positive_number, metavar=("K",))
STONES = Option("stones", "how many cells are stones", "0", type=whole_number, metavar=("K",))
LAYOUT = Option("layout", "a matrix with 1 where a tile goes, and 2 for a stone", metavar=("FILE",))


def empty_symbols(header: Header) -> tuple[str, str]:
    """A symbol that is named takes the place of 0, which is then a tile."""
    return header.get("empty") or NO_TILE[0], NO_TILE[1]


def stone_symbol(header: Header) -> str:
    """The symbol that is named for a stone, or "" if none is."""
    if (stone := STONE.value_in(header) or "") in empty_symbols(header):
        cause = f"{stone} is an empty cell, so it cannot be a stone too."
        raise RuleError(f"{cause} Use another symbol, such as {DEFAULT_STONE}.", key=STONE.name)
    return stone


def link_from_grid(rows: Grid, header: Header) -> Link:
    empties = empty_symbols(header)
    tiles = [[EMPTY if tile in empties else tile for tile in row] for row in rows]
    return build_link(Tiles.from_rows(tiles, stone_symbol(header)), header)


def build_link(tiles: Tiles, header: Header) -> Link:
    way = GRAVITY.value_in(header)
    rules = BORDER.value_in(header) == "open", {"off": False, "on": True}.get(way, way)
    stone = (tiles.stones and stone_symbol(header)) or DEFAULT_STONE
    return Link(tiles, *rules, CONNECT.value_in(header), *titles_in(header), stone)


def take_apart(board: Link) -> tuple[Grid, dict[str, str]]:
    way = board.gravity
    return board.grid, {
        "empty": "" if board.empty == NO_TILE[0] else board.empty,
        "border": "open" if board.open_border else "closed",
        "gravity": way if isinstance(way, str) else "on" if way else "off",
        "stone": board.stone if board.tiles.stones else "",
        "connect": " ".join(f"{row},{column}" for row, column in board.connect or ()),
    }
