"""A whole new puzzle from one record, with no change to the source."""

import json
from dataclasses import dataclass
from typing import ClassVar
from xml.etree import ElementTree

import pytest

from core.search.best_first import best_first_code, breadth_first
from core.search.events import describe
from core.search.outcomes import Solved
from core.search.problem import Problem
from core.search.strategy import Question, Strategy
from core.words import plural
from puzzles.puzzle import Puzzle
from puzzles.registry import PUZZLES
from puzzles.shared.display.display import Display
from puzzles.shared.display.playback import Playback
from puzzles.shared.display.scene import Look, Role, Scene
from puzzles.shared.display.view import View
from puzzles.shared.notation import Notation
from puzzles.shared.option import Option, positive_number, titles_in
from puzzles.shared.text.formats import GridFormat, Match
from tests.tui.driver import in_loop, using


@dataclass(frozen=True)
class Stones:
    """Hop along a row of stones, by one or two, without landing in the water."""

    puzzle: ClassVar[str] = "stones"
    subject: ClassVar[str] = "stone"
    row: str
    reach: int
    name: str = ""
    note: str = ""
    strategy: str = ""
    rival: str = ""
    height = 1

    @property
    def width(self):
        return len(self.row)

    def decode(self, field, value):
        return value


class Hopping(Problem):
    start = 1

    def __init__(self, board):
        self.board = board

    def is_goal(self, state):
        return state == self.board.width

    def successors(self, state, parent=None):
        ahead = range(state + 1, min(state + self.board.reach, self.board.width) + 1)
        return [(stone, stone, 1) for stone in ahead if self.board.row[stone - 1] == "o"]

    def solved(self, moves, optimal):
        return Solved(tuple(moves), len(moves), optimal)

    def subject(self, state, move):
        return state


def picture(board, stone=1):
    scene = Scene(
        1, board.width, lambda _, at: Look(Role.FLOOR if board.row[at - 1] == "o" else Role.WALL)
    )
    scene.recast((1, stone), Role.HEAD)
    return scene


class StonesView(View):
    def scene(self):
        node = self.tree.node_at(self.position)
        return picture(self.board, self.tree.log[node][1] if self.position else 1)

    def explain(self, event):
        return f"{event[0].title} stone {describe(event, self.board).get('stone')}."

    def label(self, event):
        return str(event[1])


class StonesPlayback(Playback):
    def name(self, index):
        return f"hop to {self.moves[index]}"

    def scene(self, made):
        return picture(self.board, (1, *self.moves)[made])

    def summary(self):
        return self.scene(len(self))

    def measure(self):
        return plural(len(self), "hop")


@pytest.fixture(autouse=True)
def stones(monkeypatch, file):
    reach = Option("reach", "the longest hop", "2", type=positive_number)
    search = Strategy(
        "auto", "breadth first", lambda b: breadth_first(Hopping(b)), best_first_code("oldest")
    )
    record = Puzzle(
        name="stones",
        about="Hop to the last stone.",
        boards=file("stones.txt", "puzzle: stones\nname: Brook\noo~oo~o\n"),
        notation=Notation(
            noun="row of stones",
            build=lambda rows, header: Stones(
                "".join(rows[0]), reach.value_in(header), *titles_in(header)
            ),
            take_apart=lambda board: ([board.row], {"reach": str(board.reach)}),
            options=(reach,),
            formats=(
                GridFormat(
                    "stones", "a row of stones", lambda grid: Match.NO, lambda grid: grid.symbols
                ),
            ),
        ),
        questions=lambda: [Question("stones", search)],
        display=lambda: Display(StonesView, StonesPlayback),
    )
    monkeypatch.setitem(PUZZLES, "stones", record)


def test_it_is_solved_under_its_own_option(cli):
    assert cli("solve", "stones:1", "--json").records[0]["solution"] == [2, 4, 5, 7]
    assert cli("solve", "stones:1", "--json", "--reach", 1).records[0]["status"] == "impossible"
    assert "Solved: 2 hops." in cli("solve", "stones:1", "--reach", 3).out


@in_loop
async def test_it_is_watched_on_a_screen_of_its_own():
    async with using(size=(100, 24)) as app:
        await app.press("4 right right")
        await app.sees("4 Stones", "Brook", "expand stone 1.")
        await app.press("end")
        await app.sees("Solved: 4 hops.")


def test_it_is_exported(cli, tmp_path):
    for name, *more in ("a.svg", "--solution"), ("a.jsonl",), ("a.txt",):
        assert cli("export", "stones:1", "-o", name, *more).code == 0
    assert "hop to 7" in " ".join(ElementTree.parse("a.svg").getroot().itertext())
    first = json.loads((tmp_path / "a.jsonl").read_text().splitlines()[0])
    assert first == {"n": 1, "step": "open", "stone": 1, "h": 0, "g": 0, "f": 0}
    assert (tmp_path / "a.txt").read_text().endswith("reach: 2\noo~oo~o\n")
