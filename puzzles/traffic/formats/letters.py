"""A grid with each car's letter in the cells that it covers."""

from contextlib import suppress

from core.board import RuleError
from puzzles.text.cells import split_symbols
from puzzles.text.formats import GridText, Match
from puzzles.traffic.build import traffic_from_grid


def judge_letters(grid: GridText) -> Match:
    symbols = grid.symbols
    with suppress(RuleError):
        traffic_from_grid(split_symbols(grid.lines)[1], grid.header)
        # An end of a maze is one cell and a car is more, so no grid is valid as both.
        return Match.LIKELY if symbols["S"] == symbols["D"] == 1 else Match.CERTAIN
    has_lone_ends = sum(symbols[end] == 1 for end in "SEGDAB") >= 2
    if symbols["A"] > 1 and not has_lone_ends and symbols["#"] < symbols["."]:
        return Match.LIKELY
    return Match.POSSIBLE if all(map(str.isascii, symbols)) else Match.NO
