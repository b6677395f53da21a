"""The ends of a maze are its start and its doors. This file finds, checks and marks them."""

from collections.abc import Sequence

from core.board import Cell, RuleError
from core.maze.terrain import OPEN, WALL
from core.words import format_cell

START = "S"
DOOR = "D"
END_NAMES = {START: "start", DOOR: "door"}
MAX_GOALS = 256


def find_start(rows: Sequence[str]) -> Cell:
    """Return the place of the one S in the rows, which must all have the same length."""
    text = "".join(rows)
    first = text.find(START)
    if first < 0:
        raise RuleError("the maze has no start.", f"Mark one open cell {START}.")
    place = _place_in_joined_rows(first, len(rows[0]))
    second = text.find(START, first + 1)
    if second >= 0:
        repeat = _place_in_joined_rows(second, len(rows[0]))
        cause = f"the maze has two starts, at {format_cell(place)} and {format_cell(repeat)}."
        raise RuleError(cause, "Keep one.", row=repeat[0])
    return place


def find_doors(rows: Sequence[str]) -> list[Cell]:
    """Return the place of each D in the rows, in reading order."""
    places: list[Cell] = []
    for number, row in enumerate(rows, 1):
        column = 0
        while column := row.find(DOOR, column) + 1:
            places.append((number, column))
        if len(places) > MAX_GOALS:
            raise _too_many_goals("".join(rows).count(DOOR), row=number)
    if not places:
        raise RuleError("the maze has no door.", f"Mark one open cell {DOOR}.")
    return places


def _too_many_goals(count: int, *, row: int | None = None, key: str | None = None) -> RuleError:
    cause = f"the maze has {count:,} goals, which is past the limit of {MAX_GOALS}."
    return RuleError(cause, "Remove some, or choose a few with --door.", row=row, key=key)


def _place_in_joined_rows(index: int, width: int) -> Cell:
    return index // width + 1, index % width + 1


def check_end(rows: Sequence[str], symbol: str, place: Cell) -> None:
    """Refuse a start or a door that is off the board or on a wall."""
    row, column = place
    name = END_NAMES[symbol]
    subject = f"the {name}, {format_cell(place)},"
    if not (1 <= row <= len(rows) and 1 <= column <= len(rows[row - 1])):
        cure = f"Give a row from 1 to {len(rows)} and a column from 1 to {len(rows[0])}."
        raise RuleError(f"{subject} is off the board.", cure, key=name)
    if rows[row - 1][column - 1] == WALL:
        cure = "Give another cell, as row,column counted from 1."
        raise RuleError(f"{subject} is on a wall.", cure, row=row, key=name)


def check_doors(rows: Sequence[str], places: Sequence[Cell]) -> None:
    """Refuse doors that are given by their places, if any is faulty or they are too many."""
    if not places:
        raise RuleError("the maze has no door.", "Give at least one.", key="door")
    if len(places) > MAX_GOALS:
        raise _too_many_goals(len(places), key="door")
    for index, place in enumerate(places):
        check_end(rows, DOOR, place)
        if place in places[:index]:
            cause = f"the door {format_cell(place)} is given twice."
            raise RuleError(cause, "Remove one.", key="door")


def with_ends(
    rows: Sequence[str], start: Cell, *doors: Cell
) -> tuple[tuple[str, ...], tuple[Cell, ...] | None]:
    """Return the `rows` and the `ends` of a maze on this ground, which has no marks of its own.

    The ends are marked in the rows if that hides nothing, and are otherwise given apart.
    """
    check_end(rows, START, start)
    check_doors(rows, doors)
    marked = list(rows)
    for symbol, (row, column) in (START, start), *((DOOR, door) for door in doors):
        text = marked[row - 1]
        if text[column - 1] != OPEN:
            return tuple(rows), (start, *doors)
        marked[row - 1] = text[: column - 1] + symbol + text[column:]
    return tuple(marked), None
