import json
import os
import re
from dataclasses import replace

import pytest

from puzzles.link.display.display import DISPLAY
from puzzles.preferences import Preferences
from puzzles.usercode.sandbox.file import UserFile
from tests.tui.driver import in_loop, using
from tui.flows.commands import available
from tui.modes.play import DIAGONALS
from tui.screens.keys import GROUPS, KEYS
from tui.stores.settings import Settings


@pytest.mark.parametrize(
    ("key", "outcome", "last_move"),
    [
        ("1", "Solved: 14 moves.", "move 14/14"),
        ("2", "Solved: 10 pairs.", "move 10/10"),
        ("3", "Solved: 4 slides, the fewest possible.", "move 4/4"),
    ],
)
@in_loop
async def test_run_step_rewind_and_view_the_solution(key, outcome, last_move):
    async with using() as app:
        await app.press(key)
        await app.sees("paused", "step 0/", "space Run")
        await app.until(lambda: not app.tab.busy)
        await app.press("right right . . ,")
        await app.sees("step 3/")
        at_three = app.text
        await app.type(" " + "+" * 14)
        await app.sees(outcome, "finished")
        await app.type("-" * 14)
        await app.press("home right right right")
        await app.until(lambda: app.text == at_three)
        await app.press("v end")
        await app.sees("SOLUTION", last_move)
        await app.press("escape")
        await app.sees("WATCH", "step 3/")


@in_loop
async def test_each_screen_keeps_its_place_and_its_search_stops_when_left():
    async with using() as app:
        await app.press("] ] g 4 2 enter")
        await app.sees("3/17 Parity is blind", "step 42/")
        await app.press("3 pagedown space 2 1")
        await app.sees("3/17 Parity is blind", "step 42/")
        await app.press("3")
        await app.sees("2/11 Side street", "paused")


@in_loop
async def test_the_list_and_the_strategy_picker():
    async with using() as app:
        await app.press("space l down enter")
        await app.sees("2/17 Wrong colour", "step 0/4")
        await app.press("end")
        await app.sees("Impossible (parity)")
        await app.press("a up enter")
        await app.sees("plain", "step 0/", "paused")


@in_loop
async def test_keys_answer_while_a_runaway_search_runs_flat_out():
    async with using("maze", 10, strategy="plain") as app:
        await app.press("end")
        await app.until(lambda: app.tab.mode.player.position > 60_000)
        await app.press("space")
        await app.sees("paused")
        await app.press("home")
        await app.sees("step 0/")


@in_loop
async def test_a_maze_with_no_walk_shows_the_reason(file):
    async with using(file("m.txt", "steps: 2\nSX\nXD\n")) as app:
        await app.press("end")
        await app.sees("Impossible: every walk was tried")


@in_loop
async def test_link_shows_its_pairs_a_dead_board_and_a_picked_search():
    async with using("link", 6) as app:
        await app.sees("pairs 0", "Dead board")
        await app.press("[ [ k")
        await app.click((1, 1), (1, 5))
        await app.press("end")
        await app.sees("corners", "Solved: a path with 2 corners")
        await app.press("[ [ [ h")
        await app.sees("Hint: join the", "tiles 20")


@in_loop
async def test_a_bad_file_gets_a_message_and_the_board_stays(file):
    bad, good = (
        file("dir[/x]/[b]ad.txt", "..B.\nAABB\n....\n....\n"),
        file("dir[/x]/g.txt", "1 2 2 1\n"),
    )
    async with using() as app:
        await app.press("o")
        await app.answer("Open", bad)
        await app.sees("car B is bent", "First steps")
        await app.press("o")
        await app.answer("Open", good)
        await app.sees("[2 Link]", "1/1 g.txt")
        await app.press("o")
        await app.answer(os.path.normpath("dir[/x]"), "x" * 300)
        await app.sees("xxxx" if os.name == "nt" else "File name too long")


@in_loop
async def test_a_file_with_two_readings_is_asked_about(file):
    path = file("two.txt", "AA..\n")
    async with using() as app:
        await app.press("o")
        await app.answer("Open", path)
        await app.sees("can be read in more than one way")
        await app.press("down enter")
        await app.sees("[3 Traffic]")
        assert app.tab.selection.board.width == 4


@in_loop
async def test_a_long_file_is_read_only_as_far_as_needed(file):
    path = file("many.txt", "2 oooZAAoZoooooooo 7\nnonsense\n" + "2 oooZAAoZoooooooo 7\n" * 50_000)
    async with using(path.name) as app:  # a long path might wrap within the words awaited
        await app.press("]")
        await app.sees("many.txt #3", "many.txt:2:")
        assert len(app.tab.selection.board_set.entries) < 2000


@in_loop
async def test_panels_preview_a_frontier_node_and_seek_from_the_tree():
    async with using("traffic", 3) as app:
        await app.press("g 6 0 enter")
        await app.sees("step 60/", "frontier g")
        await app.press("down down enter")
        await app.sees("A node in the frontier", "step 60/")
        await app.press("escape tab tab")
        await app.sees("while the frontier is not empty")
        await app.click_on("Tree")
        await app.click_on("start")
        await app.sees("step 1/", "Put the start in the frontier")
        await app.press("end tab tab")
        await app.sees("v plays these moves")
        await app.press("tab")
        await app.sees("peak frontier", "frontier over time")


@in_loop
async def test_a_row_selected_in_a_hidden_panel_leads_nowhere():
    async with using("maze", 5) as app:
        await app.press("end")
        await app.sees("Solved")
        await app.press("down z [ [ [ enter z")
        await app.sees("Wrong colour", "step 0/4")


@pytest.mark.parametrize("size", [(5, 3), (20, 6), (40, 12)])
@in_loop
async def test_a_tiny_terminal_is_survived(size):
    async with using() as app:
        await app.pilot.resize_terminal(*size)
        for keys in "right tab", "tab", "tab", "tab", "z", "z 2 c", "3 e", "p":
            await app.press(keys)
        await app.pilot.resize_terminal(80, 24)
        await app.sees("PLAY", "First gear")


@in_loop
async def test_the_timeline_scrubs_and_has_markers():
    async with using("link") as app:
        bar, player = app.screen.timeline_bar, app.tab.mode.player
        await app.pilot.mouse_down(bar, offset=(10, 0))
        await app.until(lambda: player.position > 0)
        pressed_at = player.position
        await app.pilot.hover(bar, offset=(30, 0))
        await app.pilot.mouse_up(bar, offset=(30, 0))
        await app.until(lambda: player.position > pressed_at)
        await app.press("end < <")
        await app.sees("which leaves 2 tiles")
        await app.press(">")
        await app.sees("which leaves 0 tiles")


@in_loop
async def test_breakpoints_stop_a_run_on_a_step_or_a_cell():
    async with using() as app:
        await app.press("b")
        await app.click_on("retreat")
        await app.press("space" + " +" * 14)
        await app.sees("Breakpoint.", "Backtrack from")
        await app.press("b end enter")
        await app.sees("paused")
        await app.click((5, 4))
        await app.press("space")
        await app.sees("Breakpoint.", "Move to (5,4)")


@in_loop
async def test_compare_ends_with_a_verdict():
    async with using() as app:
        await app.press("c end")
        await app.sees("parity · 146 expanded", "reach expanded 4.7 times fewer nodes")
        await app.press("home right right")
        await app.sees("parity · 2 expanded", "reach · 2 expanded")
        await app.press("c up enter")
        await app.sees("distance ·")


@in_loop
async def test_export_asks_before_it_overwrites(file):
    path = file("first-steps.svg", "old")
    async with using() as app:
        for choice, is_kept in ("enter", True), ("down enter", False):
            await app.press("x enter")
            await app.answer("first-steps.svg")
            await app.sees("first-steps.svg exists")
            await app.press(choice)
            await app.until(lambda: app.app.screen is app.screen)
            await app.settle()
            assert (path.read_text() == "old") == is_kept


@pytest.mark.parametrize(("choice", "name"), [(3, "-solution.gif"), (4, ".jsonl"), (6, ".txt")])
@in_loop
async def test_other_exports(tmp_path, choice, name):
    async with using("traffic") as app:
        await app.press("x" + " down" * choice + " enter")
        await app.answer(f"first-gear{name}")
        await app.sees("Wrote")
    assert (tmp_path / f"first-gear{name}").stat().st_size > 50


@in_loop
async def test_the_board_alone_the_help_and_the_palette():
    async with using() as app:
        await app.press("z")
        await app.until(lambda: "Why" not in app.text and "Quit" not in app.text)
        await app.press("z ?")
        await app.sees("exactly the moves given", "a move that is ruled out")
        await app.press("escape")
        await app.sees("Why")
        await app.press("ctrl+p")
        await app.sees("Search for commands")
        await app.type("go to the traffic")
        await app.until(lambda: "Key: 3" in app.text and "Key: 1" not in app.text)
        await app.press("enter")
        await app.sees("[3 Traffic]")


@in_loop
async def test_every_command_has_a_key_and_every_key_a_command():
    offered = set()
    async with using("link", 2) as app:
        for keys in "", "space", "k", "escape e", "p", "1 p", "2 p":
            await app.press(keys)
            offered |= available(app.app.session).keys()
    bound = set(re.findall(r"command\('(.*?)'\)", " ".join(key.action for key in KEYS)))
    assert offered <= bound
    # These need another board or moment.
    elsewhere = {"play_next", "pause", "cell_text", "heuristic", "weight", "next_warning"}
    elsewhere |= {name for name, _ in DIAGONALS.values()}
    in_a_lesson = " ".join(key.action for key in GROUPS["In a lesson"])
    elsewhere |= set(re.findall(r"command\('(.*?)'\)", in_a_lesson))
    assert {name for name in bound - offered if " " not in name} <= elsewhere


@in_loop
async def test_keys_typed_ahead_land_in_order_through_dialogs_and_screens():
    async with using() as app:
        await app.type("l\x1b[B\x1b[B\rg49\x7f2\r.3]g7\r,1")
        await app.sees("3/17 Parity is blind", "step 43/")
        await app.press("3")
        await app.sees("2/11 Side street", "step 6/")


@in_loop
async def test_alt_q_is_not_q():
    async with using() as app:
        await app.press("alt+q right")
        await app.sees("step 1/")
        assert app.app.return_code is None


@in_loop
async def test_the_theme_and_the_last_boards_are_remembered(tmp_path, file):
    path, mine = tmp_path / "settings.json", file("mine.txt", "1 1 0 0\n---\n2 2 0 0\n")
    async with using(mine, settings=Settings.load(path)) as app:
        await app.press("] t 1 ] ]")
        await app.sees("Parity is blind")
    async with using(settings=Settings.load(path)) as app:
        await app.sees("Parity is blind")
        await app.press("2")
        await app.sees("mine.txt #2")
        assert app.app.theme == "textual-light"
    async with using("maze", 5, settings=Settings.load(path)) as app:
        await app.sees("Painted in")


@pytest.mark.parametrize("text", ["{", "[]", '{"format": 1, "theme": 3, "boards": {"maze": 1}}'])
@in_loop
async def test_damaged_settings_are_ignored_with_a_notice(file, text):
    async with using(settings=Settings.load(file("settings.json", text))) as app:
        await app.sees("settings file is damaged", "First steps")


def test_settings_of_format_1_open_and_later_ones_are_left_alone(file):
    mark = {"source": "maze", "number": 4, "puzzle": None, "format": None}
    path = file(
        "settings.json", json.dumps({"format": 1, "theme": "nord", "boards": {"maze": mark}})
    )
    settings = Settings.load(path)
    assert (settings.theme, settings.boards["maze"].number, settings.notice) == ("nord", 4, None)
    path.write_text('{"format": 2}')
    Settings.load(path).save()
    assert path.read_text() == '{"format": 2}'


@in_loop
async def test_a_heuristic_has_its_overestimates_marked_and_is_reloaded(file):
    path = file("mine.py", "def heuristic(board):\n    return 9\n")
    async with using(preferences=Preferences(UserFile(path.name))) as app:
        await app.sees("mine.py", "[3 Traffic]")
        await app.until(lambda: app.tab.watching.timeline.finished)
        await app.press(">")
        await app.sees("Overestimate: the heuristic says 9, but 4 moves will solve this.")
        path.write_text("def heuristic(board):\n    return 1 / 0  # slip\n")
        await app.sees("mine.py:2: your code raised ZeroDivisionError")


@in_loop
async def test_a_heuristic_that_hangs_does_not_hold_up_the_keys(file):
    path = file("mine.py", "def heuristic(board):\n    while True: pass\n")
    async with using(preferences=Preferences(UserFile(str(path)))) as app:
        await app.press("space 1")
        await app.sees("[1 Maze]")
        assert not app.app.session.tabs["traffic"].watching.timeline.finished


@in_loop
async def test_each_side_of_a_race_has_its_pairs_counted_once(monkeypatch):
    async with using("link", 1) as app:
        await app.press("c space home right right")
        await app.until(lambda: not app.tab.busy)
        left, right = (pane.scene.board for pane in app.tab.frame().panes)
        assert left != right
        counted = []
        survey = replace(DISPLAY.survey, measure=counted.append)
        monkeypatch.setattr("puzzles.link.display.display.DISPLAY", replace(DISPLAY, survey=survey))
        app.tab.frame()
        assert counted == []
