"""Puts outcomes into words, for the screen, the commands and the pictures alike."""

from collections.abc import Collection
from typing import Any

from core.board import Board
from core.search.costs import is_cheaper, is_same_cost
from core.search.outcomes import Impossible, Outcome, Result, Solved, Unknown
from core.words import format_cost, join_sentences, plural
from puzzles.registry import puzzle_of
from puzzles.shared.display.playback import Playback

TONES = {"solved": "good", "impossible": "bad", "unknown": "warning"}


def playback_of(board: Board, solved: Solved) -> Playback[Any]:
    return puzzle_of(board).display().playback(board, solved)


def measure(board: Board, solved: Solved) -> str:
    """Say how good a solution is, as in "8 slides, the fewest possible"."""
    playback = playback_of(board, solved)
    if not solved.optimal:
        return f"{playback.measure()}, not proved to be the {playback.best}"
    if playback.could_be_longer:
        return f"{playback.measure()}, the {playback.best} possible"
    return playback.measure()


def verdict(board: Board, outcome: Outcome) -> str:
    if isinstance(outcome, Solved):
        return f"Solved: {measure(board, outcome)}."
    if isinstance(outcome, Impossible) and outcome.argument:
        return f"Impossible ({outcome.argument}): {outcome.finding}."
    return f"{outcome.status.title()}: {outcome.reason.rstrip('.')}."


def solutions_in(results: dict[str, Result]) -> dict[str, Solved]:
    outcomes = {name: result.outcome for name, result in results.items()}
    return {name: outcome for name, outcome in outcomes.items() if isinstance(outcome, Solved)}


def superlative(board: Board, solved: Solved) -> str:
    """Return the word for the best solution to this board: "cheapest" or "shortest"."""
    return "cheapest" if playback_of(board, solved).counts_cost else "shortest"


def is_shortest(solved: Solved, others: Collection[Solved]) -> bool | None:
    """Say what all the solutions to one board prove about this one. None means nothing."""
    if any(is_cheaper(other.cost, solved.cost) for other in others):
        return False
    for other in solved, *others:
        if other.optimal and is_same_cost(other.cost, solved.cost):
            return True
    return None


def comparison(board: Board, results: dict[str, Result]) -> str:
    """Say which strategy decided the board with the least search, and whose solution is longer."""
    expansions = {name: result.expanded for name, result in results.items()}
    unfinished = [name for name, result in results.items() if isinstance(result.outcome, Unknown)]
    contenders = [name for name in results if name not in unfinished]
    if not contenders:
        return "No strategy decided the board."
    solutions = solutions_in(results)
    if len(results) > 2:
        # Among many, the one to name is the quickest whose solution was not beaten.
        for name, solved in solutions.items():
            if is_shortest(solved, solutions.values()) is False:
                contenders.remove(name)
    winner = min(contenders, key=lambda name: expansions[name])
    effort = _compare_effort(winner, expansions, unfinished)
    return join_sentences(effort, _compare_solutions(board, winner, solutions))


def _compare_effort(winner: str, expansions: dict[str, int], unfinished: Collection[str]) -> str:
    """Compare the winner's expansions with those of the strategy that made the most."""
    slowest = max(expansions, key=lambda name: expansions[name])
    few = expansions[winner]
    many = expansions[slowest]
    if few == many:
        if unfinished:
            return f"{winner} decided the board, and {min(unfinished)} did not."
        if min(expansions.values()) < few:
            return f"{winner} found the best solution, and expanded {plural(few, 'node')}."
        return f"A tie: each expanded {plural(few, 'node')}."
    at_least = "at least " if slowest in unfinished else ""
    if few == 0:
        return f"{winner} expanded no nodes at all; {slowest} expanded {at_least}{many:,}."
    saving = f"{at_least}{_saving(many / few)}"
    return f"{winner} expanded {saving} fewer nodes than {slowest}: {few:,} against {many:,}."


def _saving(ratio: float) -> str:
    """Say how much less work one search did: a share if it is under half, or else a multiple."""
    if ratio < 2:
        return f"{1 - 1 / ratio:.1%}"
    if ratio < 10:
        return f"{ratio:.1f} times"
    return f"{ratio:,.0f} times"


def _compare_solutions(board: Board, winner: str, solutions: dict[str, Solved]) -> str:
    """Say whether the winner's solution was beaten, or else whose was, or that they are equal."""
    if winner not in solutions:
        return ""
    best = superlative(board, solutions[winner])
    lowest_cost = min(solved.cost for solved in solutions.values())
    against = f"against {format_cost(lowest_cost)}"
    size = _size_of(board, solutions[winner])
    if is_cheaper(lowest_cost, solutions[winner].cost):
        return f"But {winner}'s solution is not {best}: {size} {against}."

    dearest = max(solutions, key=lambda name: solutions[name].cost)
    if is_cheaper(lowest_cost, solutions[dearest].cost):
        dearest_size = _size_of(board, solutions[dearest])
        return f"And {dearest}'s solution is not {best}: {dearest_size} {against}."

    if not is_shortest(solutions[winner], solutions.values()):
        return f"{winner}'s solution, {size}, may not be the {best}."
    playback = playback_of(board, solutions[winner])
    if len(solutions) > 1 and playback.could_be_longer:
        subject = "Both" if len(solutions) == 2 else "All"
        verb = "have" if playback.counts_cost else "take"
        return f"{subject} {verb} {size}."
    return ""


def _size_of(board: Board, solved: Solved) -> str:
    """Give a solution's cost where moves have costs, and otherwise its length."""
    playback = playback_of(board, solved)
    if playback.counts_cost:
        return f"a cost of {format_cost(solved.cost)}"
    return playback.measure()
