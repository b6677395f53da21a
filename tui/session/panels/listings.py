"""The pseudocode, and the moves of a solution."""

from typing import Any

from core.game import Playback
from core.replay.timeline import Timeline
from core.search.outcomes import Solved
from tui.session.frame import Row
from tui.verdicts import playback_of

MOST_MOVES = 200


def code_rows(timeline: Timeline[Any], position: int, _width: int, _height: int) -> list[Row]:
    code = timeline.strategy.code
    lit = code.line_of.get(timeline.log[position - 1][0]) if position else None
    return [
        Row(f"▶{line}", "current") if number == lit else Row(f" {line}")
        for number, line in enumerate(code.lines)
    ]


def move_rows(playback: Playback[Any], made: int) -> list[Row]:
    """A long solution is listed only round the move just made."""
    first = max(1, made - MOST_MOVES // 2)
    return [
        Row(
            f"{'▶' if n == made else ' '}{n:>4}  {playback.name(n - 1)}",
            "current" if n == made else "",
            n,
        )
        for n in range(first, min(len(playback), first + MOST_MOVES) + 1)
    ]


def solution_rows(timeline: Timeline[Any], position: int, _width: int, _height: int) -> list[Row]:
    if position < len(timeline) or not timeline.finished:
        return [Row("None found yet.", "faint"), Row("v solves it now.", "faint", "solution")]
    if not isinstance(timeline.outcome, Solved):
        return [Row("The search ended with none.", "faint")]
    rows = move_rows(playback_of(timeline.board, timeline.outcome), 0)
    return [
        Row(" v plays these moves", "faint", "solution"),
        *(r._replace(target="solution") for r in rows),
    ]
