"""Link grids: words, numbers, or single characters with nothing between them."""

from collections import Counter
from collections.abc import Container, Iterable
from itertools import chain

from core.board import RuleError, check_rectangle
from core.link.rules import EMPTY, NO_TILE, Link
from puzzles.link.build import empty_symbols
from puzzles.shared.errors import Choice
from puzzles.shared.option import Grid, excerpt
from puzzles.shared.text.cells import is_one_column
from puzzles.shared.text.formats import (
    LIKELY_EMPTIES,
    STAR,
    GridFormat,
    GridText,
    Match,
    Reading,
    once_per_grid,
)
from puzzles.shared.text.words import (
    NUMBER,
    glyphs,
    is_mostly_numeric,
    is_numeric,
    respelled,
    words,
)

_ROWS_SAMPLED = 50
_MOST_ODD_KINDS = 2
_LEAST_SIDE_FOR_MANY_SYMBOLS = 3
_LEAST_CELLS_FOR_LONE_ENDS = 20
_CELLS_PER_TYPO = 20
_BLANKS_IN_MATRIX = frozenset(("", ".", *LIKELY_EMPTIES))
_ZERO_IS_A_TILE = "0 is a tile"


def has_even_counts(board: Link) -> bool:
    """Return whether each kind of tile comes in pairs."""
    return _are_even(board.tiles.kinds.values())


def find_doubt(board: Link) -> str:
    """Return why a table is unlikely to be a link board, or "" if it may well be one."""
    counts = board.tiles.kinds.values()
    odd_kinds = sum(count % 2 for count in counts)
    if odd_kinds > _MOST_ODD_KINDS:
        return f"{odd_kinds:,} of its symbols occur an odd number of times"
    has_empty_cell = sum(counts) < board.height * board.width
    is_large = min(board.height, board.width) >= _LEAST_SIDE_FOR_MANY_SYMBOLS
    if is_large and len(counts) + has_empty_cell <= 2:
        return "it has no more than two symbols"
    lone_kinds = list(counts).count(1)
    has_many_cells = is_large and board.height * board.width >= _LEAST_CELLS_FOR_LONE_ENDS
    if has_many_cells and lone_kinds == 2 and len(counts) - lone_kinds + has_empty_cell <= 2:
        return "it has only two symbols, but for two cells that may be a maze's ends"
    return ""


def _are_even(counts: Iterable[int]) -> bool:
    return all(count % 2 == 0 for count in counts)


def _named_symbols(grid: GridText) -> tuple[str, str]:
    """Return the symbols that the header gives to an empty cell and to a stone."""
    return grid.header.get("empty", ""), grid.header.get("stone", "")


def _tile_counts(rows: Grid, grid: GridText) -> dict[str, int]:
    """Count the tiles of each kind, leaving out stones and whatever may be an empty cell."""
    counts = Counter(chain.from_iterable(rows))
    not_tiles = {"", *empty_symbols(grid.header), *_named_symbols(grid), *LIKELY_EMPTIES}
    for symbol in not_tiles.intersection(counts):
        counts.pop(symbol)
    return counts


# Recognising


@once_per_grid
def _is_packed(grid: GridText) -> bool:
    """Return whether each row is one word of several characters, as a column of words is too."""
    if grid.is_literal:
        return False
    if any(len(words(text)) > 1 for text in grid.texts[:_ROWS_SAMPLED]):
        return False
    if not is_one_column(grid.cells.rows):
        return False
    lengths = {len(glyphs(word)) for word in grid.words}
    if max(lengths, default=0) <= 1:
        return False
    return len(lengths) == 1 or not _may_be_column(grid)


@once_per_grid
def _may_be_column(grid: GridText) -> bool:
    """Return whether the rows could be one tile each: they are words or numbers, in pairs."""
    if any(word.isupper() or not word.isascii() for word in grid.words):
        return False
    return _are_even(count for word, count in grid.words.items() if word not in NO_TILE)


def _has_only_digits(grid: GridText) -> bool:
    return all(map(str.isdigit, grid.words))


def _match_packed(grid: GridText) -> Match:
    """Match rows without gaps. Any text has those, so the tiles must pair up, or be emoji."""
    if not _is_packed(grid):
        return Match.NO
    if grid.header.get("puzzle") == "link":
        return Match.CERTAIN
    counts = _tile_counts(grid.symbols.rows, grid)
    if not counts:
        return Match.NO
    are_emoji = not any(tile.isascii() or tile.isalpha() for tile in counts)
    return Match.POSSIBLE if are_emoji or _are_even(counts.values()) else Match.NO


@once_per_grid
def _match_matrix(grid: GridText) -> Match:
    """Match a table of numbers, even with a typo, so that the reader can point the typo out."""
    is_puzzle_named = "puzzle" in grid.header
    if grid.is_literal and is_puzzle_named:  # In our own files, 01 and 1 are two tiles.
        return Match.NO
    if _is_packed(grid):
        is_column_of_numbers = _may_be_column(grid) and _has_only_digits(grid)
        return _match_packed(grid) if is_column_of_numbers else Match.NO
    not_tiles = *_named_symbols(grid), *LIKELY_EMPTIES
    if all(word in not_tiles or is_numeric(word) for word in grid.words):
        return Match.CERTAIN if any(map(str.isdigit, "".join(grid.words))) else Match.NO
    if not _is_numbers_with_stray_words(grid):
        return Match.NO
    strays = [
        word for word in grid.words.elements() if word not in not_tiles and not is_numeric(word)
    ]
    are_typos = len(strays) <= 1 + grid.words.total() // _CELLS_PER_TYPO
    return Match.CERTAIN if are_typos else Match.NO


def _is_numbers_with_stray_words(grid: GridText) -> bool:
    """Return whether a table of numbers has words too, which are unlikely to be tiles."""
    return (
        "puzzle" not in grid.header and is_mostly_numeric(grid.words) and not _words_pair_up(grid)
    )


def _words_pair_up(grid: GridText) -> bool:
    """Return whether the tiles that are not numbers come in pairs."""
    counts = _tile_counts(grid.cells.rows, grid)
    return _are_even(count for tile, count in counts.items() if not is_numeric(tile))


def _match_tiles(grid: GridText) -> Match:
    """Match words that come again. Single letters could as well be cars, or a maze."""
    if _is_packed(grid):
        is_column_of_words = _may_be_column(grid) and not _has_only_digits(grid)
        return _match_packed(grid) if is_column_of_words else Match.NO
    if grid.is_literal and "puzzle" in grid.header:
        return Match.CERTAIN
    if _match_matrix(grid) or _is_numbers_with_stray_words(grid):
        return Match.NO
    counts = _tile_counts(grid.cells.rows, grid)
    repeated_tiles = sum(count for count in counts.values() if count > 1)
    if not counts or 2 * repeated_tiles < sum(counts.values()):
        return Match.NO
    are_words = all(len(tile) > 1 and tile.isalpha() for tile in counts)
    return Match.CERTAIN if are_words else Match.POSSIBLE


# Reading


def _read_tiles(rows: Grid, grid: GridText) -> list[Reading]:
    """Settle which symbol is the empty cell. If there is 0 and another, either may be."""
    if grid.is_literal:
        return [Reading(rows)]
    named_empty, stone = _named_symbols(grid)
    symbols: set[str] = set().union(*rows) - {stone}
    if named_empty:
        is_zero_a_tile = "0" in symbols and named_empty != "0"
        return [Reading(rows, assumptions=[_ZERO_IS_A_TILE] if is_zero_a_tile else [])]
    if not symbols.isdisjoint((".", "")):
        symbols.discard(STAR)
    if symbols.isdisjoint(LIKELY_EMPTIES):
        return [Reading(rows)]
    blank = next(symbol for symbol in LIKELY_EMPTIES if symbol in symbols)
    if "0" not in symbols:
        return [Reading(rows, {"empty": blank}, [f"{blank} is an empty cell"])]
    return [_with_empty(rows, blank, tile="0"), _with_empty(rows, "0", tile=blank)]


def _with_empty(rows: Grid, empty: str, tile: str) -> Reading:
    choice = Choice("empty", empty, f"a board on which {empty} is empty and {tile} is a tile")
    return Reading(rows, {"empty": empty}, choice=choice)


def _read_packed(rows: Grid, grid: GridText) -> list[Reading]:
    if not grid.header.get("empty") and _has_zero_as_kind(rows, grid):
        readings = [Reading(rows, {"empty": "."}, [_ZERO_IS_A_TILE])]
    else:
        readings = _read_tiles(rows, grid)
    return [
        reading._replace(assumptions=["each character is a tile", *reading.assumptions])
        for reading in readings
    ]


def _has_zero_as_kind(rows: Grid, grid: GridText) -> bool:
    """Return whether the tiles are a full set of letters and digits, with as many zeros."""
    counts = _tile_counts(rows, grid)
    if not counts.keys() >= set("123456789") or not any(map(str.isalpha, counts)):
        return False
    zeros = sum(row.count("0") for row in rows)
    return all(count == zeros for count in counts.values())


def _read_matrix(rows: Grid, grid: GridText) -> list[Reading]:
    check_rectangle([len(row) for row in rows])
    return _read_tiles(_respelled_numbers(rows, _named_symbols(grid)), grid)


def numbered(rows: Grid) -> list[list[str]]:
    """Return the tiles of a matrix in which 0 is empty."""
    empties = {*NO_TILE, "-", "_"}
    numbers = _respelled_numbers(rows)
    return [[EMPTY if cell in empties else cell for cell in row] for row in numbers]


def _respelled_numbers(rows: Grid, named_symbols: Container[str] = ()) -> list[list[str]]:
    """Give each number one spelling. Raise `RuleError` for a word that is not a number."""
    spellings: dict[str, str] = {}
    for number, row in enumerate(rows, 1):
        for word in row:
            if word in spellings:
                continue
            if word in _BLANKS_IN_MATRIX or word in named_symbols:
                spellings[word] = word
            elif NUMBER.fullmatch(word):
                spellings[word] = respelled(word)
            else:
                raise _not_a_number(word, number)
    return [[spellings[word] for word in row] for row in rows]


def _not_a_number(word: str, row: int) -> RuleError:
    cure = "Correct it. If this is a link board that has words too, pass --format tiles."
    return RuleError(f"{excerpt(word)} is not a whole number.", cure, row=row)


TILES = GridFormat("tiles", "a grid of words", _match_tiles, lambda grid: grid.cells, _read_tiles)
MATRIX = GridFormat(
    "matrix", "a grid of numbers", _match_matrix, lambda grid: grid.cells, _read_matrix
)
PACKED = GridFormat(
    "packed", "a tile for each character", _match_packed, lambda grid: grid.symbols, _read_packed
)
