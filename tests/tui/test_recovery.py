import json

import pytest
from platformdirs import user_config_path

from puzzles import load
from tests.tui.driver import in_loop, using
from tui.stores.drafts import DraftStore, KeptDraft

LOST = "ended with unsaved work"


def stored():
    return sorted(DraftStore().folder.glob("*.json"))


def leave(*drafts):
    store = DraftStore()
    store.write(drafts)
    store.close()
    return stored()[-1]


def test_tests_have_folders_of_their_own(tmp_path):
    assert tmp_path in DraftStore().folder.parents
    assert tmp_path in user_config_path("gridlight").parents


@in_loop
async def test_an_invalid_draft_and_a_watched_one_are_both_recovered():
    async with using("link") as app:
        await app.press("e delete w 1 e C right enter")
        await app.sees("Not ready")
        draft, in_use = app.tab.mode.editor.draft, app.app.session.tabs["link"].board
        await app.until(lambda: stored() and stored()[0].read_text().count("rows") == 2)
    async with using(opening=LOST) as app:
        await app.press("enter")
        await app.sees("EDIT", "Not ready", "unsaved")
        assert app.tab.mode.editor.draft == draft
        link = app.app.session.tabs["link"]
        assert link.has_unsaved_draft
        assert link.board == in_use
    assert len(stored()) == 1


@pytest.mark.parametrize("has_changed", [False, True])
@in_loop
async def test_a_recovered_draft_may_overwrite_only_the_board_that_it_came_from(file, has_changed):
    async with using(path := file("set.txt", "name: One\nSD\n---\nname: Two\nS.D\n"), 2) as app:
        await app.press("e right enter")
    if has_changed:
        path.write_text("name: One\nSD\n---\nname: Two\nS...D\n")
    async with using(opening=LOST) as app:
        await app.press("enter s")
        await app.answer("Save the board", path.name)
        await app.sees("holds 2 boards")
        assert ("Overwrite Two" in app.text) != has_changed
        await app.press("enter")
        await app.sees("Saved as board 3")
        await app.until(lambda: not stored())
    assert list(load(path))[2].rows == ("SXD",)


@pytest.mark.parametrize(("keys", "left"), [("escape", 1), ("down enter", 1), ("end enter", 0)])
@in_loop
async def test_only_discarding_loses_a_draft(keys, left):
    leave(KeptDraft("maze", ["S."], {}, is_in_editor=True))
    async with using(opening=LOST) as app:
        await app.press(keys)
        await app.sees("WATCH")
    assert len(stored()) == left


@in_loop
async def test_quitting_without_saving_leaves_nothing_to_recover():
    async with using() as app:
        await app.press("e down enter q")
        await app.until(stored)
        app.send("\x1b[B\r")
        await app.until(lambda: app.app.return_code is not None)
    assert not list(DraftStore().folder.iterdir())


@in_loop
async def test_the_drafts_of_a_running_copy_are_neither_offered_nor_wiped():
    other = DraftStore()
    other.write([KeptDraft("maze", ["S."], {}, is_in_editor=True)])
    before = stored()
    async with using() as app:
        await app.press("e down enter")
        await app.until(lambda: len(stored()) == 2)
        await app.press(",")
    other.close()
    assert stored() == before


@in_loop
async def test_a_second_draft_for_one_editor_waits_for_the_next_start():
    for rows in ["S."], ["D."]:
        leave(KeptDraft("maze", rows, {}, is_in_editor=True))
    async with using(opening=LOST) as app:
        await app.press("enter")
        await app.sees("offered next time", "EDIT")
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
@in_loop
async def test_a_damaged_file_is_set_aside_with_a_notice(change):
    path = leave(draft := KeptDraft("maze", ["S."], {}, is_in_editor=True))
    text = json.dumps({"format": 1, "drafts": [draft.as_json() | change]}) if change else '{"for'
    path.write_text(text)
    async with using() as app:
        await app.sees("drafts is damaged", "First steps")
    assert (stored(), path.with_suffix(".damaged").read_text()) == ([], text)


def test_drafts_of_a_later_format_are_left_alone():
    (path := leave(KeptDraft("maze", ["SD"], {}))).write_text('{"format": 2}')
    notes = []
    assert not list(DraftStore().lost(notes.append))
    assert stored() == [path]
    assert "later Gridlight" in notes[0]


@in_loop
async def test_a_state_folder_that_cannot_be_written_is_reported(file):
    file(DraftStore().folder, "a file in its place")
    async with using() as app:
        await app.press("e down enter")
        await app.sees("Drafts cannot be kept", "EDIT")
