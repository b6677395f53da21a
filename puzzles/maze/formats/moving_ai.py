"""The Moving AI benchmarks, in which a `.map` is the ground and a `.scen` lists pairs of ends."""

import os
import re
from collections.abc import Iterator
from functools import lru_cache, partial
from pathlib import Path, PureWindowsPath
from typing import NamedTuple

from core.board import RuleError
from core.maze.ends import END_NAMES
from core.maze.rules import DOOR, OPEN, START, WALL, Maze
from core.words import format_cell, plural
from puzzles.maze.build import (
    Ends,
    build_maze,
    end_keys,
    every_given_end,
    first_cell_with,
    given_ends,
)
from puzzles.shared.errors import BoardError, UnfinishedError
from puzzles.shared.numbers import INTEGER, all_integers
from puzzles.shared.option import SYMBOL_KEYS, Header
from puzzles.shared.overrides import Overrides
from puzzles.shared.text.cells import wrong_width
from puzzles.shared.text.formats import Format
from puzzles.shared.text.lines import Line, Lines, open_file

_OPEN_SYMBOLS = ".GS"
_WATER = "W"
_WALL_PLACES = {"@": "out of bounds", "O": "out of bounds", "T": "on trees", _WATER: "on water"}
"""These say where an end is, if it has one of the symbols that are walls to us."""
_WALL_SYMBOLS = "".join(_WALL_PLACES)
_TO_OUR_SYMBOLS = str.maketrans(
    dict.fromkeys(_OPEN_SYMBOLS, OPEN) | dict.fromkeys(_WALL_SYMBOLS, WALL)
)
_DROP_MAP_SYMBOLS = str.maketrans("", "", _OPEN_SYMBOLS + _WALL_SYMBOLS)
_END_KEYS = "start", "door"
_LONGEST_NAME_SHOWN = 80
_MOST_MAPS_KEPT = 16

_MAP_KEY = re.compile(r"\s*(?P<name>type|height|width)\s+(?P<value>\S+)\s*", re.IGNORECASE)
_VERSION = re.compile(r"\s*version\s+[0-9.]+\s*", re.IGNORECASE)
_GAP = r"[\s,;]+"
_FIELD = r"[^\s,;]+"
_MAP_PATH = rf"({_FIELD}(?:{_GAP}{_FIELD})*?)"  # It may have spaces in it.
_NUMBER = rf"{_GAP}({INTEGER})"
_COST = r"([0-9.eE+-]{1,40})"
_SCENARIO = re.compile(rf"\s*[0-9]+{_GAP}{_MAP_PATH}{_NUMBER * 6}{_GAP}{_COST}\s*")
_COUNTING = "In this file x is the column and y the row, and both count from 0."


# Maps


class _Map(NamedTuple):
    first_line: Line
    rows: tuple[str, ...]
    """The rows are in our own symbols."""
    written_rows: tuple[str, ...]
    """These are as in the file, which tells water from trees."""


def _starts_map(lines: Lines, skip: int) -> bool:
    first = lines.peek(skip)
    if not _MAP_KEY.fullmatch(first):
        return False
    second = lines.peek(skip + 1)
    return bool(_MAP_KEY.fullmatch(second)) and "type" in (first + second).lower()


def _read_map(lines: Lines, overrides: Overrides) -> Iterator[Maze | BoardError]:
    """Yield the maze between the ends that options give, or else an error that asks for them."""
    first_line, rows, written_rows = _take_map(lines)
    header = {"diagonal": "on", **overrides.rules}
    with lines.blaming(first_line):
        has_ends = len(given_ends(header)) == len(_END_KEYS)
        if has_ends:
            _check_ground(written_rows, header)
        maze = build_maze(rows, header if has_ends else header | _ends_anywhere(rows))
    if has_ends:
        yield maze
        return
    cause = "a map has no start or door of its own."
    cure = "Give --start R,C and --door R,C, or open its .scen file."
    yield UnfinishedError(lines.source, first_line.number, cause, cure, maze, _END_KEYS)


def _ends_anywhere(rows: tuple[str, ...]) -> dict[str, str]:
    """Return keys that put both ends on an open cell, so that the ground can be shown."""
    if not any(OPEN in row for row in rows):
        raise RuleError("the map has no open cell.")
    cell = first_cell_with(OPEN, rows)
    return end_keys({START: cell, DOOR: cell})


def _check_ground(written_rows: tuple[str, ...], header: Header) -> None:
    """Refuse an end that stands on one of the map's kinds of wall, and say which kind it is."""
    for end, (row, column) in every_given_end(header):
        is_on_map = 0 < row <= len(written_rows) and 0 < column <= len(written_rows[0])
        symbol = written_rows[row - 1][column - 1] if is_on_map else ""
        if symbol not in _WALL_PLACES:
            continue
        cell = f"{format_cell((row, column))} or x={column - 1} y={row - 1}"
        cause = f"the {END_NAMES[end]}, {cell}, is {_WALL_PLACES[symbol]} ({symbol})."
        reason = "Gridlight does not support water" if symbol == _WATER else "No walk can go there"
        raise RuleError(cause, f"{reason}, so choose ends on . G or S.", key=END_NAMES[end])


def _take_map(lines: Lines) -> _Map:
    first_line = lines.expect("the map's header")
    height, width = _take_size(lines, first_line)
    lines.check_size(first_line, height, width)
    written_rows = []
    for number in range(1, height + 1):
        line = lines.expect(f"row {number} of {height}")
        written_rows.append(line.text.strip())
        with lines.blaming(line):
            _check_row(written_rows[-1], number, width)
    if extra := lines.take():
        raise lines.error(extra, f"the header says {plural(height, 'row')}, but more follow.")
    rows = tuple(row.translate(_TO_OUR_SYMBOLS) for row in written_rows)
    return _Map(first_line, rows, tuple(written_rows))


def _take_size(lines: Lines, first_line: Line) -> tuple[int, int]:
    """Take the rest of a map's header, and return the height and the width that it gives."""
    header = {}
    line = first_line
    while key := _MAP_KEY.fullmatch(line.text):
        header[key["name"].lower()] = key["value"]
        line = lines.expect("the line `map`")
    size = all_integers([header.get("height", ""), header.get("width", "")])
    if not size or line.text.strip().lower() != "map":
        cause = "a map opens with lines for type, height and width, and then `map`."
        raise lines.error(line, cause)
    height, width = size
    return height, width


def _check_row(text: str, number: int, width: int) -> None:
    """Refuse a row that has a strange symbol, or is not as wide as the header says."""
    if strange := text.translate(_DROP_MAP_SYMBOLS):
        cell = format_cell((number, text.index(strange[0]) + 1))
        cure = "Use . G or S for an open cell, and @ O T or W for a wall."
        raise RuleError(f"{strange[0]!r} at {cell} is not a map symbol.", cure)
    if len(text) != width:
        raise wrong_width(number, len(text), width)


# Scenarios


class _Scenario(NamedTuple):
    map_name: str
    height: int
    width: int
    ends: Ends
    published_cost: str


def _starts_scenarios(lines: Lines, skip: int) -> bool:
    first = lines.peek(skip)
    if not _VERSION.fullmatch(first):
        return ".map" in first and bool(_SCENARIO.fullmatch(first))
    second = lines.peek(skip + 1)
    return not second or ".map" in second or bool(_SCENARIO.fullmatch(second))


def _read_scenarios(lines: Lines, overrides: Overrides) -> Iterator[Maze | BoardError]:
    """Yield a maze for each line. Lines that name the same map share one copy of it."""
    if _VERSION.fullmatch(lines.peek()):
        lines.take()
    map_named = lru_cache(_MOST_MAPS_KEPT)(partial(_map_beside, lines.source))
    while line := lines.take():
        scenario = _parse_scenario(line.text)
        if not scenario:
            fields = "a bucket, a map, its width and height, x y of each end, and a cost"
            yield lines.error(line, f"this line should be {fields}.", "Correct it.")
            continue
        with lines.blaming(line):
            ground = map_named(scenario.map_name)
        try:
            maze = _build_scenario(scenario, ground, overrides.rules)
        except RuleError as error:
            yield lines.locate(error, line)
        else:
            yield maze


def _parse_scenario(text: str) -> _Scenario | None:
    """Read a line. Its x is the column and its y the row, and both count from 0."""
    match = _SCENARIO.fullmatch(text)
    if not match:
        return None
    map_path, *numbers, cost = match.groups()
    width, height, start_x, start_y, door_x, door_y = map(int, numbers)
    ends = {START: (start_y + 1, start_x + 1), DOOR: (door_y + 1, door_x + 1)}
    # Only the base name counts, so that a file from elsewhere can open nothing but a neighbour.
    map_name = PureWindowsPath(map_path.strip('"')).name
    return _Scenario(map_name, height, width, ends, cost)


def _build_scenario(scenario: _Scenario, ground: _Map, rules: Header) -> Maze:
    rows = ground.rows
    if (scenario.height, scenario.width) != (len(rows), len(rows[0])):
        stated = f"{scenario.map_name} is {scenario.width} wide and {scenario.height} high"
        cause = f"this line says that {stated}, but it is {len(rows[0])} wide and {len(rows)} high."
        raise RuleError(cause, "Put the right map beside this file.")
    header = {"diagonal": "on", **end_keys(scenario.ends), **rules}
    if not rules:
        header["note"] = f"The published cost is {scenario.published_cost}."
    _check_ground(ground.written_rows, header)
    try:
        return build_maze(rows, header)
    except RuleError as error:
        if error.key in _END_KEYS and error.key not in rules:
            raise RuleError(error.cause, _COUNTING) from None
        raise


def _map_beside(source: str, name: str) -> _Map:
    """Return the map that has this name, in the folder of the scenarios."""
    path = Path(source).parent / name
    if not os.path.isfile(path):  # `Path.is_file` raises an error for an overlong name.
        cause = f"its map, {name[:_LONGEST_NAME_SHOWN]}, is missing."
        raise RuleError(cause, "Put it beside this file.")
    with open_file(str(path)) as stream:
        return _take_map(Lines(stream, str(path)))


MAP = Format("map", _starts_map, _read_map, SYMBOL_KEYS)
SCENARIOS = Format("scen", _starts_scenarios, _read_scenarios, SYMBOL_KEYS)
