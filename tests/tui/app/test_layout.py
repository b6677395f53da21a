"""Everything fits, or gives way, at any size of the terminal."""

from core.maze.steps import Step
from puzzles.maze.display.view import MazeView
from puzzles.shared.display.scene import Look, Role
from tests.tui.driver import in_loop, using

LONG = " ".join(f"word{number}" for number in range(50))


@in_loop
async def test_a_long_goal_and_the_legend_show_in_every_mode(scene_fields):
    goal = LONG[:110]
    scene_fields.update(goal=goal, legend=[(Look(Role.PRUNED), "a sample")])
    async with using("maze", strategy="plain") as app:
        await app.sees("× a sample")
        await app.press("p")
        await app.sees("PLAY", f"Goal: {goal}", "Moves 0", "× a sample")
        for key, mode in ("c", "RACE"), ("v", "SOLUTION"), ("e", "EDIT"):
            await app.press(key)
            await app.sees(mode, f"Goal: {goal}")


@in_loop
async def test_a_long_sentence_is_whole_and_z_keeps_it(scene_fields, monkeypatch):
    scene_fields["goal"] = "win."
    monkeypatch.setattr(MazeView, "explain", lambda _view, _event: LONG)
    async with using() as app:
        await app.press("right")
        await app.sees(LONG)
        await app.press("z")
        await app.until(lambda: "Why" not in app.text and "Quit" not in app.text)
        await app.sees("Goal: win.", LONG)
        await app.press("z")
        await app.sees("Why")


@in_loop
async def test_the_panel_gives_way_to_show_a_wide_board_whole():
    async with using("link", 10) as app:
        await app.sees("Why")
        await app.until(lambda: app.board_layout.is_whole)


@in_loop
async def test_a_full_deal_shows_its_cursor_and_the_assist_in_a_small_terminal():
    async with using("link-hard", 10) as app:
        await app.press("p i")
        await app.sees("[23]", "From here")
        await app.press("h")
        await app.sees("Enter plays it")
        await app.press("enter")
        await app.sees("moves 1")
        assert not any(look.line for look in app.game_scene.overlay.values())


@in_loop
async def test_a_large_terminal_has_more_panels_and_none_is_empty():
    def extra_panels():
        return [panel for panel in app.screen.board_area.extras.values() if panel.display]

    async with using(size=(140, 40)) as app:
        for size, count in ((140, 40), 2), ((220, 60), 4):
            await app.resize(*size)
            await app.until(lambda count=count: len(extra_panels()) == count)
            await app.sees("─ Code ─", "─ Map ─", "A bar will grow")
            assert all(panel.rows for panel in extra_panels())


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
        await app.press("ctrl+right")
        assert columns().start > near.start
        await app.press("M M M")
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
        await app.sees("PLAY", "First gear")


@in_loop
async def test_the_bars_mark_a_warning_and_end_with_a_whole_entry(monkeypatch):
    monkeypatch.setattr(MazeView, "warnings", frozenset({Step.EARLY_DOOR}))
    endings = "Step", "Run", "Speed", "Learn", "Game", "Board", "Strategy"
    async with using() as app:
        await app.until(lambda: {"▲", "┆"} <= set(app.text.splitlines()[-2]))
        await app.sees("space Run", "L Learn", "L has lessons")
        for width in 31, 37, 52, 67, 78:
            await app.resize(width, 24)
            await app.until(lambda: app.text.splitlines()[-1].rstrip().endswith(endings))
