"""The mouse reaches the cells, the panels and the timeline."""

from textual.geometry import Offset

from tests.tui.driver import MOVE, PRESS, RELEASE, in_loop, using

FIELD = "puzzle: maze\nstrategy: bfs\nS...D\n.....\n.....\n"


@in_loop
async def test_the_editor_takes_drags_as_they_go_and_clicks_on_its_tools(file):
    async with using(file("field.txt", FIELD)) as app:
        await app.press("e")
        await app.mouse(PRESS, app.offset_of((1, 3)))
        await app.mouse(MOVE, app.offset_of((3, 3)))
        await app.sees("Impossible", "Editing")
        await app.mouse(RELEASE, app.offset_of((2, 3)))
        await app.sees("found 8 moves", "unsaved")
        await app.click_on("Undo")
        await app.sees("found 4 moves", "Editing")


@in_loop
async def test_a_game_takes_clicks_drags_and_a_drag_off_the_board(file):
    async with using(file("b.txt", "AA.Z\n...Z\n....\n....\n"), plays=True) as app:
        await app.click((1, 4))
        await app.sees("slide Z")
        await app.drag((1, 4), (3, 4))
        target = app.offset_of((1, 2))
        await app.mouse(PRESS, target)
        await app.mouse(RELEASE, (78, target.y))
        await app.sees("Solved in 2 moves")


@in_loop
async def test_a_drag_is_ended_by_a_release_elsewhere_or_by_a_command():
    async with using() as app:
        await app.press("e")
        draft = app.draft
        over_the_panel = Offset(70, 3)
        await app.mouse(PRESS, app.offset_of(draft.size))
        await app.mouse(RELEASE, over_the_panel)
        await app.mouse(PRESS, over_the_panel)
        await app.mouse(RELEASE, app.offset_of((1, 2)))
        assert app.draft == draft

        for keys in "e enter 2 x 2 enter", "e up enter", "p":
            await app.mouse(PRESS, app.offset_of(app.draft.size))
            await app.press(keys)
            await app.until_idle()
            sentences = app.sentences
            draft = app.draft
            await app.mouse(RELEASE, app.offset_of((1, 2)))
            assert app.sentences == sentences
            assert app.draft == draft
            await app.press(",")


@in_loop
async def test_the_timeline_scrubs():
    async with using("link") as app:
        bar = Offset(1, 22)
        await app.mouse(PRESS, bar + Offset(10, 0))
        await app.until(lambda: app.position > 0)
        pressed_at = app.position
        await app.mouse(MOVE, bar + Offset(30, 0))
        await app.mouse(RELEASE, bar + Offset(30, 0))
        await app.until(lambda: app.position > pressed_at)


@in_loop
async def test_the_map_follows_the_search_and_leads_to_a_depth():
    async with using("traffic", 3, strategy="bfs", step=200) as app:
        await app.click_on("Map")
        await app.sees("step 200/", "█ expanded", "▒ waiting")
        await app.click_on(" 2 █")
        depths = app.timeline.depths
        assert [depths.at(step).deepest for step in (app.position - 1, app.position)] == [1, 2]
        await app.until(lambda: " 2 ▒" in app.text and " 2 █" not in app.text)
        await app.press("down enter")
        await app.sees("step 1/")
