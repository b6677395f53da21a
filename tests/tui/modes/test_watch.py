"""Watching one search."""

import re

import pytest

from core.search.events import Kind
from puzzles.maze.display.view import MazeView
from puzzles.preferences import Preferences
from puzzles.usercode.sandbox.file import UserFile
from tests.tui.headless import using


@pytest.mark.parametrize(
    ("key", "outcome", "last_move"),
    [
        ("1", "Solved: 14 moves.", "move 14/14"),
        ("2", "Solved: 10 pairs.", "move 10/10"),
        ("3", "Solved: 4 slides, the fewest possible.", "move 4/4"),
    ],
)
def test_run_step_rewind_and_view_the_solution(key, outcome, last_move):
    with using() as app:
        app.press(key)
        app.sees("paused", "step 0/")
        assert "run" in app.commands
        app.until_idle()
        app.press("right right . . ,")
        app.sees("step 3/")
        at_three = app.sentences, app.panel_rows
        app.type(" " + "+" * 14)
        app.sees(outcome, "finished")
        app.type("-" * 14)
        app.press("home right right right")
        app.until(lambda: (app.sentences, app.panel_rows) == at_three)
        app.press("v end")
        app.sees("Solution by", last_move)
        app.press("escape")
        app.sees("step 3/")
        assert app.controller.mode.is_watching


def test_a_run_starts_as_a_story_and_one_command_steps_by_an_expansion():
    with using("traffic", 3, strategy="bfs") as app:
        app.sees("story pace")
        for command, expanded in zip(["next"] * 3 + ["previous"] * 2, [1, 2, 3, 2, 1], strict=True):
            app.run(f"{command}_expansion")
            assert app.timeline.log.expansions(app.position) == expanded
            assert app.timeline.tree.kind(app.position - 1) is Kind.EXPAND


def test_a_maze_with_no_walk_shows_the_reason(file):
    with using(file("m.txt", "steps: 2\nSX\nXD\n")) as app:
        app.press("end")
        app.sees("Impossible: every walk was tried")


def test_link_shows_its_pairs_a_dead_board_and_a_picked_search():
    with using("link", 6) as app:
        app.sees("no pair can be joined now")
        app.press("[ [")
        app.run("pick_pair")
        app.click((1, 1), (1, 5))
        app.press("end")
        app.sees("corners", "Solved: a path with 2 corners")
        app.press("[ [ [ h")
        app.sees("Hint: join", "20 tiles left")


def says_again(text, earlier):
    """Return whether nearly all the words of a sentence are in an earlier one."""
    words = set(re.findall(r"\w+", text.lower()))
    earlier_words = set(re.findall(r"\w+", earlier.lower()))
    return len(words & earlier_words) >= 0.8 * len(words)


@pytest.mark.parametrize(("source", "number"), [("maze", 2), ("link", 6)])
def test_a_verdict_is_said_once(source, number):
    with using(source, number) as app:
        app.press("end")
        app.sees("Impossible")
        verdict, *rest = app.sentences
        assert verdict.startswith("Impossible")
        assert not any(says_again(text, verdict) or says_again(verdict, text) for text in rest)


def test_keys_go_from_marker_to_marker():
    with using("link") as app:
        app.press("end")
        app.until_idle()
        app.press("J J")
        app.sees("which leaves 2 tiles")
        app.press("j")
        app.sees("which leaves 0 tiles")


def test_breakpoints_stop_a_run_on_a_step_or_a_cell():
    with using() as app:
        app.press("b")
        app.choose("retreat")
        app.press("space" + " +" * 14)
        app.sees("Stopped at a breakpoint.", "Backtrack from")
        app.press("b")
        app.choose("Clear all")
        app.sees("paused")
        app.click((5, 4))
        app.press("space")
        app.sees("Stopped at a breakpoint.", "to (5,4)")


def test_a_breakpoint_can_be_typed_if_its_cell_is_on_the_board():
    with using("maze") as app:
        app.press("b")
        app.choose("A cell")
        app.answer("Stop at cell", "-2,3")
        app.sees("Stop at cell")
        app.press("escape b")
        app.choose("A cell")
        app.answer("Stop at cell", "99,1")
        app.sees("Type a cell from 1,1 to")
        app.press("escape b")
        app.choose("A cell")
        app.answer("Stop at cell", "(2, 3)")
        assert app.controller.mode.breakpoints.cells == {(2, 3)}


def test_a_click_says_what_it_does_and_a_wall_gets_no_breakpoint():
    with using("maze") as app:
        breakpoints = app.controller.mode.breakpoints
        app.click((2, 2))
        app.sees("(2,2) is a wall")
        assert not breakpoints
        app.click((2, 3))
        app.sees("The run will stop at (2,3). Click it again to undo that.")
        assert breakpoints.cells == {(2, 3)}
        app.click((2, 3))
        app.sees("no longer stop at (2,3)")
        assert not breakpoints


def test_the_frame_has_the_sentence_before_and_the_tone_of_the_step():
    with using("maze") as app:
        app.press("right")
        assert app.frame.earlier == ""
        app.scrub(12)
        before = app.frame.sentences[0]
        app.press("right")
        assert app.frame.earlier == before.text
        assert (before.tone, app.frame.sentences[0].tone) == ("", "bad")


def test_i_cycles_what_the_cells_show(monkeypatch):
    start = MazeView.__init__

    def with_texts(view, *args):
        start(view, *args)
        view.cell_texts = "g", "h"

    monkeypatch.setattr(MazeView, "__init__", with_texts)
    with using("maze", strategy="plain") as app:
        for text in "g", "h", "g":
            app.sees(f"cells show {text}")
            assert app.timeline.view_at(0).cell_text == text
            app.press("i")


def test_a_heuristic_has_its_overestimates_marked_and_is_reloaded(file):
    path = file("mine.py", "def heuristic(board):\n    return 9\n")
    with using(preferences=Preferences(UserFile(path.name))) as app:
        app.sees("mine.py")
        assert app.puzzle == "traffic"
        app.until(lambda: app.timeline.finished)
        app.press("!")
        app.sees("The estimate is too high: it says 9, but 4 moves will solve this.")
        path.write_text("def heuristic(board):\n    return 1 / 0  # slip\n")
        app.sees("mine.py:2: your code raised ZeroDivisionError")


def test_a_heuristic_that_hangs_does_not_hold_up_the_keys(file):
    path = file("mine.py", "def heuristic(board):\n    while True: pass\n")
    with using(preferences=Preferences(UserFile(str(path)))) as app:
        app.press("space")
        app.wait(1)
        app.press("1")
        assert app.puzzle == "maze"
        assert not app.timeline_of("traffic").finished
