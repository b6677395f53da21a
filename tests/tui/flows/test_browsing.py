"""The browser of boards, levels and lessons."""

import pytest

from puzzles import load, solve
from puzzles.lessons.library import bundled_lessons
from puzzles.lessons.reading import read_script
from puzzles.registry import PUZZLES
from puzzles.shared.overrides import Overrides
from tests.tui.headless import using
from tests.tui.own_lessons import lesson_in, page_of
from tui.session.board_set import BoardSet
from tui.stores.games import SavedGame, Win, key_of

JAM = "2 oooZAAoZoooooooo 7\n"


def selected(app):
    browser = app.question.browser
    return browser.section.title, browser.grid.selected.number or browser.grid.selected.name


def title_of(lesson):
    return read_script(bundled_lessons()[lesson]).title


def heading(app):
    return app.controller.content().heading


def win(app, level, count):
    """Record wins on the first boards of a level."""
    for board in list(load(level))[:count]:
        won = SavedGame("", best=Win.earned(4, SavedGame("")), par=4)
        app.controller.session.games.change(key_of(board), SavedGame(""), won)
    app.controller.session.flush()


def test_each_key_opens_its_own_section_and_jumps_to_it_from_inside():
    with using("maze", 3) as app:
        places = {
            "l": ("Examples", "3"),
            "G": ("Easy", "1"),
            "L": ("Lessons", title_of(next(iter(bundled_lessons())))),
        }
        for key, place in places.items():
            app.press(key)
            assert selected(app) == place
            for other_key, other_place in places.items():
                app.press(other_key)
                assert selected(app) == other_place
            app.press("escape")
            assert heading(app) == "Parity is blind · 3 of 22"


def test_g_and_enter_play_the_first_level_that_is_not_won():
    with using("traffic") as app:
        win(app, "traffic-easy", 2)
        app.press("G")
        app.sees("Easy 2/130", "Medium 0/130", "1 par 4 ★★★")
        app.press("enter")
        assert (app.mode_title, heading(app)) == ("PLAY", "Easy 3")


def test_g_leads_on_from_a_level_that_is_all_won():
    with using("maze") as app:
        win(app, "maze-easy", 50)
        app.press("G enter")
        assert heading(app) == "Medium 1"


def test_g_and_enter_go_back_to_a_game_that_was_left_for_an_example():
    with using("maze") as app:
        app.press("G tab down enter right enter h")
        app.until(lambda: not app.is_busy)
        app.press("up right down left")
        history = app.game_history
        assert len(history) > 1
        app.press("l l enter")
        assert (app.mode_title, heading(app)) == ("WATCH", "First steps · 1 of 22")
    with using("maze") as app:
        app.press("G")
        app.sees("in play")
        app.press("enter")
        assert (heading(app), app.game_history) == ("Medium 2", history)


def test_arrows_move_in_the_grid_and_left_at_its_edge_goes_to_the_sections():
    with using("maze") as app:
        app.press("l")
        for keys, number in ("right down", "5"), ("pagedown", "11"), ("end", "22"), ("home", "1"):
            app.press(keys)
            assert selected(app) == ("Examples", number)
        app.press("left down down right right space")
        assert heading(app) == "Medium 2"


def test_another_puzzle_is_only_looked_at_until_something_is_opened():
    with using("maze") as app:
        app.press("G 2 tab down down tab")
        app.sees("1 144 tiles gravity ↓", "2 136 tiles stones", "stones · gravity ↑")
        app.press("n escape")
        assert selected(app) == ("Hard", "1")
        app.press("escape")
        assert app.puzzle == "maze"
        app.press("L 3")
        assert selected(app) == ("Lessons", title_of("rush-hour"))
        app.press("G enter")
        assert (app.puzzle, app.mode_title) == ("traffic", "PLAY")


@pytest.mark.parametrize(("query", "name"), [("LABY", "Labyrinth"), ("12", "The swamp")])
def test_a_board_is_found_by_name_or_number(query, name):
    with using("maze") as app:
        app.press("l")
        app.type(f"/{query}\r")
        assert app.selected_board.name == name


def test_a_query_that_finds_nothing_opens_nothing_and_can_be_mended():
    with using("maze") as app:
        app.type("l/swampq\r")
        app.sees("Nothing in Examples matches.")
        app.press("backspace escape")
        assert selected(app) == ("Examples", "12")
        assert len(app.question.items_in_view) > 1


def test_a_long_file_is_read_only_as_far_as_is_looked_or_sought(file):
    with using(file("many.txt", JAM * 100_000)) as app:
        app.press("l pagedown pagedown")
        assert selected(app) == ("many.txt", "13")
        assert app.boards_read < 1100
        app.type("/1,500\r")
        assert heading(app) == "many.txt · board 1,500"
        assert app.boards_read < 2600


def test_a_bad_board_says_what_is_wrong_and_the_browser_stays(file):
    with using(file("some.txt", f"{JAM}nonsense\n{JAM}")) as app:
        app.press("l right")
        app.sees("some.txt 3", "2 Unreadable", "some.txt:2:")
        app.press("enter")
        assert "some.txt:2:" in app.prompts.messages[0]
        app.press("right enter")
        assert heading(app) == "some.txt · 3 of 3"


def test_a_file_and_a_made_board_are_listed_under_your_files(file):
    with using() as app:
        app.press("l o")
        app.answer("Open", file("mine.txt", "S.D\n"))
        app.press("l n enter enter")
        app.press("l")
        app.sees("mine.txt 1", "Made here 1")
        app.choose("mine.txt")
        app.choose("1 × 3")
        assert heading(app) == "mine.txt"


def test_only_rush_hour_offers_to_enter_a_card():
    with using("maze") as app:
        app.press("l")
        assert "Enter a card" not in app.text
        app.press("3")
        app.choose("Enter a card")
        app.press("enter")
        assert (app.puzzle, app.mode_title) == ("traffic", "EDIT")


def test_opening_a_board_closes_the_lesson_and_giving_up_does_not(file):
    text = "# T\n" + page_of("board: traffic:1\nstrategy: astar\nweight: 3", "Words.")
    with using(lesson=lesson_in(file("own.md", text))) as app:
        assert app.tab.strategies.preferences.weight == 3
        app.press("l o escape escape")
        app.sees("page 1 of 1", "Words.")
        app.press("l enter")
        assert "page 1 of 1" not in app.text
        assert app.tab.strategies.preferences.weight is None


def test_a_finished_lesson_leads_on_to_the_next():
    first, second, *others = [read_script(path) for path in bundled_lessons().values()]
    with using() as app:
        app.press("L enter" + " ]" * len(first.pages))
        while not app.question:
            app.press("enter" if "go_on" in app.commands else "down enter")
        app.choose("Finish for now")
        app.sees(f"You have finished {first.title}", f"Lessons 1/{len(others) + 2}")
        app.press("enter")
        assert heading(app) == second.title


@pytest.mark.parametrize("level", ["easy", "medium"])
def test_the_par_of_a_jam_is_the_length_of_its_shortest_solution(level):
    boards = list(load(f"traffic-{level}"))
    for board in boards[0], boards[-1]:
        assert PUZZLES["traffic"].describe_level(board) == [f"par {solve(board).outcome.length}"]


def test_a_bundled_set_knows_its_size_however_slow_the_machine(monkeypatch):
    monkeypatch.setattr("tui.session.board_set.READ_AHEAD_SECONDS", 0)
    board_set = BoardSet.of("traffic", Overrides())
    board_set.read_ahead(0)
    assert board_set.find(1).selection.heading == "Side street · 2 of 11"


@pytest.mark.parametrize("keys", ["right right", "p down", "c right"])
def test_escape_from_a_lesson_goes_back_to_where_the_user_was(keys):
    def whereabouts():
        return app.puzzle, app.mode_title, app.current_board, app.tab.watching.position

    with using("traffic", 2) as app:
        app.press(keys)
        before = whereabouts()
        maze = app.controller.session.tabs["maze"].selection
        app.press("L")
        app.choose(title_of("backtracking"))
        app.press("] escape")
        assert whereabouts() == before
        assert app.controller.session.tabs["maze"].selection == maze
