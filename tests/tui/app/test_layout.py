"""The app follows the size of the terminal, and zooms."""

from tests.tui.driver import in_loop, using


@in_loop
async def test_a_large_map_is_seen_whole_and_can_be_zoomed_and_panned(file):
    rows = ["S" + "." * 299, *["." * 300] * 298, "." * 299 + "D"]
    async with using(file("map.txt", "\n".join(["puzzle: maze", *rows]))) as app:

        def columns():
            return app.board_layout.columns.shown

        await app.sees("m zooms in")
        assert (columns().start, columns().stop) == (1, 301)
        whole = columns().step
        await app.press("m m m")
        near = columns()
        assert near.step < whole and near.start == 1 and near.stop < 301
        await app.press("right")
        assert columns().start > near.start
        assert app.position == 0
        await app.press("escape")
        assert columns().step == whole


@in_loop
async def test_a_tiny_terminal_is_survived():
    sizes = [(40, 12), (20, 6), (5, 3)]
    async with using() as app:
        await app.resize(*sizes[-1])
        for keys in "right tab", "tab", "tab", "tab", "z", "z 2 c", "3 e", "p":
            await app.press(keys)
            sizes.reverse()  # so that keys come at the smallest size and at the largest, by turns
            for size in sizes[1:]:
                await app.resize(*size)
                app.screen.repaint()
        await app.resize(80, 24)
        await app.sees("Hint", "First gear")


@in_loop
async def test_a_full_deal_has_room_for_whole_tiles_in_a_small_terminal():
    async with using("link-hard", 1) as app:
        await app.press("p i")
        await app.sees("144 tiles left")
        assert app.board_layout.is_whole
        assert app.board_layout.rows.size == 2
        await app.press("h")
        await app.sees("Enter plays it")
        await app.press("enter")
        await app.sees("142 tiles left")
