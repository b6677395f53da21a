from pathlib import Path

import psutil
import pytest

from puzzles import load
from puzzles.files import saving
from tests.tui.driver import in_loop, using

SET = "name: One\nS..D\n---\nname: Two\nS..D\n....\n"


@pytest.mark.parametrize("keys", ["p right", "p right w", "p right e", "e right enter", "w"])
@in_loop
async def test_the_default_choices_overwrite_nothing(file, keys):
    async with using(path := file("set.txt", SET), 2) as app:
        await app.press(f"{keys} s enter enter")
    assert path.read_text().startswith(SET)
    assert sum(len(list(load(each))) for each in Path().glob("*.txt")) == 3


@in_loop
async def test_a_position_takes_the_puzzles_place_only_by_a_choice_that_says_so(file):
    async with using(file("set.txt", SET), 2) as app:
        await app.press("p right s")
        await app.sees("two-position.txt")
        await app.answer("Save this position", "set.txt")
        await app.sees("Overwrite Two with this position, losing the puzzle")


@in_loop
async def test_saving_a_position_leaves_its_edited_puzzle_unsaved():
    async with using() as app:
        await app.press("e down enter p enter right s enter")
        await app.sees("Saved as board 1")
        await app.press("q")
        await app.sees("unsaved work")


@in_loop
async def test_the_default_choices_keep_a_game_and_a_picked_pair(file):
    async with using(file("pair.txt", "connect: 1,1 1,4\n1 2 2 1\n")) as app:
        await app.press("e Z enter")
        await app.sees("no changes")
        await app.press("1 p right l enter p")
        await app.sees("PLAY", "moves 1")


@pytest.mark.parametrize("text", ["name: One\nS..D\n", "name: New\nSD\n---\n" + SET])
@in_loop
async def test_a_file_that_changes_under_the_question_is_left_alone(file, text):
    async with using(path := file("set.txt", SET), 2) as app:
        await app.press("e right enter s enter")
        await app.sees("Overwrite Two")
        path.write_text(text)
        await app.press("down enter")
        await app.sees("Not saved", "changed since", "unsaved")
    assert path.read_text() == text


@in_loop
async def test_a_long_file_is_closed_for_saving_and_read_on_afterwards(file, monkeypatch):
    def replacing(target):
        if target == path:
            held.append([each.path for each in psutil.Process().open_files()].count(str(path)))
        return original(target)

    monkeypatch.setattr("tui.session.board_set.READ_AHEAD", 2)
    original, held = saving.replacing, []
    monkeypatch.setattr(saving, "replacing", replacing)
    path = file("long.txt", "---\n".join(f"name: Maze {n}\nS.D\n" for n in range(1, 9))).resolve()
    async with using(path) as app:
        await app.press("s enter enter")
        await app.sees("Saved as board 9")
        await app.press("] ] ] ]")
        await app.sees("Maze 5")
    assert held == [0]
    assert [maze.name[-1] for maze in load(path)] == list("123456781")


@pytest.mark.parametrize("key", ["o", "s", "x enter"])
@in_loop
async def test_a_file_dialog_shows_its_folder_and_what_is_in_it(file, key):
    file("neighbour.txt", "SD")
    async with using() as app:
        await app.press(key)
        await app.sees(Path.cwd().name, "neighbour.txt")
