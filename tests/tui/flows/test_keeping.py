"""What the app says and does while its work cannot be written."""

import errno
import subprocess
import sys
from pathlib import Path

import pytest

import tui
from tests.tui.headless import using
from tests.tui.lost_drafts import stored
from tui.stores import json_file

WARNING = "cannot be kept"


@pytest.fixture
def fill_disk(monkeypatch):
    """Return a function that fills the disk, or with False frees it again."""
    real_replacing = json_file.replacing

    def refuse(_path):
        raise OSError(errno.ENOSPC, "No space left on device")

    def fill_disk(is_full=True):
        monkeypatch.setattr(json_file, "replacing", refuse if is_full else real_replacing)

    return fill_disk


@pytest.mark.parametrize(
    ("keys", "subject", "files"),
    [
        ("p h enter ]", "Games and results", "games/*.json"),
        ("e down enter", "Drafts", "drafts/*.json"),
        ("L enter", "Progress in lessons", "lessons.json"),
    ],
)
def test_the_warning_lasts_for_as_long_as_it_is_true(fill_disk, tmp_path, keys, subject, files):
    fill_disk()
    with using("maze") as app:
        app.press(keys)
        app.sees(f"{subject} {WARNING}", "No space left on device")
        app.press("2")
        app.wait(3)
        assert WARNING in app.text
        app.press("q")
        app.choose("Go back")
        assert not app.has_quit
        fill_disk(False)
        app.until(lambda: WARNING not in app.text)
        assert list(tmp_path.glob(f"**/gridlight/{files}"))


def test_a_game_that_was_left_is_held_until_it_can_be_kept(fill_disk):
    fill_disk()
    with using("maze", plays=True) as app:
        app.press("h enter ] [")
        assert len(app.game_history) == 2
        app.press("] q")
        app.answer("Quitting now loses")
        fill_disk(False)
        app.press("q")
        assert app.has_quit
    with using("maze", plays=True) as app:
        assert len(app.game_history) == 2


def test_quitting_asks_about_a_move_that_has_not_been_written_yet(fill_disk):
    with using("maze", plays=True) as app:
        app.press("h enter")
        fill_disk()
        app.press("q")
        app.choose("Quit without saving")
        assert app.has_quit


def test_nothing_is_asked_or_said_if_nothing_would_be_lost(fill_disk):
    fill_disk()
    with using("maze") as app:
        app.press("e down enter")
        app.sees(WARNING)
        app.press(", w ] p")
        app.until(lambda: WARNING not in app.text)
        app.press("q")
        assert app.has_quit and not stored()


def test_the_start_does_not_wait_for_the_lock_library():
    program = """
import sys
from tests.tui.headless import using
from tui.stores.settings import Settings
with using("link", 2, Settings.load(), plays=True) as app:
    app.tick()
    print("filelock" in sys.modules)
print(Settings.load().boards["link"].number)
"""
    root = Path(tui.__file__).parent.parent
    ran = subprocess.run([sys.executable, "-c", program], cwd=root, capture_output=True, text=True)
    assert ran.stdout.split() == ["False", "2"]
