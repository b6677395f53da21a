"""Outcomes in words, for the screen, the commands and the pictures alike."""

from collections.abc import Collection
from typing import Any

from core.board import Board
from core.game import Playback
from core.search.outcomes import Impossible, Outcome, Solved
from core.words import plural
from puzzles.registry import puzzle_of

TONES = {"solved": "good", "impossible": "bad", "unknown": "warning"}


def playback_of(board: Board, solved: Solved) -> "Playback[Any]":
    return puzzle_of(board).playback(board, solved)


def measure(board: Board, solved: Solved) -> str:
    """Such as "8 slides, the fewest possible"."""
    playback = playback_of(board, solved)
    if not solved.optimal:
        return f"{playback.measure()}, not proved to be the fewest"
    return playback.measure() + (", the fewest possible" if playback.could_be_longer else "")


def verdict(board: Board, outcome: Outcome) -> str:
    if isinstance(outcome, Solved):
        return f"Solved: {measure(board, outcome)}."
    reason = outcome.reason.rstrip(".")
    if isinstance(outcome, Impossible):
        argument, colon, rest = reason.partition(": ")
        if colon and " " not in argument:
            return f"Impossible ({argument}): {rest}."
    return f"{outcome.status.title()}: {reason}."


def comparison(expansions: dict[str, int], unfinished: Collection[str] = ()) -> str:
    """The strategy that decided the board with the least search, against the one with most."""
    finished = [name for name in expansions if name not in unfinished]
    if not finished:
        return "No strategy decided the board."
    best = min(finished, key=expansions.__getitem__)
    worst = max(expansions, key=expansions.__getitem__)
    few, many = expansions[best], expansions[worst]
    if few == many and unfinished:
        return f"{best} decided the board, and {min(unfinished)} did not."
    if few == many:
        return f"A tie: each expanded {plural(few, 'node')}."
    at_least = "at least " if worst in unfinished else ""
    if not few:
        return f"{best} expanded no nodes at all; {worst} expanded {at_least}{many:,}."
    ratio = many / few
    times = f"{ratio:,.0f} times" if ratio >= 10 else f"{ratio:.1f} times"
    fewer = f"{times if ratio >= 2 else f'{1 - 1 / ratio:.1%}'} fewer nodes"
    return f"{best} expanded {at_least}{fewer} than {worst}: {few:,} against {many:,}."
