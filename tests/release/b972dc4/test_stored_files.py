"""The boards, games, drafts, settings and progress that the release wrote open whole."""

import json
import os
import shutil

import pytest
from platformdirs import user_config_path, user_state_path

from puzzles import apply, dumps, load, solve
from tests.release.b972dc4.recorded import DATA, rows_of
from tests.release.internals import HeadlessApp, load_settings
from tests.release.recorded import board_of

STORED_FOLDER = "/home/learner/"
"""In the stored files, this stands for the folder that holds the user's boards and lesson."""


@pytest.fixture
def install(tmp_path):
    """Puts a stored file where the app looks for it, and the user's own files in this folder."""
    shutil.copytree(DATA / "files", tmp_path, dirs_exist_ok=True)
    this_folder = json.dumps(f"{tmp_path}{os.sep}").strip('"')

    def copy(source, target):
        target.parent.mkdir(parents=True, exist_ok=True)
        text = source.read_text(encoding="utf-8").replace(STORED_FOLDER, this_folder)
        target.write_text(text, encoding="utf-8")

    def install(name):
        if name.startswith("settings"):
            copy(DATA / name, user_config_path("gridlight") / "settings.json")
            return
        source = DATA / name
        for path in source.iterdir() if source.is_dir() else [source]:
            copy(path, user_state_path("gridlight") / path.relative_to(DATA))

    return install


@pytest.fixture
def start():
    """Starts the app, which must have nothing to say about the files that it finds."""
    apps = []

    def start(**wishes):
        app = HeadlessApp(**wishes)
        apps.append(app)
        assert app.messages == []
        return app

    yield start
    for app in apps:
        app.close()


def test_boards_with_the_new_keys_keep_their_answers():
    outcomes = {board.name: solve(board).outcome for board in load(DATA / "boards.txt")}
    assert outcomes.pop("Cars called o and x").status == "impossible"
    assert {name: (each.length, round(each.cost, 2)) for name, each in outcomes.items()} == {
        "Costs": (4, 4),
        "Diagonals and tolls": (3, 5.24),
        "Ends on costs": (3, 5),
        "Stones, falling left": (4, 4),
        "Falling right": (3, 3),
        "Falling up": (3, 3),
        "Zero is a tile": (2, 2),
    }


def test_boards_with_the_new_keys_dump_to_the_same_text():
    path = DATA / "boards.txt"
    assert dumps(*load(path)) == path.read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("source", "number", "moves", "seconds", "hints"),
    [
        ("mazes.txt", 1, [(2, 2), (3, 2)], 4.25, 0),
        ("mazes.txt", 2, [(2, 2)], 2, 0),
        ("deals.txt", 2, [((1, 4), (1, 5)), ((1, 2), (2, 2))], 3, 0),
        ("jams.txt", 1, [("B", -1)], 12.5, 1),
    ],
)
def test_a_saved_game_keeps_each_move_its_clock_and_its_hints(
    install, start, source, number, moves, seconds, hints
):
    install("games")
    positions = [board_of(f"{source}:{number}")]
    for move in moves:
        positions.append(apply(positions[-1], move))
    app = start(play=(source, number))
    assert app.clock_and_hints == (seconds, hints)
    for position in reversed(positions):
        assert app.position.grid == position.grid
        app.undo()


def test_a_move_that_was_undone_can_be_redone(install, start):
    install("games")
    app = start(play=("jams.txt", 1))
    app.redo()
    assert rows_of(app.position) == ["..x.", "AA..", "..C.", "BBC."]


def test_a_saved_game_keeps_its_shuffle(install, start):
    install("games")
    app = start(play=("deals.txt", 1))
    assert app.clock_and_hints == (20, 1)
    after_the_shuffle = [["0400", "0141"], ["2400", "2141"]]
    before_it = [["1200", "2144"], ["1233", "2144"]]
    for rows in after_the_shuffle + before_it:
        assert rows_of(app.position) == rows
        app.undo()


def test_a_game_that_was_won_keeps_its_result_and_starts_afresh(install, start):
    install("games")
    app = start(play=("jams.txt", 2))
    assert app.best_win == (3, 1, 7.5)
    assert app.par == 2
    assert app.position == board_of("jams.txt:2")


def test_a_saved_game_is_found_whatever_its_board_is_called(install, start, file):
    install("games")
    renamed = dumps(board_of("jams.txt:2")).replace("name: Won", "name: Another name")
    assert start(play=(file("other.txt", renamed), 1)).best_win == (3, 1, 7.5)


@pytest.mark.parametrize("has_board_files", [True, False])
def test_the_settings_bring_back_the_game_on_each_screen(install, start, has_board_files):
    install("games")
    install("settings-playing.json")
    if not has_board_files:
        for name in "mazes.txt", "deals.txt", "jams.txt":
            os.remove(name)
    app = start()
    assert app.puzzle == "traffic"
    games = {}
    for puzzle in "maze", "link", "traffic":
        app.switch_to(puzzle)
        games[puzzle] = app.board.name, app.clock_and_hints
    assert games == {
        "maze": ("Tolls", (4.25, 0)),
        "link": ("Shuffled", (20, 1)),
        "traffic": ("Undone", (12.5, 1)),
    }


def test_the_settings_keep_the_theme_and_the_assist(install):
    install("settings-playing.json")
    settings = load_settings()
    assert (settings.theme, settings.assist, settings.notice) == ("textual-light", True, None)


def test_the_settings_reopen_each_board_as_it_was_read(install, start):
    install("settings-overrides.json")
    app = start()
    assert app.puzzle == "link"
    assert rows_of(app.board) == ["猫狗石", "狗猫石"]
    assert {"border: closed", "stone: 石"} <= set(dumps(app.board).splitlines())
    app.switch_to("traffic")
    assert app.board == board_of("traffic-easy:3")


@pytest.mark.parametrize(
    ("puzzle", "origin", "rows", "header"),
    [
        (
            "maze",
            "mazes.txt:1",
            ["S.3X", "7.9.", "X.2D"],
            {"name": "Tolls", "diagonal": "on", "tolls": "1,1 1,2 8"},
        ),
        (
            "link",
            "deals.txt:2",
            ["猫2X33", "22猫X2"],
            {"name": "Falling left", "border": "open", "gravity": "left", "stone": "X"},
        ),
        (
            "traffic",
            "jams.txt:1",
            ["..x.", "..C.", "..C.", ".BB."],
            {"name": "No red car yet", "exit": "right", "target": "A"},
        ),
    ],
)
def test_a_draft_returns_to_the_editor_of_its_board(install, start, puzzle, origin, rows, header):
    install("drafts")
    app = start()
    app.switch_to(puzzle)
    draft_rows, draft_header = app.draft
    assert ["".join(row) for row in draft_rows] == rows
    assert draft_header.items() >= header.items()
    assert app.board == board_of(origin)


def test_a_board_that_was_in_no_file_is_recovered_with_the_drafts(install, start):
    install("drafts")
    board = board_of("puzzle: maze\nname: In no file\nsteps: 2\nS.\n.D\n")
    assert start().unsaved_boards == [board]


def test_a_finished_lesson_stays_finished(install, start):
    install("lessons.json")
    app = start()
    assert app.finished_lessons == {"backtracking"}
    assert app.messages == []


def test_a_lesson_of_ones_own_resumes_at_its_page_with_its_answers(install, start):
    install("lessons.json")
    app = start(learn="lesson.md")
    assert app.page_title == "A cut"
    assert app.answers == {3: True, 6: False}
