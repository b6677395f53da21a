"""What the site keeps in the browser's storage, and what it hands over."""

import os
import shutil
from base64 import b64decode
from pathlib import Path

import pytest

from tests.tui.headless import using
from tests.tui.questions import ScriptedPrompts
from tui.stores import page_storage
from tui.stores.settings import Settings
from tui.web import files

JAVA = """\
import java.util.*;
public class Maze {
  public static void main(String[] a) {
    System.out.println(1);
  }
}
"""


def test_a_game_comes_back_from_storage_alone(page, tmp_path):
    with using(settings=Settings.load(), is_on_site=True, link="play=maze:1") as app:
        app.press("right")
        app.sees("1 move made")
    times = {path: os.path.getmtime(path) for path in page.storage}
    for folder in tmp_path.iterdir():
        shutil.rmtree(folder)

    page_storage.restore(page.storage)
    assert all(abs(os.path.getmtime(path) - time) < 0.001 for path, time in times.items())
    with using(settings=Settings.load(), is_on_site=True) as app:
        assert "1 move made" in app.text


def test_a_paste_is_code_or_a_board():
    assert (
        files.take_paste("def solve(grid):\r    pass").read_text() == "def solve(grid):\n    pass"
    )
    assert files.take_paste("import sys").suffix == ".py"
    assert files.take_paste("maze = [[0, 1],\r\n[0, 0]]").suffix == ".txt"


def test_older_copies_make_room_and_a_huge_file_pushes_none_out(page):
    for age, (name, size) in enumerate({"a": 400, "b": 400, "c": 400, "huge": 1001}.items()):
        path = Path.home() / f"{name}.txt"
        path.write_bytes(bytes(size * 1000))
        os.utime(path, (age, age))
        files.download(path, holds_boards=True)
    assert {Path(path).stem for path in page.storage} == {"b", "c"}


def test_a_picture_is_handed_over_and_not_kept(page):
    path = Path.home() / "slide.svg"
    path.write_text("<svg/>")
    files.download(path, holds_boards=False)
    [message] = page.sent("download")
    assert (message["name"], b64decode(message["content"])) == ("slide.svg", b"<svg/>")
    assert not path.exists()
    assert not page.storage


def test_what_needs_pillow_is_not_offered():
    for is_on_site in True, False:
        with using("maze", is_on_site=is_on_site) as app:
            app.press("x")
            assert "SVG" in app.text
            assert ("GIF" in app.text or "PNG" in app.text) is not is_on_site


def test_a_module_that_was_missing_offers_the_file_that_needs_it():
    (Path.home() / "search.py").write_text("import util\n")
    (Path.home() / "other.py").write_text("import utility\n")
    menu = files.take_in(ScriptedPrompts(), {"util.py": ""}).send(None)
    assert menu.labels == ["search.py", "util.py"]


@pytest.mark.parametrize(
    ("name", "text", "advice"),
    [
        (
            "Maze.java",
            JAVA,
            "a search in Python",
        ),
        ("empty.txt", "", "A maze is text"),
        (
            "list.txt",
            "maze = [[0, 0], [1, 0]]\nstart = (0, 0)\ngoal = (1, 1)\n",
            "Keep only that list.",
        ),
        ("maze.xlsx", "PK\x03\x04\x00\x00\x00\x08\x00\x01\x02", "plain text or CSV."),
    ],
)
def test_advice_names_no_option_and_no_page_of_the_manual(file, name, text, advice):
    with using("maze", is_on_site=True) as app:
        app.press("o")
        app.answer("Open", file(name, text))
        [message] = app.prompts.messages
    assert advice in message
    assert " --" not in message
    assert "docs/" not in message


def test_only_boards_are_listed_again_and_junk_is_not_stored(page):
    pasted = [files.take_paste(text) for text in ("S.D", "import os", "S.\n.", "SD")]
    assert set(page.storage) == {str(path) for path in pasted} - {str(pasted[2])}
    pasted[2].unlink()  # as it would be gone at the next visit
    assert [path.read_text() for path in files.stored_boards()] == ["S.D", "SD"]


def test_a_draft_that_another_tab_removes_is_stored_again(page):
    with using("maze", is_on_site=True) as app:
        app.press("e right enter")
        app.controller.keep()
        [draft] = [path for path in page.storage if "drafts" in path]
        page_storage.restore({draft: None})
        page.messages.clear()
        app.controller.recovery.keep_again_if_gone()
        assert draft in page.storage
