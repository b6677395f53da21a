"""New deals, and shuffles."""

from collections import Counter
from random import Random

import pytest

from core.board import RuleError
from core.link.rules import Tiles
from core.running.task import drain, finish
from puzzles import generate, load, solve
from puzzles.link.build import build_link
from puzzles.link.generate import dealing
from puzzles.link.generate.dealing import shuffle
from puzzles.link.generate.generator import warnings
from puzzles.link.generate.make import generate_link
from puzzles.link.puzzle import LINK
from puzzles.shared.generator import Request
from puzzles.shared.levels import LEVELS
from tests.boards import board
from tests.core.boards import assert_legal_paths, oracle_can_clear
from tests.oracles import link_variants as oracle
from tests.puzzles.generating import make_board


@pytest.mark.parametrize("gravity", ["on", "off"])
@pytest.mark.parametrize("border", ["open", "closed"])
def test_a_deal_can_be_cleared(file, border, gravity):
    path = file("layout.txt", "1 0 1 1 1\n1 1 0 0 1\n0 1 1 0 1\n")
    rules = {"border": border, "gravity": gravity}
    layout = board("1 0 1 1 1/1 1 0 0 1/0 1 1 0 1", puzzle="link").tiles
    for seed in range(25):
        full = make_board("link", seed, size=(3, 4), kinds=1 + seed % 6, rules=rules)
        shaped = make_board("link", seed, layout=path, kinds=5, rules=rules)
        assert len(full.tiles.kinds) == 1 + seed % 6
        assert shaped.tiles.occupied == layout.occupied
        assert oracle_can_clear(full) and oracle_can_clear(shaped)


def test_the_largest_deal_can_be_cleared():
    link = make_board("link", 1, size=(16, 30), kinds=30)
    assert assert_legal_paths(link, solve(link, limit=None).outcome.solution) == {}


def test_an_odd_layout_is_refused():
    with pytest.raises(RuleError, match="9 tiles, an odd number"):
        make_board("link", 1, size=(3, 3))


def test_a_shuffle_keeps_the_tiles_and_can_be_cleared():
    dead = board("1 2 0/2 1 0", border="closed")
    for seed in range(20):
        shuffled = finish(shuffle(dead, Random(seed)))
        assert Counter(shuffled.tiles.cells) == Counter(dead.tiles.cells)
        assert oracle_can_clear(shuffled)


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
    gravity = LINK.notation.take_apart(link)[1]["gravity"]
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
