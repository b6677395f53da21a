from collections import Counter
from random import Random

import pytest

from core.board import RuleError
from core.link.rules import Tiles
from core.running.task import drain
from puzzles import BoardError, generate, load, loads, solve
from puzzles.files.native import write_board
from puzzles.link.build import build_link
from puzzles.link.editor import LinkEditor
from puzzles.link.generate import dealing
from puzzles.link.generate.generator import generate_link, shuffle, warnings
from puzzles.link.puzzle import LINK
from puzzles.shared.generator import Request
from puzzles.shared.levels import LEVELS
from tests.boards import board
from tests.oracles import link_variants as oracle


@pytest.mark.parametrize(
    ("given", "written"), [("Down", "on"), (True, "on"), (False, "off"), ("left", "left")]
)
def test_gravity_is_written_in_one_way(given, written):
    text = write_board(board("1 1", gravity=given))
    assert f"gravity: {written}\n" in text and "stone" not in text


@pytest.mark.parametrize("stone", ["#", "X", "9", "-1", "rock", "🪨"])
def test_any_symbol_can_be_a_stone(stone):
    grid = (stone, "1", "1"), ("2", stone, "0"), (stone, "0", "2")
    rows = "/".join(map(" ".join, grid))
    for link in board(f"stone: {stone}/{rows}"), board(rows, stone=stone):
        assert (link.grid, link.tiles.count) == (grid, 4)
        assert list(loads(write_board(link))) == [link]


def test_zero_is_a_stone_only_if_it_is_not_empty():
    link = board("empty: ./stone: 0/1 0 . 1")
    assert link.grid == (("1", "0", ".", "1"),) and list(loads(write_board(link))) == [link]
    with pytest.raises(BoardError, match="0 is an empty cell"):
        board("stone: 0/1 0 1")


def test_a_stone_that_is_not_on_the_board_is_not_written():
    assert board("stone: #/1 1") == board("1 1")


def test_the_editor_gives_stones_a_symbol_that_no_tile_has():
    editor = LinkEditor(LINK, board("puzzle: link/0 X X"))
    [tool] = (tool for tool in editor.tools() if tool.key == "X")
    tool.use()
    assert (editor.board().grid, editor.board().tiles.count) == ((("XX", "X", "X"),), 2)
    tool.use()
    assert editor.board().grid == (("0", "X", "X"),) and "stone" not in editor.draft.header


@pytest.mark.parametrize("gravity", oracle.WAYS)
@pytest.mark.parametrize("games", [0, dealing.MOST_GAMES])
def test_a_layout_is_dealt_exactly_if_it_can_be_cleared(gravity, games, monkeypatch):
    monkeypatch.setattr(dealing, "MOST_GAMES", games)
    refused = 0
    for seed in range(25):
        random, cells = Random(seed), list("111111XXXX00")
        random.shuffle(cells)
        rows = [[cell.strip("0") for cell in cells[at : at + 4]] for at in (0, 4, 8)]
        blank = build_link(Tiles.from_rows(rows, "X"), {"gravity": gravity, "border": "closed"})
        if oracle.can_clear(blank.grid, False, gravity):
            dealt = drain(dealing.deal(blank, ["1", "2", "3"], random))
            for link in dealt, drain(shuffle(dealt, random)):
                assert link.tiles.occupied == blank.tiles.occupied
                assert oracle.can_clear(link.grid, False, gravity)
        else:
            refused += 1
            with pytest.raises(RuleError, match="no deal can be cleared"):
                drain(dealing.deal(blank, ["1", "2", "3"], random))
    assert 0 < refused < 25


def test_two_is_a_stone_in_a_layout(tmp_path):
    layout = tmp_path / "layout.txt"
    layout.write_text("1 2 1\n1 0 1\n")
    link = drain(generate_link(Request(1, {"layout": str(layout), "stone": "1"})))
    assert link.grid == (("2", "1", "2"), ("2", "0", "2"))
    layout.write_text("1 2 0\n2 1 2\n0 2 0\n")
    with pytest.raises(RuleError, match=r"stones close off 1 tile.*Take some stones out"):
        drain(generate_link(Request(1, {"layout": str(layout)})))


@pytest.mark.parametrize("level", LEVELS)
def test_the_bundled_levels_are_the_generators_and_can_be_won(level):
    links = list(load(LINK.sets[f"link-{level}"]))
    assert len({link.grid for link in links}) == 50
    assert all(set(link.tiles.kinds.values()) == {4} for link in links)
    link = links[1]
    assert drain(generate_link(Request(1, {"level": level, "size": "2x2"}, 2))) == link
    gravity = LINK.take_apart(link)[1]["gravity"]
    assert oracle.clears(link.grid, solve(link, limit=None).outcome.solution, True, gravity)


def test_the_first_pair_loses_an_expert_level():
    links = list(load(LINK.sets["link-expert"]))[:5]
    assert Counter(solve(link, "greedy", None).outcome.status for link in links) == {"unknown": 5}


def test_an_option_without_effect_is_warned_of():
    assert warnings({"level": "easy", "size": "2x2"}) == [
        "--size does not apply with --level, and is ignored."
    ]
    assert warnings({"stone": "#"}) and not warnings({"size": "2x2", "gravity": "up"})


@pytest.mark.parametrize(("size", "stones"), [("4x6", 4), ("5x5", 3), ("4x4", 8)])
def test_a_deal_has_as_many_stones_as_were_asked_for(size, stones):
    for deal in generate("link", size=size, stones=stones, gravity="left", count=3, seed=1):
        assert (len(deal.tiles.stones), deal.gravity) == (stones, "left")
        assert solve(deal).outcome.status == "solved"
