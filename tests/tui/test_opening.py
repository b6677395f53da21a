"""What the app says, and asks, when it opens a file."""

from puzzles.shared.overrides import Overrides
from tests.tui.driver import in_loop, using
from tui.session.board_set import BoardSet
from tui.stores.settings import Settings

EITHER = "0 0 1\n1 0 1\n1 0 0\n"


@in_loop
async def test_both_readings_are_shown_and_the_chosen_one_opens(file):
    path = file("grid.txt", EITHER)
    async with using() as app:
        await app.press("o")
        await app.answer("Open", path)
        await app.sees("more than one way", "1. A maze", "2. A link board")
        await app.until(lambda: " S " in app.text and app.text.count(" 1 ") > 4)
        await app.press("1")
        await app.sees("grid.txt", "1 is a wall")
        assert app.tab.selection.board.rows == ("S.X", "X.X", "X.D")


@in_loop
async def test_a_later_board_that_is_in_doubt_is_asked_about(file):
    path = file("cards.txt", "AA..\n..B.\n..B.\n---\n.AA.\nRR.B\n...B\n....\n")
    async with using(path) as app:
        await app.press("]")
        await app.sees("on which A must get out", "on which R must get out")
        await app.press("down enter")
        await app.until(lambda: app.tab.selection.position == 1)
        assert app.tab.selection.board.target_label == "R"


@in_loop
async def test_the_app_opens_at_a_step():
    async with using("maze", step=17) as app:
        await app.sees("step 17/")


def test_a_file_reopens_with_the_options_that_it_was_read_with(file, tmp_path):
    overrides = Overrides(rules={"wall": "0", "door": "1,3"}, encoding="cp1251")
    selection = BoardSet.of(str(file("grid.txt", "1 1 1\n0 0 1\n")), overrides).find(0)[0]
    settings = Settings(tmp_path / "settings.json")
    settings.boards["maze"] = selection.bookmark
    settings.save()
    mark = Settings.load(settings.path).boards["maze"]
    assert BoardSet.reopen(mark, BoardSet.of("maze", Overrides())).board.rows == ("S.D", "XX.")
