"""Editing costs, the search drawn over a draft, and going between editing and watching."""

from itertools import product

import pytest

from core.board import RuleError
from puzzles import load
from puzzles.shared.display.scene import Role
from puzzles.shared.overrides import Overrides
from tests.tui.driver import in_loop
from tui.flows.controller import Controller
from tui.session.board_set import BoardSet
from tui.session.session import Launch

FIELD = "puzzle: maze\nstrategy: bfs\nS...D\n.....\n.....\n"
MAP = "type octile\nheight 2\nwidth 3\nmap\n.@.\n...\n"


class Script:
    """This gives prepared answers in turn, and keeps what it is told and asked."""

    def __init__(self, *answers):
        self.answers = list(answers)
        self.said = []
        self.tell = self.complain = self.said.append

    def deliver(self, path, holds_boards):
        assert path.is_file()

    async def choose(self, heading, choices, current=None):
        self.said.append(heading)
        wanted = self.answers.pop(0)
        return next(value for value, label in choices.items() if wanted in label)

    async def fill_in(self, heading, fields, read):
        return read(self.answers.pop(0))

    async def choose_file(self, heading, folder, suggestion=""):
        return folder / suggestion

    async def wait_for(self, heading, task):
        return bool(task.finish())


async def opened(path, *answers, **launch):
    board_set = BoardSet.of(str(path), Overrides())
    app = Controller(Script(*answers), Launch(board_set, **launch))
    await app.start()
    return app


async def run(app, *commands):
    for name in commands:
        await app.run(name)
    return app.mode


def words(app):
    return " ".join(sentence.text for sentence in app.content().frame.sentences)


def card(app):
    return " ".join(row.text for row in app.content().frame.card.rows)


def cells_where(app, is_wanted):
    scene = app.content().frame.panes[0].scene
    return {cell for cell in product(scene.rows, scene.columns) if is_wanted(scene.look(cell))}


@in_loop
async def test_the_search_is_redrawn_during_a_drag_which_is_one_step(file):
    app = await opened(file("field.txt", FIELD))
    mode = await run(app, "edit")
    assert "found 4 moves" in words(app)
    mode.drag_over(((1, 3), (1, 3)))
    assert "found 6 moves" in words(app)
    mode.drag_over(((1, 3), (3, 3)))
    assert "Impossible" in words(app)
    assert cells_where(app, lambda look: look.cursor) == {(3, 3)}
    mode.drag_over(((1, 3), (2, 3)))
    assert (3, 3) in cells_where(app, lambda look: look.line)
    assert not mode.has_changes
    mode.point((1, 3), (2, 3))
    assert "found 8 moves" in words(app)
    mode.drag_over(((1, 5), (1, 2)))
    assert "found 1 move," in words(app)
    mode.drag_over(None)
    assert "found 8 moves" in words(app)
    await run(app, "undo")
    assert not mode.has_changes


@in_loop
async def test_a_large_draft_is_searched_in_slices(file):
    rows = ["S" + "." * 99, *["." * 100] * 98, "." * 99 + "D"]
    app = await opened(file("large.txt", "strategy: bfs\n" + "\n".join(rows)))
    await run(app, "edit")
    assert "expanded 0 cells so far" in words(app)
    while app.busy:
        app.tick(0)
    assert "found 198 moves" in words(app)


@in_loop
async def test_the_strategy_changes_without_leaving_the_editor(file):
    app = await opened(file("field.txt", FIELD), "Depth-first")
    mode = await run(app, "edit", "down", "place")
    assert words(app).startswith("Breadth-first search expanded")
    assert await run(app, "strategy") is mode
    assert words(app).startswith("Depth-first search expanded")


@in_loop
async def test_an_end_leaves_the_terrain_under_it(file):
    app = await opened(file("field.txt", FIELD), "7")
    mode = await run(app, "edit", "rule Cost to paint")
    mode.point((2, 2), (3, 3))
    mode.point((1, 1), (2, 2))
    assert mode.current_board().rows == (".....", ".77..", ".77..")
    assert mode.current_board().ends == ((2, 2), (1, 5))
    mode.point((2, 2), (3, 1))
    assert mode.current_board().rows == ("....D", ".77..", "S77..")


@in_loop
async def test_tolls_are_set_and_cleared_and_dropped_with_their_cells(file):
    answers = "2", "3", "2x2"
    app = await opened(
        file("ends.txt", "puzzle: maze\nstart: 1,1\ndoor: 3,3\n2..\n...\n..3\n"), *answers
    )
    mode = await run(app, "edit", "tool Toll", "place", "right", "place", "rule Toll to set")
    mode.point((2, 1), (3, 1))
    await run(app, "rule Toll to set")
    mode.point((2, 2), (2, 1))
    mode.point((2, 2), (3, 3))
    assert "share a side" in words(app)
    assert mode.editor.draft.header["tolls"] == "1,1 1,2 4; 2,1 2,2 3; 2,1 3,1 2"
    for _ in "change", "clear":
        mode.point((1, 1), (1, 2))
    await run(app, "rule Size")
    assert mode.editor.draft.header == {"tolls": "2,1 2,2 3", "start": "1,1"}
    assert "no door" in words(app)
    await run(app, "clear")
    assert mode.editor.draft.header == {}


@pytest.mark.parametrize(
    ("setting", "text"),
    [("Toll to set", "1000"), ("Toll to set", "up"), ("Cost to paint", "0"), ("Cost to paint", "")],
)
@in_loop
async def test_a_bad_toll_or_cost_is_refused(file, setting, text):
    app = await opened(file("field.txt", FIELD), text)
    mode = await run(app, "edit", f"rule {setting}")
    assert len(app.session.prompts.said) == 1
    assert (mode.editor.cost, mode.editor.toll, mode.has_changes) == (5, 4, False)


@pytest.mark.parametrize(
    "commands",
    [["rule Diagonals"], ["tool Toll", "place", "down", "place"], ["tool Cost", "place"]],
)
@in_loop
async def test_costs_replace_a_step_count_in_one_step(file, commands):
    app = await opened(file("exact.txt", "steps: 4\n" + FIELD.replace("bfs", "auto")), "king")
    mode = await run(app, "edit", "right", *commands)
    assert (mode.current_board().steps, mode.current_board().has_costs) == (None, True)
    assert "cannot ask for exact moves" in words(app)
    await run(app, "undo")
    assert not mode.has_changes


@pytest.mark.parametrize("away", ["watch", "cancel", "compare", "solution", "play"])
@pytest.mark.parametrize("puzzle", ["maze", "link", "traffic"])
@in_loop
async def test_leaving_the_editor_asks_nothing_and_loses_nothing(puzzle, away):
    app = await opened(puzzle, "Mine")
    mode = await run(app, "edit", "down", "rule Name")
    assert (await run(app, away)).board.name == "Mine"
    assert app.mode is not mode
    assert (await run(app, "cancel", "watch", "rewatch")).board.name == "Mine"
    assert app.session.tab.has_unsaved_draft
    assert await run(app, "edit") is mode
    assert (mode.editor.cursor, app.session.prompts.said) == ((2, 1), [])
    assert (await run(app, "undo", "cancel")).board == app.session.tab.selection.board


@pytest.mark.parametrize("away", ["watch", "compare", "solution", "play", "pick_pair"])
@in_loop
async def test_an_invalid_draft_stays_in_the_editor(file, away):
    app = await opened(file("field.txt", FIELD))
    mode = await run(app, "edit", "erase")
    assert await run(app, away) is mode
    assert "no start" in app.session.prompts.said[0]


@in_loop
async def test_esc_leaves_an_invalid_draft_and_keeps_it(file):
    app = await opened(file("field.txt", FIELD))
    mode = await run(app, "edit", "erase")
    assert (await run(app, "cancel")).board == app.session.tab.selection.board
    assert app.mode.is_watching
    assert await run(app, "edit") is mode


@in_loop
async def test_a_watched_draft_is_still_unsaved_work(file):
    app = await opened(file("field.txt", f"{FIELD}---\nSD\n"), "Go back", "Keep editing", "Discard")
    mode = await run(app, "edit", "down", "place")
    await run(app, "watch")
    app.recovery.close()
    assert len(list(app.recovery.store.folder.glob("*.json"))) == 1
    assert not await app.quit()
    assert await run(app, "next_board") is mode
    assert (await run(app, "watch", "next_board")).board == app.session.tab.selection.board
    assert await app.quit()


@in_loop
async def test_a_watched_draft_is_saved_over_its_board(file):
    app = await opened(path := file("field.txt", FIELD), "Overwrite")
    mode = await run(app, "edit", "down", "place")
    assert (await run(app, "watch", "save")).is_watching
    assert [maze.rows[1] for maze in load(path)] == ["X...."]
    assert not app.session.tab.has_unsaved_draft
    assert await run(app, "edit") is mode


@in_loop
async def test_a_map_alone_asks_for_its_ends(file):
    app = await opened(file("tiny.map", MAP), strategy="bfs")
    mode = app.mode
    assert not cells_where(app, lambda look: look.role in (Role.START, Role.DOOR))
    with pytest.raises(RuleError, match="no start or door yet"):
        mode.current_board()
    mode.point((1, 2), (1, 2))
    assert "(1,2) is a wall" in words(app)
    mode.point((1, 3), (1, 3))
    await run(app, "down", "left", "left", "pick")
    maze = app.session.tab.selection.board
    assert (maze.rows, maze.diagonal, app.mode.board) == ((".XS", "D.."), True, maze)


@in_loop
async def test_new_ends_can_be_picked_on_any_maze(file):
    app = await opened(file("swamp.txt", "puzzle: maze\nS5D\n...\n"))
    (await run(app, "pick_pair")).point((1, 2), (2, 3))
    maze = app.mode.board
    assert (maze.rows, maze.ends) == ((".5.", "..."), ((1, 2), (2, 3)))


@in_loop
async def test_a_maze_with_costs_is_played_for_its_cost(file):
    app = await opened(file("costs.txt", "puzzle: maze\ndiagonal: on\nS.X\n.3.\n..D\n"))
    mode = await run(app, "play", "right", "diagonal", "down", "right")
    assert "cannot cut the corner" in words(app)
    await run(app, "undo", "diagonal", "down", "right")
    assert any("4.2" in phrase for phrase in app.content().frame.panes[0].scene.status)
    while mode.busy:
        mode.tick(0)
    await run(app, "hint")
    assert "move down-right" in words(app)
    mode.point((3, 3), (3, 3))
    assert "Solved at a cost of 5.66" in card(app)


@pytest.mark.parametrize(
    ("moves", "score"),
    [
        ("right right", "Solved at a cost of 2 the cheapest possible"),
        ("down right right up", "Solved at a cost of 12 par, the cheapest, is 2"),
    ],
)
@in_loop
async def test_the_score_compares_costs(file, moves, score):
    app = await opened(file("costs.txt", "puzzle: maze\nS.D\n.9.\n"))
    mode = await run(app, "play", *moves.split())
    while mode.busy:
        mode.tick(0)
    assert score in card(app)
