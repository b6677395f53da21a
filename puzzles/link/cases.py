"""Test cases for HDU 1175 and POJ 1101."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import product
from random import Random
from typing import ClassVar

from core.board import Board, Cell
from core.link.display.scenes import board_scene, show_link
from core.link.rules import EMPTY, Link, Tiles
from core.link.searches.segments import straightest_path
from core.scene import Scene
from core.words import Sentence, plural
from puzzles.usercode.cases import Case, CaseMaker, random_side


class _LinkCases(CaseMaker):
    open_border: ClassVar[bool]

    def boards(self, case: Case) -> list[Link]:
        rows = [[EMPTY if tile == self.plainest else tile for tile in row] for row in case.rows]
        tiles = Tiles.from_rows(rows)
        return [Link(tiles, self.open_border, connect=query) for query in case.queries]

    def _scatter(self, random: Random, size: Cell, kinds: str, share: float) -> Case:
        """A board with at least two tiles, and queries that name tiles."""
        cells = list(product(range(1, size[0] + 1), range(1, size[1] + 1)))
        filled = random.sample(cells, max(2, round(share * len(cells))))
        tiles = {cell: random.choice(kinds) for cell in filled}
        text = "".join(tiles.get(cell, self.plainest) for cell in cells)
        rows = tuple(text[at : at + size[1]] for at in range(0, len(text), size[1]))
        pairs = (random.sample(filled, 2) for _ in range(random.randint(1, min(40, len(cells)))))
        return Case(rows, queries=tuple(dict.fromkeys((a, b) for a, b in pairs)))


class Hdu1175(_LinkCases):
    timeout, plainest, open_border = 10, "0", False

    def make(self, random: Random, growth: float) -> Case:
        size = random_side(random, 1, 9, growth), random_side(random, 2, 9, growth)
        share = random.choice((0.15, 0.25, 0.4, 0.7))
        if growth > 0.99:  # the longest sides allowed, for arrays that are too short
            size, share = random.choice(((1000, 3), (3, 999))), 0.7
        case = self._scatter(random, size, random.choice(("1", "1", "112", "123")), share)
        cells = list(case.cells)
        anywhere = (random.sample(cells, 2) for _ in range(2))  # these may name empty cells
        corner = cells[-1], cells[-2]
        return replace(case, queries=(*case.queries, *((a, b) for a, b in anywhere), corner))

    def is_valid(self, case: Case) -> bool:
        return bool(case.queries)

    def lines(self, case: Case) -> list[str]:
        queries = [f"{a[0]} {a[1]} {b[0]} {b[1]}" for a, b in case.queries]
        header = f"{case.size[0]} {case.size[1]}"
        return [header, *map(" ".join, case.rows), str(len(queries)), *queries]


class Poj1101(_LinkCases):
    plainest, open_border = " ", True
    differs = "POJ 1101 allows any number of corners, where the app allows two."

    def explain(self, board: Board) -> Iterator[Sentence | Scene]:
        assert isinstance(board, Link) and board.connect
        scene, verdict = board_scene(board), "No path exists."
        if path := straightest_path(board.tiles, *board.connect):
            show_link(scene, path)
            verdict = f"The best path has {plural(len(path) - 1, 'segment')}."
        yield scene
        yield Sentence(verdict)

    def make(self, random: Random, growth: float) -> Case:
        size = random_side(random, 1, 9, growth), random_side(random, 2, 9, growth)
        if growth > 0.99:
            size = random.choice(((75, 2), (2, 75)))
        case = self._scatter(random, size, "X", random.choice((0.3, 0.5, 0.65, 0.9)))
        return replace(case, queries=case.queries[:10])

    def is_valid(self, case: Case) -> bool:
        cells = case.cells
        return bool(case.queries) and all(cells[a] == cells[b] == "X" for a, b in case.queries)

    def lines(self, case: Case) -> list[str]:
        queries = [f"{a[1]} {a[0]} {b[1]} {b[0]}" for a, b in case.queries]
        return [f"{case.size[1]} {case.size[0]}", *case.rows, *queries, "0 0 0 0"]
