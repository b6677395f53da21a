"""Drags in the editor, and picking a map's ends, through the real screen."""

from itertools import product

from textual import events

from puzzles import load
from tests.tui.driver import in_loop, using

FIELD = "puzzle: maze\nstrategy: bfs\nS...D\n.....\n.....\n"


async def move_to(app, cell):
    """With the button held, which Pilot's own `hover` cannot do."""
    x, y = app.offset_of(cell)
    app.app.post_message(events.MouseMove(None, x, y, 0, 0, 1, False, False, False))
    await app.settle()


def walked(app):
    scene = app.tab.frame().panes[0].scene
    return {cell for cell in product(scene.rows, scene.columns) if scene.look(cell).line}


@in_loop
async def test_the_answer_follows_a_wall_while_the_button_is_down(file):
    async with using(file("field.txt", FIELD)) as app:
        await app.press("e")
        await app.pilot.mouse_down(offset=app.offset_of((1, 3)))
        await move_to(app, (3, 3))
        await app.sees("Impossible", "no changes")
        assert not walked(app)
        await move_to(app, (2, 3))
        await app.sees("found 8 moves", "no changes")
        assert (3, 3) in walked(app)
        await app.pilot.mouse_up(offset=app.offset_of((2, 3)))
        await app.sees("found 8 moves", "unsaved")
        await app.press("w e ,")
        await app.sees("EDIT", "found 4 moves", "no changes")


@in_loop
async def test_keys_drag_the_start_and_a_patch_of_terrain(file):
    async with using(file("field.txt", FIELD)) as app:
        await app.press("e R right right")
        await app.sees("found 2 moves", "no changes")
        await app.press("escape B")
        await app.answer("Brush", "7")
        await app.press("R down down right enter")
        await app.sees("4 moves costing 16", "cost 16")
        assert app.tab.mode.current_board().rows == ("S.77D", "..77.", "..77.")
        assert app.tab.frame().panes[0].scene.look((2, 3)).cost == 7
        await app.press("v end")
        await app.sees("It costs 1, which makes 16.")
        await app.press("e L")
        await app.answer("Toll at", "right 4")
        assert app.tab.frame().panes[0].scene.look((3, 4)).tolls == (4, 0)


@in_loop
async def test_a_question_waits_until_the_draft_would_be_replaced(file):
    async with using(path := file("set.txt", "name: One\nS.D\n---\nname: Two\nSD\n")) as app:
        await app.press("e right enter [")
        await app.sees("first board of the set")
        await app.press("l escape o escape n escape")
        await app.sees("EDIT", "unsaved")
        await app.press("]")
        await app.answer("unsaved changes")
        await app.answer("Save the board")
        await app.press("down enter")
        await app.sees("2/2 Two")
        await app.press("[")
        assert app.tab.selection.board == next(iter(load(path)))
        assert app.tab.selection.board.rows == ("SXD",)


@in_loop
async def test_two_clicks_near_open_ground_search_a_map(file):
    rows = "\n".join(["@" + "." * 68 + "@"] * 2)
    path = file("strip.map", f"type octile\nheight 2\nwidth 70\nmap\n{rows}\n")
    async with using(path, opening="PICK", size=(160, 40)) as app:
        await app.click((1, 1), (1, 70))
        await app.sees("running")
        await app.press("end")
        await app.sees("Solved: 67 moves")
