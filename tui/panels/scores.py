"""A player's results, in words."""

from typing import Any

from core.search.costs import is_cheaper, is_same_cost
from core.search.outcomes import Solved
from core.words import format_cost, join_sentences, join_words, plural
from puzzles.shared.display.sentence import Sentence
from puzzles.shared.game import Game
from tui.stores.games import SavedGame, Win
from tui.verdicts import playback_of

MOST_STARS = 3


def clock(seconds: float) -> str:
    """Return a time as minutes and seconds, such as 1:05."""
    minutes, rest = divmod(int(seconds), 60)
    return f"{minutes}:{rest:02}"


def describe_win(win: Win, par: float | None) -> str:
    """Return a win in brief, such as "9 (par 8), 1:05, no hints"."""
    hints = plural(win.hints, "hint") if win.hints else "no hints"
    time_and_hints = f"{clock(win.seconds)}, {hints}"
    if par is None:
        return time_and_hints
    return f"{format_cost(win.score)} (par {format_cost(par)}), {time_and_hints}"


def _missed_goals(win: Win, par: float | None) -> list[str]:
    """Return what the player would have to do for each star that they have missed."""
    missed = []
    if par is not None and is_cheaper(par, win.score):
        missed.append("make par")
    if win.hints:
        missed.append("use no hint")
    return missed


def stars(win: Win, par: float | None) -> str:
    """Return a star for winning, one for making par, and one for needing no hint."""
    missed = len(_missed_goals(win, par))
    return "★" * (MOST_STARS - missed) + "☆" * missed


def win_sentences(
    game: Game[Any, Any], win: Win, par: float | None, best: Solved | None
) -> list[Sentence]:
    """Return what to say of a game just won. `best` is the best solution, if that is proved."""
    missed = _missed_goals(win, par)
    advice = f"For three stars, {join_words(missed)}." if missed else ""
    return [
        Sentence(f"{stars(win, par)} You won in {_score(game, best)}!", "good"),
        Sentence(join_sentences("Enter plays the next board.", advice)),
    ]


def _score(game: Game[Any, Any], best: Solved | None) -> str:
    moves = plural(game.spent(), "move")
    cost = game.cost()
    if cost is not None:
        return f"{moves} costing {format_cost(cost)}{_against_cheapest(cost, best)}"
    if not best or not playback_of(game.board, best).could_be_longer:
        return moves
    if best.length == game.spent():
        return f"{moves}, the fewest possible"
    return f"{moves}, against the fewest, {best.length:,}"


def _against_cheapest(cost: float, best: Solved | None) -> str:
    if not best:
        return ""
    if is_same_cost(cost, best.cost):
        return ", the cheapest possible"
    return f", against the cheapest, {format_cost(best.cost)}"


def standing(saved: SavedGame | None) -> str:
    """Return how a board has been played, for the list of boards. It is empty if it has not."""
    parts = []
    if saved and saved.best:
        parts.append(f"✓ {stars(saved.best, saved.par)} {describe_win(saved.best, saved.par)}")
    if saved and saved.is_in_play:
        parts.append(f"in play, {clock(saved.seconds)}")
    return "; ".join(parts)
