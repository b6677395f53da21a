"""Editing costs, the search drawn over a draft, and going between editing and watching."""

from itertools import product

import pytest

from core.board import RuleError
from puzzles import load
from puzzles.shared.display.scene import Role
from puzzles.shared.overrides import Overrides
from tests.tui.driver import in_loop
from tests.tui.session.test_session import Script
from tui.flows.boards import open_launch
from tui.flows.commands import run_command
from tui.flows.recovery import Recovery
from tui.session.board_set import BoardSet
from tui.session.session import Launch, Session
from tui.stores.drafts import DraftStore
from tui.stores.settings import Settings

FIELD = "puzzle: maze\nstrategy: bfs\nS...D\n.....\n.....\n"
MAP = "type octile\nheight 2\nwidth 3\nmap\n.@.\n...\n"


class Typist(Script):
    async def fill_in(self, heading, fields, read):
        return read(self.answers.pop(0))

    async def choose_file(self, heading, folder, suggestion=""):
        return folder / suggestion

    async def wait_for(self, heading, task):
        return bool(task.finish())


async def opened(path, *answers, **launch):
    board_set = BoardSet.of(str(path), Overrides())
    session = Session(Typist(*answers), Launch(board_set, **launch), Settings())
    await open_launch(session)
    return session


async def run(session, *commands):
    for name in commands:
        await run_command(session, name)
    return session.tab.mode


def words(session):
    return " ".join(sentence.text for sentence in session.tab.frame().sentences)


def cells_where(session, is_wanted):
    scene = session.tab.frame().panes[0].scene
    return {cell for cell in product(scene.rows, scene.columns) if is_wanted(scene.look(cell))}


@in_loop
async def test_the_search_is_redrawn_during_a_drag_which_is_one_step(file):
    session = await opened(file("field.txt", FIELD))
    mode = await run(session, "edit")
    assert "found 4 moves" in words(session)
    mode.drag_over(((1, 3), (1, 3)))
    assert "found 6 moves" in words(session)
    mode.drag_over(((1, 3), (3, 3)))
    assert "Impossible" in words(session)
    assert cells_where(session, lambda look: look.cursor) == {(3, 3)}
    mode.drag_over(((1, 3), (2, 3)))
    assert (3, 3) in cells_where(session, lambda look: look.line)
    assert not mode.has_changes
    mode.point((1, 3), (2, 3))
    assert "found 8 moves" in words(session)
    mode.drag_over(((1, 5), (1, 2)))
    assert "found 1 move," in words(session)
    mode.drag_over(None)
    assert "found 8 moves" in words(session)
    await run(session, "undo")
    assert not mode.has_changes


@in_loop
async def test_a_large_draft_is_searched_in_slices(file):
    rows = ["S" + "." * 99, *["." * 100] * 98, "." * 99 + "D"]
    session = await opened(file("large.txt", "strategy: bfs\n" + "\n".join(rows)))
    await run(session, "edit")
    assert "expanded 0 so far" in words(session)
    while session.tab.busy:
        session.tab.tick(0)
    assert "found 198 moves" in words(session)


@in_loop
async def test_the_strategy_changes_without_leaving_the_editor(file):
    session = await opened(file("field.txt", FIELD), "dfs")
    mode = await run(session, "edit", "down", "place")
    assert words(session).startswith("bfs expanded")
    assert await run(session, "strategy") is mode
    assert words(session).startswith("dfs expanded")


@in_loop
async def test_an_end_leaves_the_terrain_under_it(file):
    session = await opened(file("field.txt", FIELD), "7")
    mode = await run(session, "edit", "tool B")
    mode.point((2, 2), (3, 3))
    mode.point((1, 1), (2, 2))
    assert mode.current_board().rows == (".....", ".77..", ".77..")
    assert mode.current_board().ends == ((2, 2), (1, 5))
    mode.point((2, 2), (3, 1))
    assert mode.current_board().rows == ("....D", ".77..", "S77..")


@in_loop
async def test_tolls_are_set_and_cleared_and_dropped_with_their_cells(file):
    answers = "right 4", "d 2", "left 3", "right 0", "2x2"
    session = await opened(
        file("ends.txt", "puzzle: maze\nstart: 1,1\ndoor: 3,3\n2..\n...\n..3\n"), *answers
    )
    mode = await run(session, "edit", "tool L", "down", "tool L", "right", "tool L", "up", "left")
    assert mode.editor.draft.header["tolls"] == "1,1 1,2 4; 2,1 2,2 3; 2,1 3,1 2"
    await run(session, "tool L", "tool Z")
    assert mode.editor.draft.header == {"tolls": "2,1 2,2 3", "start": "1,1"}
    assert "no door" in words(session)
    await run(session, "tool C")
    assert mode.editor.draft.header == {}


@pytest.mark.parametrize(
    ("tool", "text"), [("L", "up 4"), ("L", "right 1000"), ("L", "4"), ("B", "0"), ("B", "")]
)
@in_loop
async def test_a_bad_toll_or_brush_is_refused(file, tool, text):
    session = await opened(file("field.txt", FIELD), text)
    await run(session, "edit", f"tool {tool}")
    assert len(session.prompts.said) == 1
    assert (session.tab.mode.editor.brush, session.tab.has_unsaved_draft) == ("wall", False)


@pytest.mark.parametrize(
    ("commands", "text"), [(["tool G"], ""), (["tool L"], "down 2"), (["tool B", "place"], "5")]
)
@in_loop
async def test_costs_replace_a_step_count_in_one_step(file, commands, text):
    session = await opened(file("exact.txt", "steps: 4\n" + FIELD.replace("bfs", "auto")), text)
    mode = await run(session, "edit", "right", *commands)
    assert (mode.current_board().steps, mode.current_board().has_costs) == (None, True)
    assert "step count" in words(session)
    await run(session, "undo")
    assert not mode.has_changes


@pytest.mark.parametrize("away", ["watch", "cancel", "compare", "solution", "play"])
@pytest.mark.parametrize("puzzle", ["maze", "link", "traffic"])
@in_loop
async def test_leaving_the_editor_asks_nothing_and_loses_nothing(puzzle, away):
    session = await opened(puzzle, "Mine")
    mode = await run(session, "edit", "down", "tool N")
    assert (await run(session, away)).board.name == "Mine"
    assert session.tab.mode is not mode
    assert (await run(session, "cancel", "rewatch")).board.name == "Mine"
    assert session.tab.has_unsaved_draft
    assert await run(session, "edit") is mode
    assert (mode.editor.cursor, session.prompts.said) == ((2, 1), [])
    assert (await run(session, "undo", "cancel")).board == session.tab.selection.board


@pytest.mark.parametrize("away", ["watch", "cancel", "compare", "solution", "play", "pick_pair"])
@in_loop
async def test_an_invalid_draft_stays_in_the_editor(file, away):
    session = await opened(file("field.txt", FIELD))
    mode = await run(session, "edit", "erase")
    assert await run(session, away) is mode
    assert "no start" in session.prompts.said[0]


@in_loop
async def test_a_watched_draft_is_still_unsaved_work(file):
    session = await opened(
        file("field.txt", f"{FIELD}---\nSD\n"), "Go back", "Keep editing", "Discard"
    )
    mode = await run(session, "edit", "down", "place")
    await run(session, "watch")
    recovery = Recovery(session, store := DraftStore())
    recovery.close()
    assert len(list(store.folder.glob("*.json"))) == 1
    assert not await session.may_quit()
    assert await run(session, "next_board") is mode
    assert (await run(session, "watch", "next_board")).board == session.tab.selection.board
    assert await session.may_quit()


@in_loop
async def test_a_watched_draft_is_saved_over_its_board(file):
    session = await opened(path := file("field.txt", FIELD), "Overwrite")
    mode = await run(session, "edit", "down", "place")
    assert (await run(session, "watch", "save")).title == "WATCH"
    assert [maze.rows[1] for maze in load(path)] == ["X...."]
    assert not session.tab.has_unsaved_draft
    assert await run(session, "edit") is mode


@in_loop
async def test_a_map_alone_asks_for_its_ends(file):
    session = await opened(file("tiny.map", MAP), strategy="bfs")
    mode = session.tab.mode
    assert not cells_where(session, lambda look: look.role in (Role.START, Role.DOOR))
    with pytest.raises(RuleError, match="no start or door yet"):
        mode.current_board()
    mode.point((1, 2), (1, 2))
    assert "(1,2) is a wall" in words(session)
    mode.point((1, 3), (1, 3))
    await run(session, "down", "left", "left", "pick")
    maze = session.tab.selection.board
    assert (maze.rows, maze.diagonal, session.tab.mode.board) == ((".XS", "D.."), True, maze)


@in_loop
async def test_new_ends_can_be_picked_on_any_maze(file):
    session = await opened(file("swamp.txt", "puzzle: maze\nS5D\n...\n"))
    (await run(session, "pick_pair")).point((1, 2), (2, 3))
    maze = session.tab.mode.board
    assert (maze.rows, maze.ends) == ((".5.", "..."), ((1, 2), (2, 3)))


@in_loop
async def test_a_maze_with_costs_is_played_for_its_cost(file):
    session = await opened(file("costs.txt", "puzzle: maze\ndiagonal: on\nS.X\n.3.\n..D\n"))
    mode = await run(session, "play", "right", "down_right")
    assert "cannot cut the corner" in words(session)
    await run(session, "undo", "down_right")
    assert session.tab.frame().panes[0].scene.facts["cost"] == "4.2"
    while mode.busy:
        mode.tick(0)
    await run(session, "hint")
    assert "move down-right, to (3,3)" in words(session)
    mode.point((3, 3), (3, 3))
    assert "You won in 2 moves costing 5.7" in words(session)


@pytest.mark.parametrize(
    ("moves", "score"),
    [
        ("right right", "2 moves costing 2, the cheapest possible"),
        ("down right right up", "4 moves costing 12, against the cheapest, 2"),
    ],
)
@in_loop
async def test_the_score_compares_costs(file, moves, score):
    session = await opened(file("costs.txt", "puzzle: maze\nS.D\n.9.\n"))
    mode = await run(session, "play", *moves.split())
    while mode.busy:
        mode.tick(0)
    assert score in words(session)
