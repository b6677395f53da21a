"""The Moving AI benchmarks, in which a `.map` is the ground and a `.scen` lists pairs of ends."""

import re
from collections.abc import Iterator
from pathlib import Path, PureWindowsPath
from typing import NamedTuple

from core.board import RuleError
from core.maze.rules import DOOR, OPEN, START, WALL, Maze
from core.words import format_cell, plural
from puzzles.maze.build import Ends, build_maze, end_keys, first_cell_with, given_ends
from puzzles.shared.errors import BoardError, UnfinishedError
from puzzles.shared.option import SYMBOL_KEYS, Header
from puzzles.shared.overrides import Overrides
from puzzles.shared.text.cells import wrong_width
from puzzles.shared.text.formats import Format
from puzzles.shared.text.lines import Line, Lines, open_file

_OPEN_SYMBOLS = ".GS"
_WALL_SYMBOLS = "@OTW"
_TO_OUR_SYMBOLS = str.maketrans(
    dict.fromkeys(_OPEN_SYMBOLS, OPEN) | dict.fromkeys(_WALL_SYMBOLS, WALL)
)
_DROP_MAP_SYMBOLS = str.maketrans("", "", _OPEN_SYMBOLS + _WALL_SYMBOLS)
_END_KEYS = "start", "door"
_LONGEST_NAME_SHOWN = 80

_MAP_KEY = re.compile(r"\s*(?P<name>type|height|width)\s+(?P<value>\S+)\s*", re.IGNORECASE)
_VERSION = re.compile(r"\s*version\s+[0-9.]+\s*", re.IGNORECASE)
_NUMBER = r"[\s,;]+(-?[0-9]{1,9})"
_SCENARIO = re.compile(rf"\s*[0-9]+[\s,;]+(.+?){_NUMBER * 6}[\s,;]+([0-9.eE+-]+)\s*")


# Maps


class _Map(NamedTuple):
    first_line: Line
    rows: tuple[str, ...]
    """The rows are in our own symbols."""


def _starts_map(lines: Lines, skip: int) -> bool:
    first = lines.peek(skip)
    if not _MAP_KEY.fullmatch(first):
        return False
    second = lines.peek(skip + 1)
    return bool(_MAP_KEY.fullmatch(second)) and "type" in (first + second).lower()


def _read_map(lines: Lines, overrides: Overrides) -> Iterator[Maze | BoardError]:
    """Yield the maze between the ends that options give, or else an error that asks for them."""
    first_line, rows = _take_map(lines)
    header = {"diagonal": "on", **overrides.rules}
    with lines.blaming(first_line):
        has_ends = len(given_ends(header)) == len(_END_KEYS)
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


def _take_map(lines: Lines) -> _Map:
    first_line = lines.expect("the map's header")
    height, width = _take_size(lines, first_line)
    lines.check_size(first_line, height, width)
    rows = []
    for number in range(1, height + 1):
        line = lines.expect(f"row {number} of {height}")
        with lines.blaming(line):
            rows.append(_map_row(line.text.strip(), number, width))
    if extra := lines.take():
        raise lines.error(extra, f"the header says {plural(height, 'row')}, but more follow.")
    return _Map(first_line, tuple(rows))


def _take_size(lines: Lines, first_line: Line) -> tuple[int, int]:
    """Take the rest of a map's header, and return the height and the width that it gives."""
    header = {}
    line = first_line
    while key := _MAP_KEY.fullmatch(line.text):
        header[key["name"].lower()] = key["value"]
        line = lines.expect("the line `map`")
    height = header.get("height", "")
    width = header.get("width", "")
    has_size = all(re.fullmatch("[0-9]{1,9}", side) for side in (height, width))
    if not has_size or line.text.strip().lower() != "map":
        cause = "a map opens with lines for type, height and width, and then `map`."
        raise lines.error(line, cause)
    return int(height), int(width)


def _map_row(text: str, number: int, width: int) -> str:
    """Check a row of a map, and return it in our own symbols."""
    if strange := text.translate(_DROP_MAP_SYMBOLS):
        cell = format_cell((number, text.index(strange[0]) + 1))
        cure = "Use . G or S for an open cell, and @ O T or W for a wall."
        raise RuleError(f"{strange[0]!r} at {cell} is not a map symbol.", cure)
    if len(text) != width:
        raise wrong_width(number, len(text), width)
    return text.translate(_TO_OUR_SYMBOLS)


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
    map_name: str | None = None
    rows: tuple[str, ...] = ()
    while line := lines.take():
        scenario = _parse_scenario(line.text)
        if not scenario:
            fields = "a bucket, a map, its width and height, x y of each end, and a cost"
            yield lines.error(line, f"this line should be {fields}.", "Correct it.")
            continue
        if scenario.map_name != map_name:
            map_name = scenario.map_name
            rows = _map_beside(lines, line, map_name)
        try:
            maze = _build_scenario(scenario, rows, overrides.rules)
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


def _build_scenario(scenario: _Scenario, rows: tuple[str, ...], rules: Header) -> Maze:
    if (scenario.height, scenario.width) != (len(rows), len(rows[0])):
        stated = f"{scenario.map_name} is {scenario.width} wide and {scenario.height} high"
        cause = f"this line says that {stated}, but it is {len(rows[0])} wide and {len(rows)} high."
        raise RuleError(cause, "Put the right map beside this file.")
    header = {"diagonal": "on", **end_keys(scenario.ends), **rules}
    if not rules:
        header["note"] = f"The published cost is {scenario.published_cost}."
    try:
        return build_maze(rows, header)
    except RuleError as error:
        if error.key in _END_KEYS and error.key not in rules:
            cure = "In this file x is the column and y the row, and both count from 0."
            raise RuleError(error.cause, cure) from None
        raise


def _map_beside(lines: Lines, line: Line, name: str) -> tuple[str, ...]:
    """Return the rows of the map that has this name, in the folder of the scenarios."""
    path = Path(lines.source).parent / name
    if not path.is_file():
        cause = f"its map, {name[:_LONGEST_NAME_SHOWN]}, is missing."
        raise lines.error(line, cause, "Put it beside this file.")
    with open_file(str(path)) as stream:
        return _take_map(Lines(stream, str(path))).rows


MAP = Format("map", _starts_map, _read_map, SYMBOL_KEYS)
SCENARIOS = Format("scen", _starts_scenarios, _read_scenarios, SYMBOL_KEYS)
