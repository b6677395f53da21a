"""Link grids: numbers, words, or single characters with nothing between them."""

from collections import Counter
from collections.abc import Container

from core.board import RuleError
from core.link.rules import EMPTY, NO_TILE, Link
from puzzles.link.build import empty_symbols
from puzzles.shared.errors import Choice
from puzzles.shared.option import Grid
from puzzles.shared.text import cells
from puzzles.shared.text.cells import OTHER_EMPTIES, words
from puzzles.shared.text.formats import GridFormat, GridText, Match, Reading


def has_even_counts(board: Link) -> bool:
    return not any(count % 2 for count in board.tiles.kinds.values())


def _named(grid: GridText) -> tuple[str, str]:
    """The symbols that the header gives to an empty cell and to a stone."""
    return grid.header.get("empty", ""), grid.header.get("stone", "")


def _tile_counts(rows: Grid, grid: GridText) -> Counter[str]:
    counts = Counter(cell for row in rows for cell in row)
    for symbol in "", *empty_symbols(grid.header), *_named(grid), *OTHER_EMPTIES:
        del counts[symbol]
    return counts


def _is_packed(grid: GridText) -> bool:
    """Whether each row is one word of several characters. A column of words can look the same."""
    if grid.is_literal or any(len(words(line.text)) > 1 for line in grid.lines[:50]):
        return False
    if any(len(row) > 1 and any(row[1:]) for row in grid.cells.rows):
        return False
    lengths = Counter(len(cells.glyphs(word)) for word in grid.words.elements())
    return max(lengths, default=0) > 1 and (len(lengths) == 1 or not _may_be_column(grid))


def _may_be_column(grid: GridText) -> bool:
    are_words = all(word.isascii() and not word.isupper() for word in grid.words)
    return are_words and all(n % 2 == 0 for word, n in grid.words.items() if word not in NO_TILE)


def _match_packed(grid: GridText) -> Match:
    """Any line of text would make a row, so the tiles must pair up, or be emoji."""
    if not _is_packed(grid):
        return Match.NO
    if grid.header.get("puzzle") == "link":
        return Match.CERTAIN
    counts = _tile_counts(grid.symbols.rows, grid)
    are_emoji = not any(tile.isascii() or tile.isalpha() for tile in counts)
    pair_up = all(count % 2 == 0 for count in counts.values())
    return Match.POSSIBLE if counts and (pair_up or are_emoji) else Match.NO


def _match_matrix(grid: GridText) -> Match:
    if {"format", "puzzle"} <= grid.header.keys():  # in our own files, 01 and 1 are two tiles
        return Match.NO
    if _is_packed(grid):
        return (
            _match_packed(grid)
            if _may_be_column(grid) and all(map(str.isdigit, grid.words))
            else Match.NO
        )
    no_tiles = *_named(grid), *OTHER_EMPTIES
    if all(word in no_tiles or cells.is_numeric(word) for word in grid.words):
        return Match.CERTAIN if any(map(str.isdigit, grid.characters)) else Match.NO
    # A matrix with a typo still counts, so that the reader can point the typo out.
    has_typo = cells.is_mostly_numeric(grid.words) and "puzzle" not in grid.header
    return Match.CERTAIN if has_typo and not _are_words_paired(grid) else Match.NO


def _are_words_paired(grid: GridText) -> bool:
    counts = _tile_counts(grid.cells.rows, grid)
    return all(count % 2 == 0 for tile, count in counts.items() if not cells.is_numeric(tile))


def _match_tiles(grid: GridText) -> Match:
    """Words that come again are tiles. Single letters could as well be cars, or a maze."""
    if _is_packed(grid):
        return (
            _match_packed(grid)
            if _may_be_column(grid) and not all(map(str.isdigit, grid.words))
            else Match.NO
        )
    if grid.is_literal and "puzzle" in grid.header:
        return Match.CERTAIN
    counts = _tile_counts(grid.cells.rows, grid)
    again = sum(count for count in counts.values() if count > 1)
    if _match_matrix(grid) or 2 * again < max(1, counts.total()):
        return Match.NO
    return (
        Match.CERTAIN
        if all(len(tile) > 1 and tile.isalpha() for tile in counts)
        else Match.POSSIBLE
    )


def _respelled(word: str, named: Container[str]) -> str:
    if word in ("", ".", *OTHER_EMPTIES) or word in named:
        return word
    if not cells.NUMBER.fullmatch(word):
        cure = "Use 0 for an empty cell, start a title with #, or pass --format tiles for words."
        raise RuleError(f"{word[:40]!r} is not a whole number. {cure}")
    return cells.respelled(word)


def _numbers(rows: Grid, named: Container[str] = ()) -> list[list[str]]:
    tiles = []
    for number, row in enumerate(rows, 1):
        try:
            spelling = {word: _respelled(word, named) for word in dict.fromkeys(row)}
        except RuleError as error:
            raise RuleError(str(error), row=number) from None
        tiles.append(list(map(spelling.__getitem__, row)))
    return tiles


def numbered(rows: Grid) -> list[list[str]]:
    """The tiles of a matrix in which 0 is empty."""
    blank = dict.fromkeys((*NO_TILE, "-", "_"), EMPTY)
    return [list(map(blank.get, row, row)) for row in _numbers(rows)]


def _read_tiles(rows: Grid, grid: GridText) -> list[Reading]:
    """Settle which symbol is the empty cell."""
    if grid.is_literal:
        return [Reading(rows)]
    found = set().union(*rows) - {grid.header.get("stone")}
    if empty := grid.header.get("empty"):
        return [Reading(rows, {}, ["0 is a tile"] if "0" in found and empty != "0" else [])]
    if not (other := next((symbol for symbol in OTHER_EMPTIES if symbol in found), None)):
        return [Reading(rows)]
    if "0" not in found:
        return [Reading(rows, {"empty": other}, [f"{other} is an empty cell"])]
    return [
        Reading(
            rows,
            {"empty": empty},
            (),
            Choice("empty", empty, f"a board on which {empty} is empty and {tile} is a tile"),
        )
        for empty, tile in ((other, "0"), ("0", other))
    ]


def _read_packed(rows: Grid, grid: GridText) -> list[Reading]:
    """A full set that runs through the letters and the digits has 0 as one more kind."""
    counts, assumptions = _tile_counts(rows, grid), ["each character is a tile"]
    zeros = sum(row.count("0") for row in rows)
    has_all_digits = counts.keys() >= set("123456789") and any(map(str.isalpha, counts))
    if has_all_digits and set(counts.values()) == {zeros} and not grid.header.get("empty"):
        assumptions.append("0 is a tile")
        return [Reading(rows, {"empty": "."}, assumptions)]
    return [
        each._replace(assumptions=[*assumptions, *each.assumptions])
        for each in _read_tiles(rows, grid)
    ]


def _read_matrix(rows: Grid, grid: GridText) -> list[Reading]:
    return _read_tiles(_numbers(rows, _named(grid)), grid)


GRID_FORMATS = (
    GridFormat("tiles", "a grid of words", _match_tiles, lambda grid: grid.cells, _read_tiles),
    GridFormat("matrix", "a grid of numbers", _match_matrix, lambda grid: grid.cells, _read_matrix),
    GridFormat(
        "packed",
        "a tile for each character",
        _match_packed,
        lambda grid: grid.symbols,
        _read_packed,
    ),
)
