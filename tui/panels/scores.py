"""A player's results, in words."""

from core.words import format_cost, join_words, plural
from tui.stores.games import SavedGame, Win


def clock(seconds: float) -> str:
    minutes, rest = divmod(int(seconds), 60)
    return f"{minutes}:{rest:02}"


def describe_win(win: Win, par: float | None) -> str:
    score = "" if par is None else f"{format_cost(win.score)} (par {format_cost(par)}), "
    return f"{score}{clock(win.seconds)}, {plural(win.hints, 'hint') if win.hints else 'no hints'}"


def _makes_par(win: Win, par: float | None) -> bool:
    return par is None or win.score < par + 1e-9


def advice_for_stars(win: Win, par: float | None) -> str:
    tasks = [] if _makes_par(win, par) else ["make par"]
    tasks += ["use no hint"] if win.hints else []
    return f"For three stars, {join_words(tasks)}." if tasks else ""


def stars(win: Win, par: float | None) -> str:
    """One for winning, one for making par, and one for needing no hint."""
    count = 1 + _makes_par(win, par) + (not win.hints)
    return "★" * count + "☆" * (3 - count)


def standing(saved: SavedGame | None) -> str:
    """For the list of boards. Empty for a board that has not been played."""
    if not saved:
        return ""
    in_play = f"in play, {clock(saved.seconds)}" if len(saved.moves) > saved.undone else ""
    solved = (
        saved.best and f"✓ {stars(saved.best, saved.par)} {describe_win(saved.best, saved.par)}"
    )
    return "; ".join(filter(None, (solved, in_play)))
