"""Test cases for HDU 1175 and POJ 1101."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import product
from random import Random
from typing import ClassVar

from core.board import Board, Cell
from core.link.rules import EMPTY, Link, Tiles
from core.link.searches.segments import straightest_path
from core.words import Sentence, plural
from puzzles.link.display.scenes import board_scene, show_link
from puzzles.link.formats.judges import without_margin
from puzzles.link.judges.speed_tests import hdu1175_trials, poj1101_trials
from puzzles.shared.cases import Case, CaseMaker, Trial, numbers_within, random_side, rows_of
from puzzles.shared.display.scene import Scene
from puzzles.shared.text.cells import integers
from puzzles.shared.text.lines import Line, Lines


class _LinkCases(CaseMaker):
    open_border: ClassVar[bool]

    def boards(self, case: Case) -> list[Link]:
        rows = [[EMPTY if tile == self.plainest else tile for tile in row] for row in case.rows]
        tiles = Tiles.from_rows(rows)
        return [Link(tiles, self.open_border, connect=query) for query in case.queries]

    def _scatter(self, random: Random, size: Cell, kinds: Sequence[str], share: float) -> Case:
        """A board with at least two tiles, and queries that name tiles."""
        cells = list(product(range(1, size[0] + 1), range(1, size[1] + 1)))
        filled = random.sample(cells, max(2, round(share * len(cells))))
        tiles = {cell: random.choice(kinds) for cell in filled}
        case = Case.filled(size, self.plainest, tiles)
        pairs = (random.sample(filled, 2) for _ in range(random.randint(1, min(40, len(cells)))))
        return replace(case, queries=tuple(dict.fromkeys((a, b) for a, b in pairs)))


def _query(lines: Lines, line: Line, a: Cell, b: Cell) -> tuple[Cell, Cell]:
    if a == b:
        raise lines.error(line, "this query names one cell twice. Name two cells.")
    return a, b


class Hdu1175(_LinkCases):
    timeout, plainest, open_border = 10, "0", False
    KINDS = "1", "1", "1 1 2", "1 2 3", "10", "1 10 11", "12 21 112"
    """The long numbers catch a program that reads a tile as one character, or keeps one digit."""
    LARGEST_KIND = 2**31 - 1

    def make(self, random: Random, growth: float) -> Case:
        size = random_side(random, 1, 9, growth), random_side(random, 2, 9, growth)
        share = random.choice((0.15, 0.25, 0.4, 0.7))
        if growth > 0.99:  # the longest sides allowed, for arrays that are too short
            size, share = random.choice(((1000, 3), (3, 999))), 0.7
        case = self._scatter(random, size, random.choice(self.KINDS).split(), share)
        cells = list(case.cells)
        anywhere = (random.sample(cells, 2) for _ in range(2))  # these may name empty cells
        corner = cells[-1], cells[-2]
        return replace(case, queries=(*case.queries, *((a, b) for a, b in anywhere), corner))

    def trials(self, random: Random) -> list[Trial]:
        return hdu1175_trials(random)

    def read(self, lines: Lines) -> Case:
        height, width = numbers_within(lines, lines.expect("a board"), n=(1, 1000), m=(1, 999))
        rows = []
        for number in range(1, height + 1):
            line = lines.expect(f"row {number} of {height}")
            row = integers(line.text)
            if len(row) != width or min(row) < 0 or max(row) > self.LARGEST_KIND:
                what = f"{plural(width, 'number')} from 0 to {self.LARGEST_KIND}"
                cause = f"row {number} of {height} should be {what}."
                raise lines.error(line, f"{cause} Correct it, or n and m above it.")
            rows.append(map(str, row))
        [count] = numbers_within(lines, lines.expect("the number of queries"), q=(1, 49))
        x, y, queries = (1, height), (1, width), []
        for number in range(1, count + 1):
            line = lines.expect(f"query {number} of {count}")
            x1, y1, x2, y2 = numbers_within(lines, line, x1=x, y1=y, x2=x, y2=y)
            queries.append(_query(lines, line, (x1, y1), (x2, y2)))
        return Case(rows_of(rows), queries=tuple(queries))

    def is_valid(self, case: Case) -> bool:
        return bool(case.queries)

    def lines(self, case: Case) -> list[str]:
        queries = [f"{a[0]} {a[1]} {b[0]} {b[1]}" for a, b in case.queries]
        header = f"{case.size[0]} {case.size[1]}"
        return [header, *map(" ".join, case.rows), str(len(queries)), *queries]


class Poj1101(_LinkCases):
    plainest, open_border = " ", True
    differs = "POJ 1101 allows any number of corners, where the app allows two."

    SIDE = 75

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
            return self._full_size(random)
        if growth > 0.98:
            size = random.choice(((self.SIDE, 2), (2, self.SIDE)))
        case = self._scatter(random, size, "X", random.choice((0.3, 0.5, 0.65, 0.9)))
        return replace(case, queries=case.queries[:10])

    def _full_size(self, random: Random) -> Case:
        """For arrays that are too small. It is crowded, so that even a slow search is quick."""
        last = self.SIDE
        case = self._scatter(random, (last, last), "X", 0.93)
        edge = [
            cell for cell, symbol in case.cells.items() if symbol == "X" and {1, last} & {*cell}
        ]
        pairs = (random.sample(edge, 2) for _ in range(4))
        queries = *case.queries[:2], *((a, b) for a, b in pairs), (edge[-1], edge[0])
        return replace(case, queries=queries)

    def trials(self, random: Random) -> list[Trial]:
        return poj1101_trials(random, self.SIDE)

    def read(self, lines: Lines) -> Case:
        header, side = lines.expect("a board"), (1, self.SIDE)
        width, height = numbers_within(lines, header, w=side, h=side)
        drawn = []
        for number in range(1, height + 1):
            if (line := lines.take_any()) is None:  # an empty line is a row too
                raise lines.cut_short(f"row {number} of {height}")
            drawn.append(Line(line.number, line.text.rstrip().upper()))
        rows = [line.text.ljust(width) for line in without_margin(header, drawn)]
        for line, row in zip(drawn, rows, strict=True):
            if len(row) > width or row.strip("X "):
                what = f"a row of at most {plural(width, 'cell')}, each X or a space"
                raise lines.error(line, f"this line should be {what}. Correct it, or w and h.")
        case, queries = Case(rows_of(rows)), []
        x, y = (1, width), (1, height)
        while integers((line := lines.expect("a query, or 0 0 0 0")).text) != [0] * 4:
            x1, y1, x2, y2 = numbers_within(lines, line, x1=x, y1=y, x2=x, y2=y)
            for column, row_number in (x1, y1), (x2, y2):
                if case.at((row_number, column)) != "X":
                    cause = f"there is no piece at {column} {row_number}."
                    raise lines.error(line, f"{cause} Name an X, by its column and then its row.")
            queries.append(_query(lines, line, (y1, x1), (y2, x2)))
        return replace(case, queries=tuple(queries))

    def case_of(self, board: Board) -> Case | None:
        if not isinstance(board, Link) or not board.connect:
            return None
        rows = rows_of(("X" if tile else " " for tile in row) for row in board.tiles.rows)
        case = Case(rows, queries=(board.connect,))
        return case if max(case.size) <= self.SIDE and self.is_valid(case) else None

    def is_valid(self, case: Case) -> bool:
        return bool(case.queries) and all(case.at(a) == case.at(b) == "X" for a, b in case.queries)

    def lines(self, case: Case) -> list[str]:
        queries = [f"{a[1]} {a[0]} {b[1]} {b[0]}" for a, b in case.queries]
        return [f"{case.size[1]} {case.size[0]}", *map("".join, case.rows), *queries, "0 0 0 0"]
