"""The Moving AI benchmarks: a `.map` is the ground, and a `.scen` lists pairs of ends."""

import re
from collections.abc import Iterator
from pathlib import Path, PureWindowsPath

from core.board import RuleError
from core.maze.rules import OPEN, WALL, Maze
from core.words import format_cell, plural
from puzzles.maze.build import build_maze, given_ends
from puzzles.shared.errors import BoardError, UnfinishedError
from puzzles.shared.overrides import Overrides
from puzzles.shared.text.lines import Line, Lines, open_file

_MEANINGS = str.maketrans(dict.fromkeys(".GS", OPEN) | dict.fromkeys("@OTW", WALL))
_DROP_SYMBOLS = str.maketrans("", "", ".GS@OTW")
_MAP_KEY = re.compile(r"\s*(type|height|width)\s+(\S+)\s*", re.IGNORECASE)
_VERSION = re.compile(r"\s*version\s+[0-9.]+\s*", re.IGNORECASE)
_NUMBER = r"[\s,;]+(-?[0-9]{1,9})"
_SCENARIO = re.compile(rf"\s*[0-9]+[\s,;]+(.+?){_NUMBER * 6}[\s,;]+([0-9.eE+-]+)\s*")


def looks_like_map(lines: Lines, skip: int) -> bool:
    keys = (_MAP_KEY.fullmatch(lines.peek(skip + n)) for n in range(2))
    return all(keys) and "type" in (lines.peek(skip) + lines.peek(skip + 1)).lower()


def _ground(lines: Lines) -> tuple[Line, tuple[str, ...]]:
    """A map's first line, and its rows in our own symbols."""
    first = line = lines.expect("the map's header")
    header = {}
    while key := _MAP_KEY.fullmatch(line.text):
        header[key[1].lower()] = key[2]
        line = lines.expect("the line `map`")
    size = [header.get(name, "") for name in ("height", "width")]
    if line.text.strip().lower() != "map" or not all(re.fullmatch("[0-9]{1,9}", n) for n in size):
        raise lines.error(
            line, "a map opens with lines for type, height and width, and then `map`."
        )
    height, width = map(int, size)
    lines.check_size(first, height, width)
    rows = []
    for number in range(1, height + 1):
        text = (line := lines.expect(f"row {number} of {height}")).text.strip()
        if strange := text.translate(_DROP_SYMBOLS):
            at = format_cell((number, text.index(strange[0]) + 1))
            cure = "Use . G or S for an open cell, and @ O T or W for a wall."
            raise lines.error(line, f"{strange[0]!r} at {at} is not a map symbol. {cure}")
        if len(text) != width:
            cause = f"row {number} has {plural(len(text), 'cell')}, but the header says {width}."
            raise lines.error(line, f"{cause} Correct one or the other.")
        rows.append(text.translate(_MEANINGS))
    if extra := lines.take():
        raise lines.error(extra, f"the header says {plural(height, 'row')}, but more follow.")
    return first, tuple(rows)


def read_map(lines: Lines, overrides: Overrides) -> Iterator[Maze | BoardError]:
    first, rows = _ground(lines)
    header = {"diagonal": "on", **overrides.rules}
    with lines.blaming(first):
        if len(given_ends(header)) == 2:
            yield build_maze(rows, header)
            return
        cells = (f"{r},{row.index(OPEN) + 1}" for r, row in enumerate(rows, 1) if OPEN in row)
        if not (anywhere := next(cells, None)):
            raise RuleError("the map has no open cell.")
        ground = build_maze(rows, header | {"start": anywhere, "door": anywhere})
    cure = "Give --start R,C and --door R,C, or open its .scen file."
    message = "a map has no start or door of its own."
    yield UnfinishedError(lines.source, first.number, message, cure, ground, ("start", "door"))


def looks_like_scenarios(lines: Lines, skip: int) -> bool:
    first = lines.peek(skip)
    if _VERSION.fullmatch(first):
        return (
            not (second := lines.peek(skip + 1))
            or ".map" in second
            or bool(_SCENARIO.fullmatch(second))
        )
    return ".map" in first and bool(_SCENARIO.fullmatch(first))


def read_scenarios(lines: Lines, overrides: Overrides) -> Iterator[Maze | BoardError]:
    """The file's x is the column and its y the row, and both count from 0."""
    if _VERSION.fullmatch(lines.peek()):
        lines.take()
    name, rows = "", tuple[str, ...]()
    while line := lines.take():
        if not (fields := _SCENARIO.fullmatch(line.text)):
            what = "a bucket, a map, its width and height, x y of each end, and a cost"
            yield lines.error(line, f"this line should be {what}. Correct it.")
            continue
        width, height, x1, y1, x2, y2 = map(int, fields.groups()[1:7])
        if (named := PureWindowsPath(fields[1].strip('"')).name) != name:
            name, rows = named, _map_beside(lines, line, named)
        if (height, width) != (len(rows), len(rows[0])):
            said = f"this line says that {name} is {width} wide and {height} high"
            cause = f"{said}, but it is {len(rows[0])} wide and {len(rows)} high."
            yield lines.error(line, f"{cause} Put the right map beside this file.")
            continue
        header = {"diagonal": "on", "start": f"{y1 + 1},{x1 + 1}", "door": f"{y2 + 1},{x2 + 1}"}
        if not overrides.rules:
            header["note"] = f"The published cost is {fields[8]}."
        try:
            yield build_maze(rows, header | dict(overrides.rules))
        except RuleError as error:
            cause, _, cure = str(error).partition(". ")
            if error.key in ("start", "door") and error.key not in overrides.rules:
                cure = "In this file x is the column and y the row, and both count from 0."
            yield lines.error(line, f"{cause}. {cure}")


def _map_beside(lines: Lines, line: Line, name: str) -> tuple[str, ...]:
    """Only the base name counts, so that a file from elsewhere can open nothing but a neighbour."""
    path = Path(lines.source).parent / name
    if not path.is_file():
        raise lines.error(line, f"its map, {name[:80]}, is missing. Put it beside this file.")
    with open_file(str(path)) as stream:
        return _ground(Lines(stream, str(path)))[1]
