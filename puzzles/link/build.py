"""From a grid and a header to a link board, and back."""

from core.link.rules import EMPTY, Link, Tiles
from puzzles.options import Grid, Header, Option, positive_number, size_option, titles_in, two_cells

NO_TILE = ("0", ".")

BORDER = Option("border", "whether paths may leave the board", "open", ("open", "closed"), key="B")
GRAVITY = Option("gravity", "whether tiles fall after each move", "off", ("on", "off"), key="G")
_PAIR_HELP = "one pair to ask about, as in 1,1 3,4"
CONNECT = Option("connect", _PAIR_HELP, type=two_cells, metavar=("R,C", "R,C"), key="P")

SIZE = size_option("8x10")
KINDS = Option("kinds", "by default, four tiles to a kind", type=positive_number, metavar=("K",))
LAYOUT = Option("layout", "a matrix with 1 where a tile goes", metavar=("FILE",))


def empty_symbols(header: Header) -> tuple[str, str]:
    """A symbol that is named takes the place of 0, which is then a tile."""
    return header.get("empty") or NO_TILE[0], NO_TILE[1]


def link_from_grid(rows: Grid, header: Header) -> Link:
    empties = empty_symbols(header)
    tiles = [[EMPTY if tile in empties else tile for tile in row] for row in rows]
    return build_link(Tiles.from_rows(tiles), header)


def build_link(tiles: Tiles, header: Header) -> Link:
    rules = BORDER.value_in(header) == "open", GRAVITY.value_in(header) == "on"
    return Link(tiles, *rules, CONNECT.value_in(header), *titles_in(header))


def take_apart(board: Link) -> tuple[Grid, dict[str, str]]:
    empty = NO_TILE[NO_TILE[0] in board.tiles.kinds]
    return [[tile or empty for tile in row] for row in board.tiles.rows], {
        "empty": "" if empty == NO_TILE[0] else empty,
        "border": "open" if board.open_border else "closed",
        "gravity": "on" if board.gravity else "off",
        "connect": " ".join(f"{row},{column}" for row, column in board.connect or ()),
    }
