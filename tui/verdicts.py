"""Puts outcomes into words, for the screen, the commands and the pictures alike."""

from collections.abc import Collection, Sequence
from typing import Any, NamedTuple

from core.board import Board
from core.search.costs import is_cheaper, is_same_cost
from core.search.outcomes import Impossible, Outcome, Result, Solved, Unknown
from core.search.strategy import NODE, Strategy
from core.words import format_cost, join_sentences, plural
from puzzles.registry import puzzle_of
from puzzles.shared.display.playback import Playback
from puzzles.shared.display.sentence import LINE_WIDTH, Sentence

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


def shown_verdict(board: Board, outcome: Outcome) -> str:
    """Return the verdict for use beside a drawn board, with its pieces named as they are drawn."""
    return puzzle_of(board).display().with_faces(board, verdict(board, outcome))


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


def unit_of(board: Board, name: str) -> str:
    """Return what the strategy of this name counts as it expands. A user's own counts nodes."""
    strategy = puzzle_of(board).question(board).strategies.get(name)
    return strategy.unit if strategy else NODE


def comparison(board: Board, results: dict[str, Result]) -> str:
    """Say which strategy decided the board with the least search, and whose solution is longer."""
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
    units = {name: unit_of(board, name) for name in results}
    expansions = {name: results[name].expanded for name in results if units[name] == NODE}
    comparable = [name for name in contenders if name in expansions]
    if comparable and len(expansions) > 1:
        winner = min(comparable, key=lambda name: expansions[name])
        gave_up = [name for name in unfinished if name in expansions]
        effort = _compare_effort(winner, expansions, gave_up)
    else:
        winner = min(contenders, key=lambda name: _rank(results[name].outcome))
        effort = f"{winner} decided the board, and {min(unfinished)} did not." if unfinished else ""
    left_out = [
        f"{name} counts {unit}s, not nodes, so its work is not compared."
        for name, unit in units.items()
        if unit != NODE
    ]
    return join_sentences(effort, _compare_solutions(board, winner, solutions), *left_out)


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


class _Side(NamedTuple):
    """This is one side of a race that has ended."""

    strategy: Strategy[Any]
    outcome: Outcome
    expanded: int

    def did(self, deed: str) -> str:
        """Say what this side did, and how it searches too if the line has room."""
        title = self.strategy.title
        with_method = f"{title} {self.strategy.summary}, and {deed}."
        return with_method if len(with_method) <= LINE_WIDTH else f"{title} {deed}."


def race_verdict(
    board: Board, racers: Sequence[Strategy[Any]], results: dict[str, Result]
) -> list[Sentence]:
    """Say in two lines how a race between two strategies ended. `results` goes by their names."""
    sides = [
        _Side(racer, results[racer.name].outcome, results[racer.name].expanded) for racer in racers
    ]
    left, right = sides
    solutions = list(solutions_in(results).values())
    if _have_same_answer(left.outcome, right.outcome):
        lines = _compare_work(f"Both {_finding(board, left.outcome, solutions)}", left, right)
    else:
        sides.sort(key=lambda side: _rank(side.outcome), reverse=True)
        lines = [side.did(_finding(board, side.outcome, solutions)) for side in sides]
    best = min(left.outcome, right.outcome, key=_rank)
    return [Sentence(line, TONES[best.status]) for line in lines]


def _have_same_answer(first: Outcome, second: Outcome) -> bool:
    if isinstance(first, Solved) and isinstance(second, Solved):
        return is_same_cost(first.cost, second.cost)
    return first.status == second.status


def _rank(outcome: Outcome) -> tuple[int, float]:
    """Return a key by which the cheapest solution comes first, and no answer last."""
    if isinstance(outcome, Solved):
        return 0, outcome.cost
    return (1, 0) if isinstance(outcome, Impossible) else (2, 0)


def _finding(board: Board, outcome: Outcome, solutions: Collection[Solved]) -> str:
    """Say what a search found, in words that can follow its title."""
    if isinstance(outcome, Unknown):
        return "stopped without an answer"
    if isinstance(outcome, Impossible):
        return "proved that there is no solution"
    playback = playback_of(board, outcome)
    if not playback.could_be_longer:
        return "found a solution"
    size = f"cost {format_cost(outcome.cost)}" if playback.counts_cost else playback.measure()
    if is_shortest(outcome, solutions):
        return f"found the {superlative(board, outcome)} way: {size}"
    return f"found a way of {size}"


def _compare_work(finding: str, left: _Side, right: _Side) -> list[str]:
    """Say which of two sides came to the same finding with less work, and how it searches."""
    less, more = sorted((left, right), key=lambda side: side.expanded)
    if isinstance(left.outcome, Unknown):
        return [f"{finding}.", "That proves nothing about the board."]
    if left.strategy.unit != right.strategy.unit:
        units = " and ".join(sorted(f"{side.strategy.unit}s" for side in (left, right)))
        return [f"{finding}.", f"They count different things, {units}, so work is not compared."]
    if less.expanded == more.expanded:
        return [f"{finding}.", "They did the same amount of work."]
    deed = _work_saved(less.expanded, more.expanded)
    headline = f"{finding}, but {less.strategy.title} {deed}."
    if len(headline) > LINE_WIDTH:
        return [f"{finding}.", less.did(deed)]
    method = f"It {less.strategy.summary}"
    contrast = f"{method}; the other {more.strategy.summary}."
    return [headline, contrast if len(contrast) <= LINE_WIDTH else f"{method}."]


def _work_saved(few: int, many: int) -> str:
    if few == 0:
        return "needed no search at all"
    ratio = many / few
    if ratio < 1.02:
        return "did slightly less work"
    saving = f"{1 - 1 / ratio:.0%}" if ratio < 2 else _saving(ratio)
    return f"did {saving} less work"
