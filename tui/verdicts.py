"""Outcomes in words, for the screen, the commands and the pictures alike."""

from collections.abc import Collection
from typing import Any

from core.board import Board
from core.search.outcomes import Impossible, Outcome, Result, Solved, Unknown
from core.words import format_cost, plural
from puzzles.registry import puzzle_of
from puzzles.shared.display.playback import Playback

TONES = {"solved": "good", "impossible": "bad", "unknown": "warning"}


def playback_of(board: Board, solved: Solved) -> "Playback[Any]":
    return puzzle_of(board).display().playback(board, solved)


def measure(board: Board, solved: Solved) -> str:
    """Such as "8 slides, the fewest possible"."""
    playback = playback_of(board, solved)
    if not solved.optimal:
        return f"{playback.measure()}, not proved to be the {playback.best}"
    proof = f", the {playback.best} possible" if playback.could_be_longer else ""
    return playback.measure() + proof


def verdict(board: Board, outcome: Outcome) -> str:
    if isinstance(outcome, Solved):
        return f"Solved: {measure(board, outcome)}."
    if isinstance(outcome, Impossible) and outcome.argument:
        return f"Impossible ({outcome.argument}): {outcome.finding}."
    return f"{outcome.status.title()}: {outcome.reason.rstrip('.')}."


def solutions_in(results: dict[str, Result]) -> dict[str, Solved]:
    outcomes = {name: result.outcome for name, result in results.items()}
    return {name: outcome for name, outcome in outcomes.items() if isinstance(outcome, Solved)}


def _beats(one: Solved, other: Solved) -> bool:
    return one.cost < other.cost - 1e-9  # sums of √2 are not exact


def superlative(board: Board, solved: Solved) -> str:
    """What the best solution to this board is called."""
    return "cheapest" if playback_of(board, solved).best == "cheapest" else "shortest"


def is_shortest(solved: Solved, others: Collection[Solved]) -> bool | None:
    """What all the solutions to one board prove about this one. None if they leave it open."""
    if any(_beats(other, solved) for other in others):
        return False
    proofs = (each.optimal and not _beats(solved, each) for each in (solved, *others))
    return any(proofs) or None


def comparison(board: Board, results: dict[str, Result]) -> str:
    """Which strategy decided the board with the least search, and whose solution is longer."""
    expansions = {name: result.expanded for name, result in results.items()}
    unfinished = [name for name, result in results.items() if isinstance(result.outcome, Unknown)]
    finished = [name for name in results if name not in unfinished]
    if not finished:
        return "No strategy decided the board."
    solutions = solutions_in(results)
    if len(results) > 2:  # among many, the one to name is the quickest that did not cut corners
        beaten = {
            name
            for name, each in solutions.items()
            if is_shortest(each, solutions.values()) is False
        }
        finished = [name for name in finished if name not in beaten]
    best = min(finished, key=expansions.__getitem__)
    return _effort(best, expansions, unfinished) + _lengths(board, best, solutions)


def _lengths(board: Board, best: str, solutions: dict[str, Solved]) -> str:
    """The catch, if there is one in the solution of `best`. Or else the longest of the others."""
    if best not in solutions:
        return ""
    costs = {name: solved.cost for name, solved in solutions.items()}
    lowest, highest = min(costs, key=costs.__getitem__), max(costs, key=costs.__getitem__)
    loser = best if _beats(solutions[lowest], solutions[best]) else highest
    word, length = (
        superlative(board, solutions[best]),
        playback_of(board, solutions[loser]).measure(),
    )
    if word == "cheapest":
        length = f"a cost of {format_cost(costs[loser])}"
    if _beats(solutions[lowest], solutions[loser]):
        whose = f"But {loser}'s" if loser == best else f"And {loser}'s"
        return f" {whose} solution is not {word}: {length} against {format_cost(costs[lowest])}."
    if not is_shortest(solutions[best], solutions.values()):
        return f" {best}'s solution, {length}, may not be the {word}."
    if len(solutions) > 1 and playback_of(board, solutions[best]).could_be_longer:
        verb = "have" if word == "cheapest" else "take"
        return f" {'Both' if len(solutions) == 2 else 'All'} {verb} {length}."
    return ""


def _effort(best: str, expansions: dict[str, int], unfinished: Collection[str]) -> str:
    worst = max(expansions, key=expansions.__getitem__)
    few, many = expansions[best], expansions[worst]
    if few == many and unfinished:
        return f"{best} decided the board, and {min(unfinished)} did not."
    if few == many and min(expansions.values()) < few:
        return f"{best} found the best solution, and expanded {plural(few, 'node')}."
    if few == many:
        return f"A tie: each expanded {plural(few, 'node')}."
    at_least = "at least " if worst in unfinished else ""
    if not few:
        return f"{best} expanded no nodes at all; {worst} expanded {at_least}{many:,}."
    ratio = many / few
    times = f"{ratio:,.0f} times" if ratio >= 10 else f"{ratio:.1f} times"
    fewer = f"{times if ratio >= 2 else f'{1 - 1 / ratio:.1%}'} fewer nodes"
    return f"{best} expanded {at_least}{fewer} than {worst}: {few:,} against {many:,}."
