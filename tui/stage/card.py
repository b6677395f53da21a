"""A card: a few rows beside the board, such as the welcome or the result of a game."""

from rich.cells import cell_len
from textual.geometry import Region, Size

from tui.frame import Card, Row, Span
from tui.panels.rows import widest

PADDING = 2


def card_size(card: Card) -> Size:
    """Return the size that a card would like. A centred card gets wider margins."""
    padding = 2 * PADDING if card.is_centred else PADDING
    return Size(widest(card.rows) + 2 * padding, len(card.rows) + 2)


def card_rows(card: Card, region: Region) -> list[Row]:
    """Return a card's rows within its margins. Short of lines, it loses the blank ones first."""
    rows = [Row(""), *card.rows, Row("")]
    if len(rows) > region.height:
        rows = [row for row in rows if row.text]
    placed = []
    for row in rows:
        spare = max(0, region.width - cell_len(row.text))
        indent = spare // 2 if card.is_centred else min(PADDING, spare)
        placed.append(Row.of([Span(" " * indent), *row.parts], row.target))
    return placed
