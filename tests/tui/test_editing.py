import pytest

from puzzles import load
from puzzles.files import saving
from tests.tui.driver import in_loop, using


async def save_reopen_and_solve(app, outcome):
    await app.press("s")
    await app.answer("Save the board", "mine.txt")
    await app.sees("Saved as board 1")
    await app.press("1 o")
    await app.answer("Open", "mine.txt")
    await app.sees("1/1 mine.txt", "WATCH")
    await app.press("end")
    await app.sees(outcome)
    [board] = load("mine.txt")
    return board


async def start_blank(app, size):
    await app.press("e C Z")
    await app.answer("Size (rows", size)


@pytest.mark.parametrize("by_mouse", [False, True], ids=["keys", "mouse"])
class TestEditSaveReopenAndSolve:
    @in_loop
    async def test_maze(self, by_mouse):
        async with using() as app:
            await start_blank(app, "2x3")
            await app.sees("the maze has no start")
            if by_mouse:
                await app.click_on("S   Start")
                await app.click((1, 3))
                await app.click_on("D   Door")
                await app.click((1, 2))
                await app.click_on("T   Steps")
            else:
                await app.press("S right enter right D T")
            await app.answer("leave it empty", "4")
            await app.sees("Solvable in 4 moves")
            maze = await save_reopen_and_solve(app, "Solved: 4 moves")
        assert (maze.rows, maze.steps) == (("SXD", "..."), 4)

    @in_loop
    async def test_link(self, by_mouse):
        async with using("link") as app:
            await start_blank(app, "2x2")
            if by_mouse:
                for cell, clicks in ((1, 1), 1), ((2, 1), 2):
                    await app.click(cell)
                    for _ in range(clicks):
                        await app.click_on("Next kind")
                    await app.drag(cell, (cell[0], 2))
                await app.click_on("Border")
                await app.click_on("Gravity")
            else:
                await app.press("enter 1 space 1 space q 3 backspace backspace 2 space 2 enter B G")
            await app.sees("Solvable in 2 pairs")
            link = await save_reopen_and_solve(app, "Solved: 2 pairs")
        assert (link.tiles.rows, link.open_border, link.gravity) == (
            [("1", "1"), ("2", "2")],
            False,
            True,
        )

    @in_loop
    async def test_traffic(self, by_mouse):
        async with using("traffic") as app:
            await start_blank(app, "4x4")
            await app.sees("there is no target car")
            if by_mouse:
                await app.drag((1, 1), (1, 2))
                await app.drag((1, 1), (2, 1))
                await app.drag((1, 3), (1, 4))
                await app.click_on("Turn the car")
                await app.click((4, 1))
                await app.click_on("Wall")
            else:
                await app.press("enter right enter enter down enter up right enter right enter R")
                await app.press("down down down left left left X")
            await app.sees("Solvable in 2 slides")
            jam = await save_reopen_and_solve(app, "Solved: 2 slides")
        assert ["".join(row) for row in jam.rows] == ["...B", "AA.B", "....", "x..."]


@in_loop
async def test_undo_redo_erase_target_and_exit():
    async with using("traffic") as app:
        await app.click((2, 5))
        await app.press("e")
        await app.click((2, 5))
        await app.press("delete")
        await app.sees("Solvable in 3 slides", "unsaved")
        await app.press(",")
        await app.sees("Solvable in 4 slides", "no changes")
        await app.press("A E")
        await app.sees("Exit: top", "now C", "Solvable in 2 slides")
        await app.press(", , . .")
        await app.sees("Exit: top")


@in_loop
async def test_leaving_or_quitting_with_unsaved_work_asks_first():
    async with using() as app:
        await app.press("e down enter ]")
        await app.sees("unsaved changes")
        await app.press("escape")
        await app.sees("EDIT", "1/17")
        await app.press("2 q")
        await app.sees("unsaved work on the maze screen")
        await app.press("enter")
        await app.sees("[2 Link]")
        await app.press("1 h")
        await app.sees("PLAY")
        assert app.tab.mode.board.rows[1][0] == "X"
        await app.press("ctrl+c")
        await app.sees("unsaved work")


@in_loop
async def test_saving_one_board_of_a_file_keeps_the_others(file):
    path = file("set.txt", "name: One\nS..D\n---\nname: Two\nS.D\n...\n---\nname: Three\nSD\n")
    async with using(path, 2) as app:
        await app.press("e right enter s")
        await app.answer("Save the board")
        await app.sees("Overwrite Two, and keep the others")
        await app.press("down enter")
        await app.sees("Saved as board 2")
    assert [maze.rows for maze in load(path)] == [("S..D",), ("SXD", "..."), ("SD",)]


@in_loop
async def test_a_refused_or_failed_save_keeps_the_draft_and_the_file(file, monkeypatch):
    theirs, ours = file("judge.in", "2 3 2\nS.D\n...\n0 0 0\n"), file("ours.txt", "name: Old\nSD\n")

    def fail(_descriptor):
        raise OSError(28, "No space left on device")

    async with using(theirs) as app:
        await app.press("e right enter s")
        await app.answer("Save a copy, as judge.in is not", theirs.name)
        await app.sees("not in Gridlight's format")
        monkeypatch.setattr(saving.os, "fsync", fail)
        await app.press("s")
        await app.answer("Save a copy", ours.name)
        await app.answer("Add this board")
        await app.sees("No space left", "unsaved")
    assert (theirs.read_text()[:5], ours.read_text()) == ("2 3 2", "name: Old\nSD\n")


@pytest.mark.parametrize(("screen", "name"), [("1", "Scatter maze"), ("2", "Deal"), ("3", "Jam")])
@in_loop
async def test_a_new_board_is_generated_and_can_be_solved(screen, name):
    async with using() as app:
        await app.press(f"{screen} n enter")
        await app.sees("Seed")
        await app.press("shift+tab shift+tab shift+tab")
        await app.answer("Seed", "1")
        await app.sees(f"{name}, seed 1")
        await app.press("v")
        await app.sees("Solved")


@pytest.mark.parametrize("row", range(1, 5), ids=["backtracker", "prim", "kruskal", "wilson"])
@in_loop
async def test_a_perfect_maze_is_dug_while_you_watch(row):
    async with using() as app:
        await app.press(f"n {'down ' * row} enter")
        await app.answer("Seed")
        await app.sees("MAKE")
        await app.press("end")
        await app.sees("The maze is dug")
        await app.press("w end")
        await app.sees("Solved")


@in_loop
async def test_a_request_that_cannot_be_met_is_explained():
    async with using("link") as app:
        await app.press("n enter")
        await app.answer("Seed", "3x3")
        await app.sees("an odd number", "First pairs")


@pytest.mark.parametrize("key", ["w", "c", "v", "a"])
@in_loop
async def test_searching_an_untouched_blank_board_says_what_is_missing(key):
    async with using() as app:
        await app.press("n end enter")
        await app.sees("EDIT", "Not ready")
        await app.press(key)
        await app.sees("Mark one open cell S.", "EDIT")
