"""Going from board to board, and opening files."""

from tests.tui.headless import using

EITHER = "0 0 1\n1 0 1\n1 0 0\n"


def test_each_screen_keeps_its_place_and_its_search_stops_when_left():
    with using() as app:
        app.press("] ] g 4 2 enter")
        app.sees("Parity is blind · 3 of 22", "step 42/")
        app.press("3 pagedown space 2 1")
        app.sees("Parity is blind · 3 of 22", "step 42/")
        app.press("3")
        app.sees("Side street · 2 of 11", "paused")


def test_the_list_and_the_strategy_picker():
    with using() as app:
        app.press("space l right enter")
        app.sees("Wrong colour · 2 of 22", "step 0/4")
        app.press("end")
        app.sees("Impossible (parity)")
        app.press("a up enter")
        app.sees("Plain backtracking", "step 0/", "paused")


def test_the_app_opens_at_a_step():
    with using("maze", step=17) as app:
        app.sees("step 17/")


def test_a_bad_file_gets_a_message_and_the_board_stays(file):
    bad = file("bad.txt", "..B.\nAABB\n....\n....\n")
    good = file("good.txt", "1 2 2 1\n")
    with using() as app:
        app.press("o")
        app.answer("Open", bad)
        app.sees("car B is bent", "First steps")
        app.press("o")
        app.answer("Open", good)
        app.sees("good.txt")
        assert app.puzzle == "link"


def test_a_file_with_two_readings_is_asked_about(file):
    path = file("two.txt", "AA..\n")
    with using() as app:
        app.press("o")
        app.answer("Open", path)
        app.sees("can be read in more than one way")
        app.press("down enter")
        assert app.puzzle == "traffic"
        assert app.selected_board.width == 4


def test_a_later_board_that_is_in_doubt_is_asked_about(file):
    path = file("cards.txt", "AA..\n..B.\n..B.\n---\n.AA.\nRR.B\n...B\n....\n")
    with using(path) as app:
        app.press("]")
        app.sees("on which A must get out", "on which R must get out")
        app.press("down enter")
        assert app.board_number == 2
        assert app.selected_board.target_label == "R"


def test_a_long_file_is_read_only_as_far_as_needed(file):
    path = file("many.txt", "2 oooZAAoZoooooooo 7\nnonsense\n" + "2 oooZAAoZoooooooo 7\n" * 50_000)
    with using(path.name) as app:
        app.press("]")
        app.sees("many.txt · board 3", "many.txt:2:")
        assert app.boards_read < 2000


def test_two_clicks_near_open_ground_search_a_map(file):
    rows = "\n".join(["@" + "." * 68 + "@"] * 2)
    path = file("strip.map", f"type octile\nheight 2\nwidth 70\nmap\n{rows}\n")
    with using(path) as app:
        app.sees("PICK")
        app.click((1, 1), (1, 70))
        app.sees("running")
        app.press("end")
        app.sees("Solved: 67 moves")
