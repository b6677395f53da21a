"""From a grid of symbols and header values to a board and back, for files and the editor."""

import re
from collections.abc import Mapping, Sequence
from typing import TypeAlias

from core.board import Cell, RuleError, listed
from core.link.rules import EMPTY, Link, Tiles
from core.maze.rules import Maze
from core.traffic.rules import Car, Traffic, cars_and_walls

AnyBoard: TypeAlias = Maze | Link | Traffic
Grid: TypeAlias = Sequence[Sequence[str]]
Settings: TypeAlias = Mapping[str, str]

RULE_KEYS = {
    "maze": ("steps",),
    "link": ("border", "gravity", "connect"),
    "traffic": ("exit", "target", "metric"),
}
NO_TILE = ("0", ".")

_SWITCHES = {
    "border": {"open": True, "closed": False},
    "gravity": {"on": True, "off": False, "yes": True, "no": False, "true": True, "false": False},
}


def build(puzzle: str, rows: Grid, settings: Settings) -> AnyBoard:
    if puzzle == "maze":
        return build_maze(rows, settings)
    if puzzle == "link":
        tiles = [[EMPTY if tile in NO_TILE else tile for tile in row] for row in rows]
        return build_link(Tiles.from_rows(tiles), settings)
    return traffic_from_grid(rows, settings)


def traffic_from_grid(rows: Grid, settings: Settings) -> Traffic:
    cars, walls = cars_and_walls(rows)
    return build_traffic((len(rows), len(rows[0])), cars, walls, settings)


def build_maze(rows: Grid, settings: Settings) -> Maze:
    steps = settings.get("steps", "")
    if steps and not re.fullmatch(r"-?[0-9]{1,18}", steps):
        raise RuleError(f"{steps[:40]!r} is not a step count. Give a whole number.", key="steps")
    lines = tuple("".join(row) for row in rows)
    return Maze(lines, int(steps) if steps else None, *_titles(settings))


def build_link(tiles: Tiles, settings: Settings) -> Link:
    connect = parse_pair(text) if (text := settings.get("connect")) else None
    border, gravity = _switch(settings, "border", "open"), _switch(settings, "gravity", "off")
    return Link(tiles, border, gravity, connect, *_titles(settings))


def build_traffic(
    size: Cell, cars: Sequence[Car], walls: frozenset[Cell], settings: Settings
) -> Traffic:
    target = settings.get("target") or default_target({car.label for car in cars})
    exit_side = settings.get("exit", "right").lower()
    metric = settings.get("metric", "slides").lower()
    return Traffic(*size, tuple(cars), target, walls, exit_side, metric, *_titles(settings))


def default_target(labels: set[str]) -> str:
    return next((label for label in "XAa" if label in labels), "A")


def parse_pair(text: str) -> tuple[Cell, Cell]:
    numbers = re.split(r"[\s,;()\[\]]+", text.strip("()[] "))
    if len(numbers) != 4 or not all(re.fullmatch(r"-?[0-9]{1,18}", word) for word in numbers):
        raise RuleError(
            f"{text[:40]!r} is not two cells. Write row,column twice, as in 1,1 3,4.", key="connect"
        )
    a, b, c, d = map(int, numbers)
    return (a, b), (c, d)


def _titles(settings: Settings) -> tuple[str, str]:
    return settings.get("name", ""), settings.get("note", "")


def _switch(settings: Settings, key: str, default: str) -> bool:
    value, meanings = settings.get(key, default), _SWITCHES[key]
    if value.lower() not in meanings:
        choices = listed(list(meanings)[:2], "or")
        raise RuleError(f"{key} cannot be {value[:40]!r}. Use {choices}.", key=key)
    return meanings[value.lower()]


def take_apart(board: AnyBoard) -> tuple[Grid, dict[str, str]]:
    """The grid and the settings from which `build` makes this board."""
    settings = {"name": board.name, "note": board.note}
    rows: Grid
    if isinstance(board, Maze):
        rows = board.rows
        settings["steps"] = "" if board.steps is None else str(board.steps)
    elif isinstance(board, Link):
        rows = [[tile or NO_TILE[0] for tile in row] for row in board.tiles.rows]
        settings["border"] = "open" if board.open_border else "closed"
        settings["gravity"] = "on" if board.gravity else "off"
        settings["connect"] = " ".join(f"{row},{column}" for row, column in board.connect or ())
    else:
        rows = board.rows
        settings |= {"exit": board.exit, "target": board.target_label}
        settings["metric"] = "" if board.metric == "slides" else board.metric
    return rows, {key: value for key, value in settings.items() if value}
