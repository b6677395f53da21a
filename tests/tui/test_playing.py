import pytest

from puzzles import solve
from puzzles.registry import PUZZLES
from puzzles.shared.display.scene import Role
from puzzles.shared.levels import LEVELS
from tests.tui.driver import in_loop, using
from tui.stores.settings import Settings

MAZE = "steps: 4\nS..\n...\n..D\n---\nname: Second\nSD\n"
LINK = "1 2 2 1\n3 3 0 0\n---\nname: Second\n1 1 0 0\n"
JAM = "...Z\nAA.Z\n....\n....\n---\nname: Second\nAA.\n...\n"
CLEARING = "enter right right right enter left enter left enter down enter left enter"


@pytest.mark.parametrize(
    ("text", "keys"),
    [
        (MAZE, "right right down down"),
        (LINK, CLEARING),
        (JAM, "right right right enter down down left up up left left enter right right"),
    ],
    ids=["maze", "link", "traffic"],
)
@in_loop
async def test_playing_to_the_end_by_keys(file, text, keys):
    async with using(file("b.txt", text)) as app:
        await app.press(f"p {keys}")
        await app.sees("You won")
        await app.press(",")
        await app.sees("your move")
        await app.press(". enter")
        await app.sees("2/2 Second", "PLAY")


@pytest.mark.parametrize(
    ("text", "drags"),
    [
        (MAZE, [((1, 3), (1, 3)), ((3, 3), (3, 3))]),
        (LINK, [((1, 1), (1, 1)), ((1, 4), (1, 4)), ((1, 2), (1, 3)), ((2, 2), (2, 1))]),
        (JAM, [((1, 4), (3, 4)), ((2, 2), (2, 2)), ((2, 4), (2, 4))]),
    ],
    ids=["maze", "link", "traffic"],
)
@in_loop
async def test_playing_to_the_end_by_mouse(file, text, drags):
    async with using(file("b.txt", text)) as app:
        await app.press("p")
        for origin, cell in drags:
            await app.drag(origin, cell)
        await app.sees("You won")


@in_loop
async def test_a_hint_and_a_search_start_from_where_the_player_has_strayed(file):
    async with using(file("b.txt", "name: Jam\n....Z\nAA..Z\n.....\n.....\n")) as app:
        await app.press("h")
        await app.sees("Hint: slide Z down 2.", "par 2")
        await app.drag((1, 5), (3, 5))
        await app.drag((2, 1), (2, 2))
        await app.press("h")
        await app.sees("Hint: slide A right 2.")
        await app.press("w end")
        await app.sees("Solved: 1 slide")
        await app.press("p")
        await app.drag((2, 2), (2, 1))
        await app.drag((3, 5), (2, 5))
        await app.drag((2, 5), (3, 5))
        await app.drag((2, 1), (2, 4))
        await app.sees("You won in 2 moves, the fewest possible")


@in_loop
async def test_a_lost_position_says_how_far_to_undo(file):
    async with using(file("b.txt", MAZE)) as app:
        await app.press("p right down left down")
        await app.until(lambda: not app.tab.busy)
        await app.sees("moves left 0 of 4")
        assert "no longer" not in app.text and "From here" not in app.text
        await app.press("i")
        await app.sees("can no longer be won", "Undo 2 moves", "moves left 0 of 4")


@in_loop
async def test_tiles_that_do_not_join_get_a_reason_and_a_dead_board_a_shuffle(file):
    async with using(file("b.txt", "1 2\n2 1\n")) as app:
        await app.press("p enter right down enter")
        await app.sees("has 3 corners", "This board cannot be won")
        await app.press("left")
        await app.sees("u shuffles")
        await app.press("u h")
        await app.sees("Hint: join")


@in_loop
async def test_a_player_is_told_what_they_hold_and_stays_in_play():
    async with using(plays=True, puzzle="traffic", opening="PLAY") as app:
        await app.press("enter")
        await app.sees("You hold A. ← → slide it")
        await app.press("escape")
        await app.sees("Take a car")
        await app.press("escape")
        await app.press("2")
        await app.sees("[2 Link]", "Easy 1", "PLAY")
        assert (traffic := app.app.session.tabs["traffic"]).mode is traffic.playing
        await app.press("?")
        await app.sees("Keys: playing", "Hint: show the next move")


@in_loop
async def test_a_full_deal_shows_its_cursor_and_the_assist_in_a_small_terminal():
    async with using("link-hard", 10) as app:
        await app.press("p i")
        await app.sees("[23]", "From here")
        await app.press("h")
        await app.sees("Enter plays it")
        await app.press("enter")
        await app.sees("moves 1")
        assert not any(look.line for look in app.tab.mode.game.scene().overlay.values())


@in_loop
async def test_fast_picks_remove_two_tiles(file):
    async with using(file("b.txt", "1 1 1 1\n")) as app:
        await app.press("p enter right enter right enter")
        await app.sees("tiles 2")


@in_loop
async def test_a_drag_that_overshoots_the_exit_wins_and_the_car_drives_out(file):
    async with using(file("b.txt", "AA..\n....\n")) as app:
        await app.press("p")
        await app.pilot.mouse_down(offset=app.offset_of((1, 2)))
        await app.pilot.mouse_up(offset=(78, app.offset_of((1, 2)).y))
        await app.sees("★★★ You won in 1 move")

        def roles():
            scene = app.tab.frame().panes[0].scene
            return {scene.look((1, column)).role for column in scene.columns}

        await app.until(lambda: roles() == {Role.FLOOR})


@pytest.mark.parametrize("puzzle", PUZZLES)
@in_loop
async def test_a_game_at_each_level_is_left_half_way_resumed_and_won(puzzle, tmp_path):
    def opened(**wishes):
        settings = Settings.load(tmp_path / "settings.json")
        return using(settings=settings, opening="PLAY", **wishes)

    async def follow_hints(app, count):
        for _ in range(count):
            app.send("h")
            await app.until(lambda: app.tab.mode._hint)
            app.send("\r")
            await app.until(lambda: not app.tab.mode._hint)

    async def begin(app, level):
        await app.sees(f"{level.title()} 1 ")
        length = solve(app.tab.mode.board).outcome.length
        await follow_hints(app, length // 2 + 1)
        await app.press(",")
        return list(app.tab.mode.game.history.past), length

    async with opened(plays=True, puzzle=puzzle) as app:
        history, length = await begin(app, "easy")
    for level in *LEVELS[1:], None:
        async with opened() as app:
            assert app.tab.mode.game.history.past == history
            await app.press(".")
            await follow_hints(app, length - length // 2 - 1)
            await app.sees("You won")
            await app.press("l")
            await app.sees("✓ ★★☆", f"{length} hints")
            await app.press("escape")
            if level:
                await app.press("G down enter")
                history, length = await begin(app, level)
