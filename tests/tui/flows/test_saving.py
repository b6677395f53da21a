"""Saving, and the questions that keep work from being lost."""

import os
from pathlib import Path

import psutil
import pytest

from puzzles import load
from puzzles.files import saving
from tests.tui.headless import using
from tests.tui.lost_drafts import LOST, leave
from tui.stores.drafts import KeptDraft

SET = "name: One\nS..D\n---\nname: Two\nS..D\n....\n"


def test_saving_one_board_of_a_file_keeps_the_others(file):
    path = file("set.txt", "name: One\nS..D\n---\nname: Two\nS.D\n...\n---\nname: Three\nSD\n")
    with using(path, 2) as app:
        app.press("e right enter s")
        app.answer("Save the board")
        app.sees("Overwrite Two, and keep the others")
        app.press("down enter")
        app.sees("Saved as board 2")
    assert [maze.rows for maze in load(path)] == [("S..D",), ("SXD", "..."), ("SD",)]


@pytest.mark.parametrize("keys", ["p right", "p right w", "p right e", "e right enter", "w"])
def test_the_default_choices_overwrite_nothing(file, keys):
    with using(path := file("set.txt", SET), 2) as app:
        app.press(f"{keys} s enter enter")
    assert path.read_text().startswith(SET)
    assert sum(len(list(load(saved))) for saved in Path().glob("*.txt")) == 3


def test_a_position_takes_the_puzzles_place_only_by_a_choice_that_says_so(file):
    with using(file("set.txt", SET), 2) as app:
        app.press("p right s")
        app.sees("two-position.txt")
        app.answer("Save this position", "set.txt")
        app.sees("Overwrite Two with this position, losing the puzzle")


def test_saving_a_position_leaves_its_edited_puzzle_unsaved():
    with using() as app:
        app.press("e down enter p enter right s enter")
        app.sees("Saved as board 1")
        app.press("q")
        app.sees("unsaved work")


def test_the_default_choices_keep_a_game_and_a_picked_pair(file):
    with using(file("pair.txt", "connect: 1,1 1,4\n1 2 2 1\n")) as app:
        app.press("e e enter enter")
        assert not app.has_unsaved_draft
        app.press("1 p right l enter p")
        assert (app.mode_title, len(app.game_history)) == ("PLAY", 2)


@pytest.mark.parametrize("text", ["name: One\nS..D\n", "name: New\nSD\n---\n" + SET])
def test_a_file_that_changes_under_the_question_is_left_alone(file, text):
    with using(path := file("set.txt", SET), 2) as app:
        app.press("e right enter s enter")
        app.sees("Overwrite Two")
        path.write_text(text)
        app.press("down enter")
        app.sees("Not saved", "changed since", "unsaved")
    assert path.read_text() == text


def test_a_refused_or_failed_save_keeps_the_draft_and_the_file(file, monkeypatch):
    theirs = file("judge.in", "2 3 2\nS.D\n...\n0 0 0\n")
    ours = file("ours.txt", "name: Old\nSD\n")

    def fail(_descriptor):
        raise OSError(28, "No space left on device")

    with using(theirs) as app:
        app.press("e right enter s")
        app.answer("Save a copy, as judge.in is not", theirs.name)
        app.sees("not in Gridlight's format")
        monkeypatch.setattr(os, "fsync", fail)
        app.press("s")
        app.answer("Save a copy", ours.name)
        app.answer("Add this board")
        app.sees("No space left", "unsaved")
    assert (theirs.read_text()[:5], ours.read_text()) == ("2 3 2", "name: Old\nSD\n")


def test_a_long_file_is_closed_for_saving_and_read_on_afterwards(file, monkeypatch):
    def replacing(target):
        if target == path:
            held.append([opened.path for opened in psutil.Process().open_files()].count(str(path)))
        return original(target)

    monkeypatch.setattr("tui.session.board_set.READ_AHEAD", 2)
    original = saving.replacing
    held = []
    monkeypatch.setattr(saving, "replacing", replacing)
    path = file("long.txt", "---\n".join(f"name: Maze {n}\nS.D\n" for n in range(1, 9))).resolve()
    with using(path) as app:
        app.press("s enter enter")
        app.sees("Saved as board 9")
        app.press("] ] ] ]")
        app.sees("Maze 5")
    assert held == [0]
    assert [maze.name[-1] for maze in load(path)] == list("123456781")


def test_leaving_or_quitting_with_unsaved_work_asks_first():
    with using() as app:
        app.press("e down enter ]")
        app.sees("unsaved changes")
        app.press("escape")
        app.sees("Editing", "1 of 22")
        app.press("2 q")
        app.sees("unsaved work in Maze")
        app.choose("Go back")
        assert (app.puzzle, app.has_quit) == ("link", False)
        app.press("1 h")
        assert app.mode_title == "PLAY"
        assert app.current_board.rows[1][0] == "X"
        app.press("q")
        app.sees("unsaved work")


def test_quitting_can_save_each_draft_and_stops_if_one_is_not_saved():
    with using() as app:
        app.press("e down enter 3 e enter right enter 2 q")
        app.answer("unsaved work in Maze and Traffic")
        app.answer("Save the board", "maze.txt")
        app.press("escape")
        assert (app.puzzle, app.has_quit) == ("traffic", False)
        app.press("q")
        app.answer("unsaved work in Traffic")
        app.answer("Save the board", "traffic.txt")
        assert app.has_quit
    [maze] = load("maze.txt")
    [jam] = load("traffic.txt")
    assert (maze.rows[1][0], jam.rows[0][:2]) == ("X", ["F", "F"])


def test_quitting_can_save_a_recovered_board():
    leave(KeptDraft("maze", ["S.D"], {}))
    with using() as app:
        app.answer(LOST)
        app.press("2 q")
        app.choose("Save, then quit")
        app.answer("Save the board", "found.txt")
        assert app.has_quit
    assert [maze.rows for maze in load("found.txt")] == [("S.D",)]


def test_a_question_waits_until_the_draft_would_be_replaced(file):
    with using(path := file("set.txt", "name: One\nS.D\n---\nname: Two\nSD\n")) as app:
        app.press("e right enter [")
        app.sees("first board of the set")
        app.press("l escape o escape n escape")
        app.sees("Editing · unsaved")
        app.press("]")
        app.answer("unsaved changes")
        app.answer("Save the board")
        app.press("down enter")
        app.sees("Two · 2 of 2")
        app.press("[")
        assert app.selected_board == next(iter(load(path)))
        assert app.selected_board.rows == ("SXD",)
