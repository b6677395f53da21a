"""A user's search or trace in the app."""

from puzzles import load
from puzzles.preferences import Preferences
from puzzles.usercode.sandbox.file import UserFile
from puzzles.usercode.watch.search import OwnSearch
from puzzles.usercode.watch.trace.strategy import OwnTrace
from tests.puzzles.usercode.watched_searches import SEARCHES, TOLL
from tests.test_docs import blocks
from tests.tui.headless import using
from tui.panels.own_code import extra_panels


def test_our_own_searches_add_no_panels():
    with using("maze") as app:
        assert extra_panels(app.timeline.view_at(0)) == {}


def test_the_app_shows_the_source_the_queue_and_the_output_and_reloads(file):
    mine = file("mine.py", SEARCHES)
    own = Preferences(search=OwnSearch(UserFile("mine.py"), "ucs"))
    with using(file("maze.txt", TOLL), preferences=own) as app:
        app.press("g 5 enter")
        app.sees("queue: 2 items, lowest first", "next ▶ (2,1) 1 1")
        assert list(app.panel_names) == ["Why", "Code", "Tree", "Map", "Stats", "Output"]
        app.open_panel("Code")
        app.sees("▌13 heapq.heappush(")
        app.press("!")
        app.sees("Suspect: (1,2) is taken at cost 9")
        app.open_panel("Output")
        app.sees("[b]took[/b] 2", "[b]took[/b] 9")
        app.press("c end")
        app.sees("Your ucs (mine.py)", "cost 9", "cost 3", "✓ cheaper")
        app.press("escape")
        mine.write_text(f"{SEARCHES}\nucs = dijkstra\n")
        app.sees("Reloaded mine.py")
        app.press("end")
        app.until(lambda: app.timeline.finished and app.position == len(app.timeline))
        assert app.timeline.outcome.cost == 3


def test_the_app_says_that_code_is_being_run_until_its_first_step_comes(file):
    file("mine.py", SEARCHES)
    own = Preferences(search=OwnSearch(UserFile("mine.py"), "ucs"))
    with using(file("maze.txt", TOLL), preferences=own) as app:
        assert "Gridlight is running your code" in app.text
        assert "Your states are" not in app.text
        app.sees("Press Space to run the search", "Your states are")


def test_the_app_replays_the_manuals_example_on_its_own_board_only(file):
    path = file("log.txt", blocks("own-code", "trace")[0])
    trace = OwnTrace(UserFile(str(path)), next(load("maze:1")))
    with using("maze", preferences=Preferences(trace=trace)) as app:
        app.press("g 3 enter")
        for panel in app.panel_names:
            app.open_panel(panel)
            app.sees("Prune (2,2): a wall")
        app.press("end")
        app.sees("Unknown: the trace ends with no goal found")
        app.press("]")
        app.sees("Wrong colour", "Backtracking with parity")
