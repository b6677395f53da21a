"""Keys, clicks and jobs that arrive at awkward moments."""

import pytest
from textual.events import Key

from core.search.events import progress
from puzzles.registry import best_search
from tests.tui.driver import in_loop, using


@in_loop
async def test_a_press_released_over_the_panel_starts_no_later_drag():
    async with using() as app:
        panel = app.screen.board_area.panel
        await app.press("e")
        before = app.tab.mode.editor.draft
        await app.pilot.mouse_down(offset=app.offset_of(before.size))
        await app.pilot.mouse_up(panel, offset=(20, 15))
        await app.pilot.mouse_down(panel, offset=(20, 15))
        await app.pilot.mouse_up(offset=app.offset_of((1, 2)))
        await app.settle()
        assert app.tab.mode.editor.draft == before


@pytest.mark.parametrize("keys", ["Z 2 x 2 enter", "C", "p"])
@in_loop
async def test_a_command_between_press_and_release_ends_the_drag(keys):
    async with using() as app:
        await app.press("e")
        await app.pilot.mouse_down(offset=app.offset_of(app.tab.mode.editor.draft.size))
        await app.press(keys)
        await app.until(lambda: not app.tab.busy)
        before = app.tab.frame().sentences
        draft = getattr(app.tab.mode, "editor", None) and app.tab.mode.editor.draft
        await app.pilot.mouse_up(offset=app.offset_of((1, 2)))
        await app.settle()
        assert app.tab.frame().sentences == before
        assert not draft or app.tab.mode.editor.draft == draft


@pytest.mark.parametrize("burst", ["enter enter", "enter enter enter", "enter escape"])
@in_loop
async def test_a_burst_in_the_palette_runs_its_command_once(burst):
    async with using() as app:
        await app.press("ctrl+p")
        await app.type("one step forward")
        await app.until(lambda: "Key: →" in app.text and "Key: 1" not in app.text)
        await app.press(burst)
        await app.sees("step 1/")
        await app.press("right")
        await app.sees("step 2/")


@in_loop
async def test_a_burst_in_the_list_of_themes_closes_only_that_list():
    async with using() as app:
        await app.press("l")
        app.app.search_themes()
        await app.sees("dracula")
        palette = app.app.screen
        palette.dismiss()
        palette.dismiss()
        await app.sees("Bundled maze boards")


@pytest.mark.parametrize(("cover", "words"), [("ctrl+p", "Search for"), ("ctrl+c", "unsaved work")])
@in_loop
async def test_a_job_that_ends_under_another_dialog_keeps_its_result(monkeypatch, cover, words):
    stages = []

    def held_up(board):
        while not stages:
            yield progress()
        outcome = yield from best_search(board)
        stages.append("ended")
        return outcome

    monkeypatch.setattr("tui.flows.commands.best_search", held_up)
    async with using() as app:
        await app.press("3 e X v")
        await app.sees("Esc stops it")
        await app.press(cover)
        await app.sees(words)
        stages.append("released")
        await app.until(lambda: "ended" in stages)
        await app.press("escape")
        await app.sees("SOLUTION")


@in_loop
async def test_a_key_that_is_on_its_way_as_the_app_closes_is_dropped():
    async with using() as app:
        pass
    for is_forwarded in False, True:
        key = Key("right", None)
        key._forwarded = is_forwarded
        await app.app.on_event(key)
    assert app.app.type_ahead.keys.empty()
