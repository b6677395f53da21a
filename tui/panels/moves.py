"""The list of a solution's moves."""

from typing import Any

from puzzles.shared.display.playback import Playback
from tui.frame import Row
from tui.panels.rows import lit_row

MOST_MOVES_LISTED = 200


def move_rows(playback: Playback[Any], moves_made: int) -> list[Row]:
    """Return a row for each move. A long solution is listed only round the move just made."""
    first = max(1, moves_made - MOST_MOVES_LISTED // 2)
    last = min(len(playback), first + MOST_MOVES_LISTED)
    rows = []
    for number in range(first, last + 1):
        text = f"{number:>4}  {playback.name(number - 1)}"
        if number == moves_made:
            rows.append(lit_row(text, "good", number))
        else:
            rows.append(Row(f" {text}", "" if number < moves_made else "faint", number))
    return rows or [Row(" No move is needed.", "faint")]
