"""Test cases for HDU 1175 and POJ 1101, which ask whether pairs of tiles can be linked."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from random import Random
from typing import ClassVar

from core.board import Board, Cell
from core.link.rules import EMPTY, Link, Tiles
from core.link.searches.segments import straightest_path
from core.words import plural
from puzzles.link.display.scenes import board_scene, show_link
from puzzles.link.formats.judges import without_margin
from puzzles.link.judges.speed_tests import hdu1175_speed_tests, poj1101_speed_tests
from puzzles.link.judges.statements import (
    HDU_GROUND,
    HDU_HEIGHT,
    HDU_LARGEST_KIND,
    HDU_MOST_QUERIES,
    HDU_WIDTH,
    POJ_GROUND,
    POJ_PIECE,
    POJ_SIDE,
)
from puzzles.shared.cases import Case, CaseMaker, Query, SpeedTest, numbers_within, random_side
from puzzles.shared.display.scene import Scene
from puzzles.shared.display.sentence import Sentence
from puzzles.shared.grid import cells_of, plain_rows, rows_of
from puzzles.shared.text.lines import Line, Lines
from puzzles.shared.text.words import integers

LONGEST_USUAL_SIDE = 9
MOST_RANDOM_QUERIES = 40
GROWTH_FOR_THE_LIMITS = 0.99
"""The last few cases are as large as the statement allows, to catch arrays that are too small."""


class _LinkCases(CaseMaker):
    """Both judges give a grid of tiles and some queries about it."""

    open_border: ClassVar[bool]

    def boards(self, case: Case) -> list[Link]:
        rows = [[EMPTY if tile == self.ground else tile for tile in row] for row in case.rows]
        tiles = Tiles.from_rows(rows)
        return [Link(tiles, self.open_border, connect=query) for query in case.queries]

    def _scatter(self, random: Random, size: Cell, kinds: Sequence[str], share: float) -> Case:
        """Return a case with tiles on a share of its cells, and queries that name tiles."""
        cells = cells_of(size)
        tile_cells = random.sample(cells, max(2, round(share * len(cells))))
        rows = [list(row) for row in plain_rows(size, self.ground)]
        for row, column in tile_cells:
            rows[row - 1][column - 1] = random.choice(kinds)
        count = random.randint(1, min(MOST_RANDOM_QUERIES, len(cells)))
        distinct_queries = dict.fromkeys(_random_queries(random, tile_cells, count))
        return Case(rows_of(rows), queries=tuple(distinct_queries))


class Hdu1175(_LinkCases):
    """A case of HDU 1175 has numbered tiles, and its paths stay on the board."""

    timeout = 10
    ground = HDU_GROUND
    open_border = False
    KIND_MIXES = "1", "1", "1 1 2", "1 2 3", "10", "1 10 11", "12 21 112"
    """The long numbers catch a program that reads a tile as one character, or keeps one digit."""

    def make(self, random: Random, growth: float) -> Case:
        size = _random_size(random, growth)
        share = random.choice((0.15, 0.25, 0.4, 0.7))
        if growth > GROWTH_FOR_THE_LIMITS:
            size = random.choice(((HDU_HEIGHT, 3), (3, HDU_WIDTH)))
            share = 0.7
        kinds = random.choice(self.KIND_MIXES).split()
        case = self._scatter(random, size, kinds, share)
        cells = case.cells()
        anywhere = _random_queries(random, cells, 2)  # These may name empty cells.
        in_last_corner = cells[-1], cells[-2]
        return replace(case, queries=(*case.queries, *anywhere, in_last_corner))

    def speed_tests(self, random: Random) -> list[SpeedTest]:
        return hdu1175_speed_tests(random)

    def read(self, lines: Lines) -> Case:
        header = lines.expect("a board")
        height, width = numbers_within(lines, header, n=(1, HDU_HEIGHT), m=(1, HDU_WIDTH))
        rows = [
            self._read_row(lines, f"row {row} of {height}", width) for row in range(1, height + 1)
        ]
        return Case(rows_of(rows), queries=self._read_queries(lines, height, width))

    def _read_row(self, lines: Lines, name: str, width: int) -> list[str]:
        line = lines.expect(name)
        kinds = integers(line.text)
        if len(kinds) != width or min(kinds) < 0 or max(kinds) > HDU_LARGEST_KIND:
            cause = f"{name} should be {plural(width, 'number')} from 0 to {HDU_LARGEST_KIND}."
            raise lines.error(line, cause, "Correct it, or n and m above it.")
        return list(map(str, kinds))

    def _read_queries(self, lines: Lines, height: int, width: int) -> tuple[Query, ...]:
        line = lines.expect("the number of queries")
        [count] = numbers_within(lines, line, q=(1, HDU_MOST_QUERIES))
        rows = 1, height
        columns = 1, width
        queries = []
        for number in range(1, count + 1):
            line = lines.expect(f"query {number} of {count}")
            x1, y1, x2, y2 = numbers_within(lines, line, x1=rows, y1=columns, x2=rows, y2=columns)
            queries.append(_checked_query(lines, line, (x1, y1), (x2, y2)))
        return tuple(queries)

    def is_valid(self, case: Case) -> bool:
        return bool(case.queries)

    def lines(self, case: Case) -> list[str]:
        rows = [" ".join(row) for row in case.rows]
        queries = [f"{x1} {y1} {x2} {y2}" for (x1, y1), (x2, y2) in case.queries]
        return [f"{case.height} {case.width}", *rows, str(len(queries)), *queries]


class Poj1101(_LinkCases):
    """A case of POJ 1101 has pieces that are all alike. It gives the column before the row."""

    ground = POJ_GROUND
    open_border = True
    rule_difference = "POJ 1101 allows any number of corners, where the app allows two."
    GROWTH_FOR_A_LONG_SIDE = 0.98
    MOST_QUERIES = 10

    def make(self, random: Random, growth: float) -> Case:
        size = _random_size(random, growth)
        if growth > GROWTH_FOR_THE_LIMITS:
            return self._full_size(random)
        if growth > self.GROWTH_FOR_A_LONG_SIDE:
            size = random.choice(((POJ_SIDE, 2), (2, POJ_SIDE)))
        share = random.choice((0.3, 0.5, 0.65, 0.9))
        case = self._scatter(random, size, [POJ_PIECE], share)
        return replace(case, queries=case.queries[: self.MOST_QUERIES])

    def _full_size(self, random: Random) -> Case:
        """Return the largest case. It is crowded, so that even a slow search is quick."""
        case = self._scatter(random, (POJ_SIDE, POJ_SIDE), [POJ_PIECE], share=0.93)
        on_edge = [cell for cell in case.find(POJ_PIECE) if 1 in cell or POJ_SIDE in cell]
        along_edge = _random_queries(random, on_edge, 4)
        last_to_first = on_edge[-1], on_edge[0]
        return replace(case, queries=(*case.queries[:2], *along_edge, last_to_first))

    def speed_tests(self, random: Random) -> list[SpeedTest]:
        return poj1101_speed_tests(random)

    def read(self, lines: Lines) -> Case:
        case = Case(rows_of(self._read_rows(lines)))
        queries: list[Query] = []
        while True:
            line = lines.expect("a query, or 0 0 0 0")
            if integers(line.text) == [0, 0, 0, 0]:
                return replace(case, queries=tuple(queries))
            queries.append(self._query_on(lines, line, case))

    def _read_rows(self, lines: Lines) -> list[str]:
        header = lines.expect("a board")
        width, height = numbers_within(lines, header, w=(1, POJ_SIDE), h=(1, POJ_SIDE))
        drawn = []
        for number in range(1, height + 1):
            line = lines.take_any()  # An empty line is a row too.
            if line is None:
                raise lines.cut_short(f"row {number} of {height}")
            drawn.append(Line(line.number, line.text.rstrip().upper()))
        rows = [line.text.ljust(width) for line in without_margin(header, drawn)]
        for line, row in zip(drawn, rows, strict=True):
            if len(row) > width or not set(row) <= {POJ_PIECE, POJ_GROUND}:
                wanted = f"a row of at most {plural(width, 'cell')}, each X or a space"
                raise lines.error(line, f"this line should be {wanted}.", "Correct it, or w and h.")
        return rows

    def _query_on(self, lines: Lines, line: Line, case: Case) -> Query:
        rows = 1, case.height
        columns = 1, case.width
        x1, y1, x2, y2 = numbers_within(lines, line, x1=columns, y1=rows, x2=columns, y2=rows)
        for row, column in (y1, x1), (y2, x2):
            if case.at((row, column)) != POJ_PIECE:
                cause = f"there is no piece at {column} {row}."
                raise lines.error(line, cause, "Name an X, by its column and then its row.")
        return _checked_query(lines, line, (y1, x1), (y2, x2))

    def is_valid(self, case: Case) -> bool:
        named = {case.at(cell) for query in case.queries for cell in query}
        return named == {POJ_PIECE}

    def lines(self, case: Case) -> list[str]:
        queries = [f"{x1} {y1} {x2} {y2}" for (y1, x1), (y2, x2) in case.queries]
        return [f"{case.width} {case.height}", *case.row_texts(), *queries, "0 0 0 0"]

    def explain(self, board: Board) -> Iterator[Sentence | Scene]:
        assert isinstance(board, Link) and board.connect
        scene = board_scene(board)
        path = straightest_path(board.tiles, *board.connect)
        if path:
            show_link(scene, path)
            answer = f"The best path has {plural(len(path) - 1, 'segment')}."
        else:
            answer = "No path exists."
        yield scene
        yield Sentence(answer)

    def case_of(self, board: Board) -> Case | None:
        if not isinstance(board, Link) or not board.connect:
            return None
        rows = [[POJ_PIECE if tile else POJ_GROUND for tile in row] for row in board.tiles.rows]
        case = Case(rows_of(rows), queries=(board.connect,))
        is_legal = max(case.size) <= POJ_SIDE and self.is_valid(case)
        return case if is_legal else None


def _random_size(random: Random, growth: float) -> Cell:
    height = random_side(random, 1, LONGEST_USUAL_SIDE, growth)
    width = random_side(random, 2, LONGEST_USUAL_SIDE, growth)
    return height, width


def _random_queries(random: Random, cells: Sequence[Cell], count: int) -> list[Query]:
    pairs = [random.sample(cells, 2) for _ in range(count)]
    return [(start, end) for start, end in pairs]


def _checked_query(lines: Lines, line: Line, start: Cell, end: Cell) -> Query:
    if start == end:
        raise lines.error(line, "this query names one cell twice.", "Name two cells.")
    return start, end
