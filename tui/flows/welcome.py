"""The card that greets a new user. It is no dialog: every key works, and then it goes."""

from tui.frame import Card, Row, Span
from tui.session.session import Session

KEYCAP_WIDTH = 7
FOOTER = "run", "step_forward", "list", "new_game", "learn", "quit"


def is_first_start(session: Session) -> bool:
    """Return whether there is nothing to go back to, and the command line has asked for nothing."""
    launch = session.launch
    settings = session.settings
    asks_for_activity = launch.plays or launch.learns or launch.lesson or launch.drill
    remembers = settings.boards or settings.puzzle or any(settings.playing.values())
    return not (launch.names_a_search or asks_for_activity or remembers)


def _way_in(key: str, words: str, command: str) -> Row:
    return Row.of([Span(key.center(KEYCAP_WIDTH), "keycap"), Span(f" {words}")], command)


def card(session: Session) -> Card:
    """Return the card. The site has no command line, so there it shows how to check a search."""
    ways_in = [
        _way_in("Space", "Watch it solve this maze", "run"),
        _way_in("G", "Play a game yourself", "new_game"),
        _way_in("L", "Take a short lesson", "learn"),
        _way_in("1 2 3", "Change puzzle", "puzzle 2"),
    ]
    if session.launch.is_on_site:
        ways_in.insert(-1, _way_in("o", "Check your own search", "open"))
    rows = [
        Row("Gridlight makes search visible.", "strong"),
        Row(""),
        Row("Watch a computer solve three", "faint"),
        Row("puzzles, one step at a time.", "faint"),
    ]
    for way_in in ways_in:
        rows += [Row(""), way_in]
    return Card(rows)
