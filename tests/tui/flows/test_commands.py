"""The commands on offer, and the keys that run them."""

from textual.geometry import Size

from puzzles.preferences import Preferences
from puzzles.usercode.sandbox.file import UserFile
from tests.tui.headless import using
from tests.tui.own_lessons import OPEN_GROUND, lesson_in, page_of
from tui.keys import KEY_OF, KEYS
from tui.stage.stage import Stage

OF_THE_APP = {"help", "quit", "theme"}
ROWS_OF_THE_EDITOR = "tool ", "rule ", "clear"
"""These commands are run by a click on the editor's panel."""
AFTER_A_CHECK = {"results"}
"""`test_opening.py` uses these."""
SPARE_TABS = {f"puzzle {number}" for number in range(4, 10)}


def offered_along(stops, *source, **launch):
    """Return all that a session or its stage offers, after each run of keys in turn."""
    offered = set()
    with using(*source, **launch) as app:
        stage = Stage(app.controller, app.run)
        for keys in stops:
            app.press(keys)
            offered |= {*app.commands, *stage.commands()}
    return offered


def offered_when_zoomed_in(path):
    with using(path) as app:
        stage = Stage(app.controller, app.run)
        for _ in range(2):
            stage.blocks(app.controller.content(), Size(80, 24))
            stage.commands()["zoom_in"]()
        return stage.commands().keys()


def test_no_command_has_two_entries():
    assert len(KEY_OF) == len(KEYS)


def test_every_command_has_an_entry_and_every_entry_a_command(file):
    pages = page_of("", "Look.", OPEN_GROUND) + page_of(
        "strategy: bfs\nrun to: 2nd expand\nask: next cell", "Which?", OPEN_GROUND
    )
    lesson = lesson_in(file("lesson.md", f"# Lesson\n{pages}"))
    heuristic = UserFile(str(file("mine.py", "def heuristic(board):\n    return 9\n")))
    offered = {
        *offered_along(["", "space", "c", "escape e", "p"], "link", 2),
        *offered_along(["p", "h"], "traffic", is_on_site=True),
        *offered_along(["", "p", "right right"], file("open.txt", "diagonal: on\nS.D\n")),
        *offered_along(["", "enter", "p"], lesson=lesson),
        *offered_along([""], "traffic", preferences=Preferences(heuristic)),
        *offered_when_zoomed_in(file("wide.txt", f"S{'.' * 60}D\n")),
    }
    of_keys = {name for name in offered if not name.startswith(ROWS_OF_THE_EDITOR)}
    assert of_keys | OF_THE_APP | AFTER_A_CHECK | SPARE_TABS == set(KEY_OF)
