"""Keeping unsaved work, and offering it at the next start."""

import json

import pytest

from puzzles import load
from tests.tui.headless import using
from tests.tui.lost_drafts import LOST, UNFINISHED_MAZE, leave, stored
from tui.stores.drafts import DraftStore, KeptDraft


def test_an_invalid_draft_and_a_watched_one_are_both_recovered():
    with using("link") as app:
        app.press("e delete w 1 e e end enter right enter")
        app.sees("no start")
        draft = app.draft
        watched = app.working_board_of("link")
        app.until(lambda: stored() and stored()[0].read_text().count("rows") == 2)
    with using() as app:
        app.answer(LOST)
        app.sees("Editing · unsaved", "no start")
        assert app.draft == draft
        app.press("2")
        assert app.has_unsaved_draft
        assert app.working_board_of("link") == watched
    assert len(stored()) == 1


@pytest.mark.parametrize("has_changed", [False, True])
def test_a_recovered_draft_may_overwrite_only_the_board_that_it_came_from(file, has_changed):
    with using(path := file("set.txt", "name: One\nSD\n---\nname: Two\nS.D\n"), 2) as app:
        app.press("e right enter")
    if has_changed:
        path.write_text("name: One\nSD\n---\nname: Two\nS...D\n")
    with using() as app:
        app.answer(LOST)
        app.press("s")
        app.answer("Save the board", path.name)
        app.sees("holds 2 boards")
        assert ("Overwrite Two" in app.text) != has_changed
        app.press("enter")
        app.sees("Saved as board 3")
        app.until(lambda: not stored())
    assert list(load(path))[2].rows == ("SXD",)


def test_a_draft_returns_to_its_bundled_board_even_if_that_has_been_reworded():
    with using("maze", 5) as app:
        app.press("e down enter")
    [path] = stored()
    fields = json.loads(path.read_text())
    fields["drafts"][0]["checksum"] += 1
    path.write_text(json.dumps(fields))
    with using() as app:
        app.answer(LOST)
        assert (app.board_number, app.has_unsaved_draft) == (5, True)


@pytest.mark.parametrize(("keys", "left"), [("escape", 1), ("down enter", 1), ("end enter", 0)])
def test_only_discarding_loses_a_draft(keys, left):
    leave(UNFINISHED_MAZE)
    with using() as app:
        app.sees(LOST)
        app.press(keys)
        assert app.mode_title == "WATCH"
    assert len(stored()) == left


def test_quitting_without_saving_leaves_nothing_to_recover():
    with using() as app:
        app.press("e down enter q")
        app.until(stored)
        app.choose("Quit without saving")
        assert app.has_quit
    assert not list(DraftStore().folder.iterdir())


def test_the_drafts_of_a_running_copy_are_neither_offered_nor_wiped():
    running_copy = DraftStore()
    running_copy.write([UNFINISHED_MAZE])
    before = stored()
    with using() as app:
        assert app.question is None
        app.press("e down enter")
        app.until(lambda: len(stored()) == 2)
        app.press(",")
    running_copy.close()
    assert stored() == before


def test_a_second_draft_for_one_editor_waits_for_the_next_start():
    for rows in ["S."], ["D."]:
        leave(KeptDraft("maze", rows, {}, is_in_editor=True))
    with using() as app:
        app.answer(LOST)
        app.sees("offered next time", "Editing")
    assert len(stored()) == 2


@pytest.mark.parametrize(
    "change",
    [
        None,
        {"rows": [["S"], []]},
        {"puzzle": "chess"},
        {"rows": [[1]]},
        {"header": {"steps": "many"}},
        {"is_in_editor": False},
    ],
)
def test_a_damaged_file_is_set_aside_with_a_notice(change):
    path = leave(UNFINISHED_MAZE)
    text = '{"for'
    if change:
        text = json.dumps({"format": 1, "drafts": [UNFINISHED_MAZE.as_json() | change]})
    path.write_text(text)
    with using() as app:
        app.sees("drafts is damaged", "First steps")
    assert (stored(), path.with_suffix(".damaged").read_text()) == ([], text)


def test_a_state_folder_that_cannot_be_written_is_reported(file):
    file(DraftStore().folder, "a file in its place")
    with using() as app:
        app.press("e down enter")
        app.sees("Drafts cannot be kept", "Editing")
