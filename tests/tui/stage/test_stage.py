"""Everything fits, or gives way, at any size of the terminal."""

import re
from itertools import combinations

import pytest

from core.maze.steps import Step
from puzzles.maze.display.view import MazeView
from tests.tui.headless import using
from tests.tui.stage.staged import Staged
from tui.keys import KEY_OF, command_for
from tui.stores.settings import Bookmark, Settings

LONG = " ".join(f"word{number}" for number in range(50))
USUAL_SIZES = (80, 24), (140, 40), (220, 60)
ODD_SIZES = (60, 20), (40, 12), (20, 6), (5, 3), (1, 1), (300, 8), (30, 70)
MODES = {
    "watch": "right right",
    "race": "c",
    "solution": "v",
    "play": "p",
    "edit": "e",
    "lesson": "L enter enter",
}


@pytest.mark.parametrize("puzzle", ["maze", "link", "traffic"])
@pytest.mark.parametrize("keys", MODES.values(), ids=MODES)
def test_blocks_stay_apart_and_on_the_screen(puzzle, keys):
    with using(puzzle) as app:
        app.press(keys)
        for size in *USUAL_SIZES, *ODD_SIZES:
            screen = Staged(app, size)
            regions = [block.region for block in screen.blocks]
            assert all(screen.size.region.contains_region(region) for region in regions)
            assert not any(one.overlaps(other) for one, other in combinations(regions, 2))
            if size in USUAL_SIZES:
                assert screen.stage.boards[0].layout.is_whole
                assert app.frame.goal in screen.words


@pytest.mark.parametrize("keys", ["", *MODES.values()], ids=["welcome", *MODES])
def test_every_part_of_the_footer_runs_what_its_key_does(keys):
    with using() as app:
        app.press(keys)
        screen = Staged(app, (140, 40))
        footer = screen.lines[-1]
        entries = list(re.finditer(r"\S+( \S+)*", footer))
        assert 3 <= len(entries) <= 10
        assert entries[-1][0] == "? Help"
        offered = {*app.commands, "quit", "help"}
        for entry in entries:
            screen.ran.clear()
            for x in range(*entry.span()):
                screen.click_at(x, 39)
            assert len(screen.ran) == len(entry[0])
            key = KEY_OF[screen.ran[-1]]
            assert entry[0].endswith(key.label)
            assert set(screen.ran) <= {key.command, key.opposite}
            assert command_for(key.keys.split(",")[0], offered) == key.command


def test_a_narrow_footer_keeps_whole_entries_and_help():
    with using("maze") as app:
        whole = re.split(r"\s{2,}", Staged(app, (200, 24)).lines[-1].strip())
        for width in 31, 37, 52, 67, 78:
            *entries, last = re.split(r"\s{2,}", Staged(app, (width, 24)).lines[-1].strip())
            assert (entries, last) == (whole[: len(entries)], "? Help")


def test_the_first_start_welcomes_until_a_key_is_used():
    with using() as app:
        screen = Staged(app)
        assert "Gridlight makes search visible." in screen.text
        assert screen.stage.boards[0].layout.is_whole
        screen.click_on("Take a short lesson")
        assert screen.ran == ["learn"]
        app.press("right")
        assert "makes search visible" not in screen.text
        assert "step 1/" in screen.text


def test_there_is_no_welcome_for_a_named_board_or_a_return():
    returning = Settings()
    returning.boards["maze"] = Bookmark("maze", 2)
    for session in using("maze"), using(settings=returning):
        with session as app:
            assert app.frame.card is None


def test_a_long_goal_and_a_long_sentence_are_whole_and_z_keeps_them(scene_fields, monkeypatch):
    scene_fields["goal"] = LONG[:110]
    monkeypatch.setattr(MazeView, "explain", lambda _view, _event: LONG)
    with using("maze") as app:
        app.press("right")
        screen = Staged(app)
        assert "Why" in screen.words
        for _ in range(2):
            assert screen.words.count(LONG[:110]) == 2
            assert LONG in screen.words
            screen.stage.commands()["zen"]()
            assert ("Why" in screen.words) == ("Help" in screen.words)


def test_the_panel_gives_way_to_show_a_wide_board_whole():
    with using("link", 10) as app:
        screen = Staged(app)
        assert "Why" in screen.text
        assert screen.stage.boards[0].layout.is_whole


def test_more_panels_stay_in_view_as_the_terminal_grows():
    with using("maze", step=13) as app:
        tabs = []
        for size in USUAL_SIZES:
            screen = Staged(app, size)
            assert all(name in screen.text for name in app.panel_names)
            tabs.append(set(app.panel_names) - set(screen.stage.column.tabs.names))
        assert tabs == [set(), {"Code"}, {"Code", "Why"}]


def test_the_timeline_marks_a_warning_and_holds_still(monkeypatch):
    monkeypatch.setattr(MazeView, "warnings", frozenset({Step.EARLY_DOOR}))
    with using("maze") as app:
        app.until_idle()
        screen = Staged(app)
        paused = screen.lines[-2]
        assert {"▲", "•"} <= set(paused)
        app.press("space")
        assert screen.lines[-2].index("step") == paused.index("step")


def test_blank_lines_give_way_to_show_every_cell_of_a_tall_maze(file):
    rows = ["S" + "." * 59, *["." * 60] * 58, "." * 59 + "D"]
    with using(file("tall.txt", "\n".join(rows))) as app:
        screen = Staged(app, (140, 40))
        assert "Why" in screen.text
        assert screen.stage.boards[0].layout.rows.shown == range(1, 61)
