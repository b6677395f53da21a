"""The settings, kept from one run to the next."""

import json

import pytest

from puzzles.shared.overrides import Overrides
from tests.tui.headless import using
from tui.session.board_set import BoardSet
from tui.stores.settings import Settings


def test_the_last_boards_are_remembered(tmp_path, file):
    path = tmp_path / "settings.json"
    mine = file("mine.txt", "1 1 0 0\n---\n2 2 0 0\n")
    with using(mine, settings=Settings.load(path)) as app:
        app.press("] 1 ] ]")
        app.sees("Parity is blind")
    with using(settings=Settings.load(path)) as app:
        app.sees("Parity is blind")
        app.press("2")
        app.sees("mine.txt · 2 of 2")
    with using("maze", 5, settings=Settings.load(path)) as app:
        app.sees("Painted in")


def test_a_file_reopens_with_the_options_that_it_was_read_with(file, tmp_path):
    overrides = Overrides(rules={"wall": "0", "door": "1,3"}, encoding="cp1251")
    selection = BoardSet.of(str(file("grid.txt", "1 1 1\n0 0 1\n")), overrides).find(0)[0]
    settings = Settings(tmp_path / "settings.json")
    settings.boards["maze"] = selection.bookmark
    settings.save()
    mark = Settings.load(settings.path).boards["maze"]
    assert BoardSet.reopen(mark, BoardSet.of("maze", Overrides())).board.rows == ("S.D", "XX.")


@pytest.mark.parametrize("text", ["{", "[]", '{"format": 1, "theme": 3, "boards": {"maze": 1}}'])
def test_damaged_settings_are_set_aside_with_a_notice(file, text):
    with using(settings=Settings.load(file("settings.json", text))) as app:
        app.sees("settings file is damaged", "First steps")


def test_settings_of_format_1_open_and_later_ones_are_left_alone(file):
    mark = {"source": "maze", "number": 4, "puzzle": None, "format": None}
    path = file(
        "settings.json", json.dumps({"format": 1, "theme": "nord", "boards": {"maze": mark}})
    )
    settings = Settings.load(path)
    assert (settings.theme, settings.boards["maze"].number, settings.notice) == ("nord", 4, None)
    path.write_text('{"format": 2}')
    Settings.load(path).save()
    assert path.read_text() == '{"format": 2}'
