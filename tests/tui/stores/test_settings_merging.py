"""Several copies of the app share one file of settings."""

from tests.tui.headless import using
from tui.stores.settings import Bookmark, Settings


def test_two_copies_keep_each_others_changes(tmp_path):
    path = tmp_path / "settings.json"
    Settings(path, "nord", {"maze": Bookmark("maze", 1), "link": Bookmark("link", 1)}).save()
    one, other = Settings.load(path), Settings.load(path)
    one.theme, one.boards["maze"] = "dracula", Bookmark("maze", 2)
    other.boards["link"] = Bookmark("link", 3)
    for settings in one, other, one:
        settings.save()
        assert Settings.load(path).theme == "dracula"
    assert [mark.number for mark in Settings.load(path).boards.values()] == [2, 3]


def test_a_file_that_a_later_version_has_written_meanwhile_is_left_alone(tmp_path):
    settings = Settings.load(path := tmp_path / "settings.json")
    path.write_text('{"format": 2}')
    settings.save()
    assert path.read_text() == '{"format": 2}'


def test_a_session_opens_on_the_puzzle_that_was_left(tmp_path):
    path = tmp_path / "settings.json"
    with using(settings=Settings.load(path)) as app:
        app.press("3")
        assert Settings.load(path).puzzle == "traffic"
    with using(settings=Settings.load(path)) as app:
        assert app.puzzle == "traffic"
