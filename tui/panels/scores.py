"""A player's results, in words, and the card that shows a win."""

from typing import NamedTuple

from core.search.costs import is_same_cost
from core.words import format_cost, plural
from tui.frame import Card, Row, Span
from tui.panels.rows import spaced
from tui.stores.games import MOST_STARS, SavedGame, Win

BAR_WIDTH = 24


class Tally(NamedTuple):
    """A tally says how many boards of a level have been won."""

    won: int
    total: int
    level: str


def clock(seconds: float) -> str:
    """Return a time as minutes and seconds, such as 1:05."""
    minutes, rest = divmod(int(seconds), 60)
    return f"{minutes}:{rest:02}"


def count_hints(hints: int) -> str:
    return plural(hints, "hint") if hints else "no hints"


def describe_win(win: Win, par: float | None) -> str:
    """Return a win in brief, such as "9 (par 8), 1:05, no hints"."""
    parts = [clock(win.seconds), count_hints(win.hints)]
    if par is not None:
        parts.insert(0, f"{format_cost(win.score)} (par {format_cost(par)})")
    if win.has_watched:
        parts.append("search watched")
    return ", ".join(parts)


def stars(win: Win, par: float | None) -> str:
    """Return the stars that a win has earned, and hollow ones for those that it has missed."""
    return ("★" * win.stars(par)).ljust(MOST_STARS, "☆")


def standing(saved: SavedGame | None) -> str:
    """Return how a board has been played, for the list of boards. It is empty if it has not."""
    parts = []
    if saved and saved.best:
        parts.append(f"✓ {stars(saved.best, saved.par)} {describe_win(saved.best, saved.par)}")
    if saved and saved.is_in_play:
        parts.append(f"in play, {clock(saved.seconds)}")
    return "; ".join(parts)


def result_card(
    result: str,
    win: Win,
    par: float | None,
    tally: Tally | None,
    *,
    counts_cost: bool,
    is_proved: bool,
) -> Card:
    """Return the card for a game just won. `result` is its headline.

    Par is the best score possible if it `is_proved`, and otherwise only the best that was found.
    """
    star_spans = [Span(f" {star} ", "key" if star == "★" else "faint") for star in stars(win, par)]
    groups = [
        [Row.of(star_spans)],
        [
            Row(result, "strong"),
            *_against_par(win, par, counts_cost=counts_cost, is_proved=is_proved),
        ],
        [Row(f"{clock(win.seconds)} · {count_hints(win.hints)}", "faint")],
        [Row(reason) for reason in _why_stars_were_missed(win, par)],
        _progress_rows(tally) if tally else [],
        [_buttons("Next level" if tally else "Next board")],
    ]
    return Card(spaced(groups), is_centred=True)


def _against_par(win: Win, par: float | None, *, counts_cost: bool, is_proved: bool) -> list[Row]:
    if par is None:
        return []
    if not is_proved:
        tone = "faint" if win.is_over(par) else "good"
        return [Row(f"par, the best found, is {format_cost(par)}", tone)]
    best = "cheapest" if counts_cost else "fewest"
    if is_same_cost(win.score, par):
        return [Row(f"the {best} possible", "good")]
    return [Row(f"par, the {best}, is {format_cost(par)}", "faint")]


def _why_stars_were_missed(win: Win, par: float | None) -> list[str]:
    reasons = []
    if win.is_over(par):
        reasons.append("Missing par costs a star.")
    if win.hints:
        reasons.append("Each hint costs a star.")
    if win.has_watched:
        reasons.append("Seeing it searched costs two stars.")
    return reasons


def _progress_rows(tally: Tally) -> list[Row]:
    filled = max(1, BAR_WIDTH * tally.won // tally.total)
    bar = Span("━" * filled, "good"), Span("─" * (BAR_WIDTH - filled), "track")
    return [Row.of(bar), Row(f"{tally.won:,} of {tally.total:,} {tally.level} levels", "faint")]


def _buttons(next_label: str) -> Row:
    go_on = Span(f" {next_label} ", "main_button", command="play_next")
    return Row.of([go_on, Span("  "), Span(" Try again ", "button", command="restart")])
