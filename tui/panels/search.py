"""The Code panel and the Solution panel.

Like every panel of a search, each is a pure function from a timeline and a position to rows.
"""

from typing import Any

from core.search.outcomes import Solved
from puzzles.shared.display.playback import Playback
from puzzles.shared.display.timeline import Timeline
from tui.frame import Row
from tui.verdicts import playback_of

MOST_MOVES_LISTED = 200


def code_rows(timeline: Timeline[Any], position: int, _width: int, _height: int) -> list[Row]:
    """Return the strategy's pseudocode, with the line of the current step lit."""
    code = timeline.strategy.code
    lit_line = None
    if position:
        step = timeline.log[position - 1][0]
        lit_line = code.line_of.get(step)
    return [
        Row(f"▶{line}", "current") if number == lit_line else Row(f" {line}")
        for number, line in enumerate(code.lines)
    ]


def move_rows(playback: Playback[Any], moves_made: int) -> list[Row]:
    """Return a row for each move. A long solution is listed only round the move just made."""
    first = max(1, moves_made - MOST_MOVES_LISTED // 2)
    last = min(len(playback), first + MOST_MOVES_LISTED)
    rows = []
    for number in range(first, last + 1):
        text = f"{number:>4}  {playback.name(number - 1)}"
        if number == moves_made:
            rows.append(Row(f"▶{text}", "current", number))
        else:
            rows.append(Row(f" {text}", "", number))
    return rows


def solution_rows(timeline: Timeline[Any], position: int, _width: int, _height: int) -> list[Row]:
    """Return the moves that the search has found. Choosing any of them plays the solution."""
    if position < len(timeline) or not timeline.finished:
        return [Row("None found yet.", "faint"), Row("v solves it now.", "faint", "solution")]
    if not isinstance(timeline.outcome, Solved):
        return [Row("The search ended with none.", "faint")]
    playback = playback_of(timeline.board, timeline.outcome)
    rows = [Row(" v plays these moves", "faint"), *move_rows(playback, moves_made=0)]
    return [row._replace(target="solution") for row in rows]
