"""Dialogs, the help and the command palette."""

import os
from pathlib import Path

from core.search.events import progress
from puzzles.registry import best_search
from tests.tui.driver import in_loop, using
from tests.tui.lost_drafts import LOST, UNFINISHED_MAZE, leave, stored

EITHER = "0 0 1\n1 0 1\n1 0 0\n"


@in_loop
async def test_a_file_dialog_shows_its_folder_and_what_is_in_it(file):
    file("neighbour.txt", "SD")
    async with using() as app:
        for keys in "o", "s", "x enter":
            await app.press(keys)
            await app.sees(Path.cwd().name, "neighbour.txt")
            await app.press("escape")
            await app.until(lambda: not app.is_covered)
        await app.press("s")
        await app.answer("Save the board", "m")  # in place of the suggested name
        await app.sees("Saved as board 1")
        assert Path("m").is_file()


@in_loop
async def test_names_that_look_like_markup_or_are_too_long_do_no_harm(file):
    bad = file("d[/x]/[b]ad", "..B.\nAABB\n....\n....\n")
    good = file("d[/x]/g", "1 2 2 1\n")
    async with using() as app:
        await app.press("o")
        await app.answer("Open", bad.relative_to(Path.cwd()))
        await app.sees("car B is bent", "First steps")
        await app.press("o")
        await app.answer("Open", good.relative_to(Path.cwd()))
        await app.sees("Remove all tiles", "g")
        await app.press("o")
        await app.sees(os.path.normpath("d[/x]"))
        await app.paste("x" * 300)
        await app.press("enter")
        await app.sees("xxxx" if os.name == "nt" else "File name too long")


@in_loop
async def test_both_readings_are_shown_and_the_chosen_one_opens(file):
    path = file("grid.txt", EITHER)
    async with using() as app:
        await app.press("o")
        await app.answer("Open", path.name)
        await app.sees("more than one way", "1. A maze", "2. A link board")
        await app.until(lambda: " S " in app.text and app.text.count(" 1 ") > 4)
        await app.press("1")
        await app.sees("grid.txt", "1 is a wall")
        assert app.selected_board.rows == ("S.X", "X.X", "X.D")


@in_loop
async def test_a_form_moves_between_its_fields_and_shows_a_complaint():
    async with using("link") as app:
        await app.press("n enter")
        await app.sees("Seed")
        await app.press("shift+tab shift+tab shift+tab")
        await app.answer("Seed", "x")
        await app.sees("whole number")
        await app.press("backspace 1 enter")
        await app.sees("Deal, seed 1")


@in_loop
async def test_a_lost_draft_is_offered_at_the_start_and_quitting_asks_about_it():
    leave(UNFINISHED_MAZE)
    async with using(opening=LOST) as app:
        await app.press("enter")
        await app.sees("Editing · unsaved")
        await app.press("?")
        await app.sees("Help: Edit")
        await app.press("escape q")
        await app.sees("unsaved work in Maze")
        await app.press("escape ctrl+c")
        await app.sees("unsaved work")
        app.send("\x1b[A\r")  # ↑ and Enter, with no app left to wait for
        await app.until(lambda: app.has_quit)
    assert not stored()


@in_loop
async def test_the_help_and_the_palette():
    async with using() as app:
        await app.press("?")
        await app.sees("Help: Watch", "a move that is ruled out")
        await app.press("escape")
        await app.sees("makes search visible")
        await app.press("ctrl+p")
        await app.sees("Search for commands")
        await app.paste("go to the traffic")
        await app.until(lambda: "Key: 3" in app.text and "Key: 1" not in app.text)
        await app.press("enter")
        await app.sees("First gear")
        await app.press("p ?")
        await app.sees("Help: Play", "Get a hint")


@in_loop
async def test_a_burst_in_the_palette_runs_one_command_and_closes_one_screen():
    async with using() as app:
        for burst in "enter enter", "enter enter enter", "enter escape":
            await app.press("home ctrl+p")
            await app.paste("one step forward")
            await app.until(lambda: "Key: →" in app.text and "Key: 1" not in app.text)
            await app.press(burst)
            await app.sees("step 1/")
            await app.press("right")
            await app.sees("step 2/")

        await app.press("l")
        app.app.search_themes()
        await app.sees("dracula")
        themes = app.app.screen
        themes.dismiss()
        themes.dismiss()
        await app.sees("Examples")


@in_loop
async def test_a_job_that_ends_under_another_dialog_keeps_its_result(monkeypatch):
    stages = []

    def held_up(board):
        while not stages:
            yield progress()
        outcome = yield from best_search(board)
        stages.append("ended")
        return outcome

    monkeypatch.setattr("tui.flows.commands.best_search", held_up)
    async with using("traffic") as app:
        await app.press("e tab tab tab tab enter")
        for cover, words in ("ctrl+p", "Search for"), ("ctrl+c", "unsaved work"):
            stages.clear()
            await app.press("v")
            await app.sees("Esc stops it")
            await app.press(cover)
            await app.sees(words)
            stages.append("released")
            await app.until(lambda: "ended" in stages)
            await app.press("escape")
            await app.sees("Moves")
            await app.press("e")
