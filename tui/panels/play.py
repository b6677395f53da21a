"""The Play panel: the score, the clock, the assist and the key to the colours."""

from typing import Any

from core.words import format_cost
from puzzles.registry import puzzle_of
from puzzles.shared.display.sentence import Sentence
from puzzles.shared.game import Game
from tui.frame import Row
from tui.panels.rows import beside, paragraph
from tui.panels.scores import clock, describe_win
from tui.panels.why import legend_rows
from tui.stores.games import SavedGame

SCORE_WIDTH = 38
FLAT_BELOW_HEIGHT = 14
"""A panel that is lower than this, and wide enough, has its legend beside the score."""


def play_rows(
    game: Game[Any, Any], saved: SavedGame, assist: Sentence | None, width: int, height: int
) -> list[Row]:
    """Return the rows of the Play panel."""
    is_flat = height < FLAT_BELOW_HEIGHT and width >= 2 * SCORE_WIDTH
    text_width = SCORE_WIDTH if is_flat else width
    rows = _score_rows(game, saved, is_flat=is_flat)
    if assist:
        rows += paragraph(assist.text, text_width, assist.tone)
    if saved.best:
        rows += paragraph(f"Best: {describe_win(saved.best, saved.par)}", text_width, "good")

    scene = game.scene()
    puzzle = puzzle_of(game.board)
    if is_flat:
        return beside(rows, legend_rows(scene, puzzle, width - SCORE_WIDTH, height), SCORE_WIDTH)
    rows.append(Row(""))
    return rows + legend_rows(scene, puzzle, width, height - len(rows))


def _score_rows(game: Game[Any, Any], saved: SavedGame, *, is_flat: bool) -> list[Row]:
    cost = game.cost()
    score = f"Moves {game.spent():,}" if cost is None else f"Cost {format_cost(cost)}"
    if saved.par is not None:
        score += f", par {format_cost(saved.par)}"
    time_and_hints = f"Time {clock(saved.seconds)}   Hints {saved.hints}"
    # A flat panel may have only two rows, and the assist needs one of them.
    on_one_row = f" {score}   {time_and_hints}"
    if is_flat and len(on_one_row) <= SCORE_WIDTH:
        return [Row(on_one_row, "accent")]
    return [Row(f" {score}", "accent"), Row(f" {time_and_hints}")]
