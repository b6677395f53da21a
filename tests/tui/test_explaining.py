"""What every screen says about itself, whatever the puzzle."""

import re
from dataclasses import replace

import pytest
from rich.color import Color, ColorSystem

from core.maze.steps import Step
from core.search.events import Kind
from core.words import Sentence
from puzzles.maze.display.view import MazeView
from puzzles.shared.display.scene import Look, Role, Scene
from tests.tui.driver import in_loop, using
from tui.drawing.colours import Depth, luminance
from tui.drawing.palette import LIGHT, Palette
from tui.frame import Row
from tui.panels.repeats import repeats, without_repeats
from tui.panels.rows import in_columns
from tui.widgets.tones import tone_style

LONG = " ".join(f"word{n}" for n in range(50))


@pytest.fixture
def told(monkeypatch):
    """Fields that every scene gets in place of its own."""
    fields, own = {}, Scene.__getattribute__
    monkeypatch.setattr(
        Scene, "__getattribute__", lambda scene, name: fields.get(name, own(scene, name))
    )
    return fields


@in_loop
async def test_a_long_goal_is_whole_in_every_mode(told):
    told["goal"] = goal = LONG[:110]
    async with using() as app:
        for keys, mode in ("c", "COMPARE"), ("v", "SOLUTION"), ("p", "PLAY"), ("e", "EDIT"):
            await app.press(keys)
            await app.sees(mode, f"Goal: {goal}")


@in_loop
async def test_why_has_the_introduction_then_the_evidence_or_the_frontier(told):
    told.update(about="All about it.", legend=[(Look(Role.PRUNED), "a sample")], evidence=())
    async with using("maze", strategy="plain") as app:
        await app.sees("All about it.", "× a sample", "Space runs")
        await app.press("right right")
        await app.sees("depth node")
        told["evidence"] = [Sentence("the working")]
        await app.press("right")
        await app.sees("the working")
        await app.press("p")
        await app.sees("Moves 0", "× a sample")


@in_loop
async def test_the_panel_gives_way_to_show_a_wide_board_whole():
    async with using("link", 10) as app:
        await app.sees("Why")
        await app.until(lambda: app.screen.board_area.boards[0].painter.layout.is_whole)


def test_a_flat_panel_uses_columns():
    rows = [Row(letter) for letter in "abcd"]
    assert [row.text for row in in_columns(rows, 78, 2)] == ["a  c", "b  d"]
    assert in_columns(rows, 78, 4) == rows


@in_loop
async def test_the_current_tab_is_always_in_view():
    async with using() as app:
        for name in app.tab.mode.panels():
            await app.until(lambda name=name: re.search(f"╭.* {name} ", app.text))
            await app.press("tab")


@pytest.mark.parametrize(("size", "count"), [((140, 40), 2), ((220, 60), 4)])
@in_loop
async def test_a_large_terminal_has_more_panels_and_none_is_empty(size, count):
    async with using(size=size) as app:
        await app.sees("─ Code ─", "─ Map ─", "A bar will grow")
        shown = [each for each in app.screen.board_area.extras.values() if each.display]
        assert len(shown) == count
        assert all(each.rows for each in shown)


@in_loop
async def test_the_map_follows_the_search_and_leads_to_a_depth():
    async with using("traffic", 3, strategy="bfs") as app:
        await app.press("tab g 2 0 0 enter")
        await app.sees("step 200/", "█ expanded", "▒ queued", "◆ current")
        await app.click_on(" 2 █")
        timeline, position = app.tab.mode.timeline, app.tab.mode.player.position
        assert [timeline.depths.at(n).deepest for n in (position - 1, position)] == [1, 2]
        await app.until(lambda: " 2 ▒" in app.text and " 2 █" not in app.text)
        await app.press("down enter")
        await app.sees("step 1/")


@in_loop
async def test_a_race_has_two_maps_on_one_scale():
    async with using("traffic", 3, strategy="astar") as app:
        await app.press("c end")
        await app.sees("finished", "astar: nodes by depth", "bfs: nodes by depth", "····")
        results = app.tab.mode.race.results()
        await app.sees(f"expansion {results['bfs'].expanded}/")
        left, right = (side.rows for side in app.screen.board_area.maps)
        pairs = [(a.text, b.text) for a, b in zip(left[:-1], right[:-1], strict=True)]
        for own, rival in (pair for pair in pairs if "·" in pair[0]):
            bar_end = re.match(".*[█▒×◆]", rival).end()
            assert abs(len(own) - bar_end) <= 2  # the dots reach as far as the rival's bar


@in_loop
async def test_a_run_starts_slowly_and_one_key_steps_by_an_expansion():
    async with using("traffic", 3, strategy="bfs") as app:
        mode = app.tab.mode
        await app.sees("+ speeds up")
        assert 1.5 <= 1 / mode.player.speed <= 2
        for keys, expanded in ("j j shift+right", 3), ("J", 2), ("shift+left", 1):
            await app.press(keys)
            assert mode.timeline.log.expansions(mode.player.position) == expanded
            assert mode.timeline.tree.kind(mode.player.position - 1) is Kind.EXPAND


@in_loop
async def test_a_long_sentence_is_whole_and_z_keeps_it(told, monkeypatch):
    told["goal"] = "win."
    monkeypatch.setattr(MazeView, "explain", lambda _view, _event: LONG)
    async with using() as app:
        await app.press("right")
        await app.sees(LONG)
        await app.press("z")
        await app.until(lambda: "Quit" not in app.text)
        await app.sees("Goal: win.", LONG)


@pytest.mark.parametrize(("source", "number"), [("maze", 2), ("link", 6)])
@in_loop
async def test_a_verdict_is_said_once(source, number):
    async with using(source, number) as app:
        await app.press("end")
        await app.sees("Impossible")
        verdict, *rest = (text for text, _ in app.tab.frame().sentences)
        assert verdict.startswith("Impossible")
        assert not any(
            repeats(a, b) for text in rest for a, b in [(text, verdict), (verdict, text)]
        )


def test_a_repeat_is_dropped():
    said = [Sentence("Impossible: no pair joins."), Sentence("No pair joins."), Sentence("Undo.")]
    assert without_repeats(said) == said[::2]


@in_loop
async def test_the_footer_ends_with_a_whole_entry():
    endings = "Step", "Run", "Speed", "Learn", "Game", "Board", "Strategy"
    async with using() as app:
        for width in 31, 37, 52, 67, 78:
            await app.pilot.resize_terminal(width, 24)
            await app.settle()
            await app.until(lambda: app.text.splitlines()[-1].rstrip().endswith(endings))


@in_loop
async def test_i_cycles_what_the_cells_show(monkeypatch):
    start = MazeView.__init__

    def with_texts(view, *args):
        start(view, *args)
        view.cell_texts = "g", "h"

    monkeypatch.setattr(MazeView, "__init__", with_texts)
    async with using("maze", strategy="plain") as app:
        for text in "g", "h", "g":
            await app.sees(f"cells: {text}")
            assert app.tab.mode.timeline.view_at(0).cell_text == text
            await app.press("i")


@in_loop
async def test_a_warning_has_a_marker_of_its_own(monkeypatch):
    monkeypatch.setattr(MazeView, "warnings", frozenset({Step.EARLY_DOOR}))
    async with using() as app:
        await app.until(lambda: {"▲", "┆"} <= set(app.text.splitlines()[-2]))


@pytest.mark.parametrize("depth", Depth)
@pytest.mark.parametrize("base", [Palette(), LIGHT, Palette(mono=True), replace(LIGHT, mono=True)])
def test_text_is_legible_after_the_downgrade(base, depth):
    palette = replace(base, depth=depth)
    system = (ColorSystem.TRUECOLOR, ColorSystem.EIGHT_BIT, ColorSystem.STANDARD)[depth]

    def light(colour):
        return luminance(Color.parse(colour).downgrade(system).get_truecolor().hex) + 0.05

    for tone in "", "faint", "accent", "good", "bad", "warning", "current", "selected":
        style = tone_style(tone, palette)
        for ground in palette.paper, palette.colour("floor"):
            pair = (
                light(style.foreground.hex),
                light(style.background.hex if style.background else ground),
            )
            assert max(pair) / min(pair) >= 3, tone
