import pytest

from tests.tui.driver import in_loop, using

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
        await app.sees("Hint: slide Z down 2.", "2 slides, the fewest possible")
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
async def test_fast_picks_remove_two_tiles(file):
    async with using(file("b.txt", "1 1 1 1\n")) as app:
        await app.press("p enter right enter right enter")
        await app.sees("tiles 2")
