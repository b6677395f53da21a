"""Keys reach their commands, in order, whatever else the app is doing."""

from textual.events import Key

from tests.tui.driver import in_loop, using
from tui.stores.settings import Settings


@in_loop
async def test_keys_typed_ahead_land_in_order_through_dialogs_and_screens():
    async with using() as app:
        await app.type("l\x1b[C\x1b[C\rg49\x7f2\r.3]g7\r,1")
        await app.sees("Parity is blind", "step 43/")
        await app.press("3")
        await app.sees("Side street", "step 6/")


@in_loop
async def test_alt_q_is_not_q_and_a_key_on_its_way_as_the_app_closes_is_dropped():
    async with using() as app:
        await app.press("alt+q right")
        await app.sees("step 1/")
        assert not app.has_quit
    for is_forwarded in False, True:
        key = Key("right", None)
        key._forwarded = is_forwarded
        await app.app.on_event(key)
    assert app.app.type_ahead.keys.empty()


@in_loop
async def test_keys_answer_while_a_runaway_search_runs_flat_out():
    async with using("maze", 10, strategy="plain") as app:
        await app.press("end")
        await app.until(lambda: app.position > 60_000)
        await app.press("space")
        await app.sees("paused")
        await app.press("home")
        await app.sees("step 0/")


@in_loop
async def test_keys_are_text_while_a_tile_is_being_typed(file):
    async with using(file("b.txt", "1 1\n2 2\n")) as app:
        await app.press("e tab tab tab enter 3 space q 4 backspace backspace 3 enter escape")
        await app.sees("Solvable in 2 pairs", "unsaved")
        assert app.current_board.tiles.rows == [("3", "3"), ("2", "2")]


@in_loop
async def test_keys_turn_the_panels_and_choose_a_row():
    async with using("traffic", 3, step=60) as app:
        await app.press("down down enter")
        await app.sees("A node in the frontier", "step 60/")
        await app.press("escape")
        for name in app.panel_names:
            assert app.screen.stage.column.tabs.current == name
            await app.press("tab")
        await app.press("tab")
        await app.sees("while the frontier is not empty")


@in_loop
async def test_a_row_selected_in_a_hidden_panel_leads_nowhere():
    async with using("maze", 5) as app:
        await app.press("end")
        await app.sees("Solved")
        await app.press("down z [ [ [ enter z")
        await app.sees("Wrong colour", "step 0/4")


@in_loop
async def test_the_theme_is_remembered(tmp_path):
    path = tmp_path / "settings.json"
    async with using(settings=Settings.load(path)) as app:
        await app.press("t")
        await app.until(lambda: Settings.load(path).theme)
    async with using(settings=Settings.load(path)) as app:
        assert app.app.theme == "textual-light"


@in_loop
async def test_the_keypad_changes_speed_and_a_sideways_wheel_pans(file):
    keypad_plus, keypad_minus = "\x1b[57413u", "\x1b[57412u"
    wheel_left, wheel_right = "\x1b[<66;10;8M", "\x1b[<67;10;8M"
    async with using(file("wide.txt", "S" + "." * 298 + "D\n" + ("." * 300 + "\n") * 3)) as app:
        player = app.controller.mode.player
        await app.press("+ +")
        speed = player.speed
        await app.type(keypad_plus)
        assert player.speed > speed
        await app.type(keypad_minus)
        assert player.speed == speed

        await app.press("m m m m")
        first_column = app.board_layout.columns.shown.start
        await app.type(wheel_right * 2)
        await app.until(lambda: app.board_layout.columns.shown.start > first_column)
        await app.type(wheel_left * 3)
        await app.until(lambda: app.board_layout.columns.shown.start == first_column)
