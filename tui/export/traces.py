"""A recorded search as JSON Lines, or as a trace for the Posthoc visualiser."""

import json
import math
from collections.abc import Iterator
from itertools import groupby
from typing import IO, Any

from core.board import Cell
from core.replay.tree import LEAVES, NO_NODE
from core.search.events import Kind, Work, describe, progress
from puzzles.shared.display.scene import Look, Role, Scene
from puzzles.shared.display.timeline import Timeline
from tui.drawing.palette import LIGHT

MOST_TRACED, MOST_SHAPES = 50_000, 200_000
"""Posthoc builds every shape of every event, in a browser, before it draws the first."""
MOST_CELLS_FOLLOWED, MOST_CELLS_DRAWN = 256, 300 * 300
_COLOURS = {Kind.PRUNE: "red", Kind.DUPLICATE: "red", Kind.GOAL: "door"}

Patch = tuple[int, int, int, int, str]
"""A rectangle: x, y, width, height and colour."""

# Posthoc runs these expressions as JavaScript, so nothing of the user's may go into one.
_PATCHES = {
    "$": "rect",
    "$if": "${{ !!$.paint }}",
    "$for": {"$to": "${{ $.paint.length }}"},
    "x": "${{ $.paint[$.i][0] }}",
    "y": "${{ $.paint[$.i][1] }}",
    "width": "${{ $.paint[$.i][2] }}",
    "height": "${{ $.paint[$.i][3] }}",
    "fill": "${{ $.paint[$.i][4] }}",
}
_CURRENT_CELL = {
    "$": "rect",
    "$if": "${{ !!$.color }}",
    "x": "${{ $.x }}",
    "y": "${{ $.y }}",
    "width": 1,
    "height": 1,
    "fill": "${{ $.color }}",
    "clear": True,
}


def json_lines(timeline: Timeline[Any], count: int) -> Iterator[str]:
    for index in range(count):
        named = describe(timeline.log[index], timeline.board)
        yield json.dumps({"n": index + 1, **named}) + "\n"


def write_posthoc(timeline: Timeline[Any], count: int, out: IO[bytes]) -> Work[int]:
    """Write so many steps, or as many as Posthoc can hold. Returns how many that was.

    The first event paints the board, and each later one paints over what has changed.
    """
    opening = timeline.view_at(0).scene()
    # The whole picture is followed if that is cheap, or if cars move; else just each event's cell.
    is_followed = len(opening.rows) * len(opening.columns) <= MOST_CELLS_FOLLOWED or opening.exit
    paint = yield from _board(opening)
    changes = (_changes if is_followed else _trail)(timeline, opening)
    views = {"main": [_PATCHES] if is_followed else [_PATCHES, _CURRENT_CELL]}
    out.write(f'{{"version": "1.4.0", "views": {json.dumps(views)}, "events": [\n'.encode())

    def write(event: dict[str, object], paint: list[Patch]) -> None:
        text = json.dumps(event | {"paint": paint} if paint else event, separators=(",", ":"))
        out.write(text.encode())

    # Several roots, as the rounds of IDA* have, hang from one extra event, to open as one tree.
    start = 1 if timeline.tree.owners[:count].count(NO_NODE) != 1 else None
    shapes, written = len(paint), 0
    if start:
        write({"type": "start", "id": start, "pId": None}, paint)
        paint = []
    for index, changed in zip(range(count), changes, strict=False):
        shapes += len(changed) + (0 if is_followed else 1)
        if shapes > MOST_SHAPES:
            break
        out.write(b",\n" if start or index else b"")
        write(_event(timeline, index, start), paint + changed)
        paint, written = [], index + 1
        yield progress(index, count)
    out.write(b"\n]}\n")
    return written


def _event(timeline: Timeline[Any], index: int, start: int | None) -> dict[str, object]:
    def id_of(node: int) -> int | None:
        """Counted from 1, as Posthoc takes an id of 0 to be missing."""
        return start if node == NO_NODE else (start or 0) + node + 1

    tree, kind = timeline.tree, timeline.tree.kind(index)
    named = describe(timeline.log[index], timeline.board)
    makes_node = kind in (Kind.DESCEND, Kind.OPEN, *LEAVES) or tree.owners[index] == NO_NODE
    node = index if makes_node else tree.owners[index]
    event = {"type": named.pop("step"), "id": id_of(node), "pId": id_of(tree.owners[node])}
    if tree.kind(node) is Kind.OPEN:
        _, event["g"], event["h"], event["f"] = tree.costs(node)
    if isinstance(cell := named.get("cell"), tuple):
        event |= {"x": cell[1], "y": cell[0], "color": LIGHT.colour(_COLOURS.get(kind, "start"))}
    return named | event


def _colour(scene: Scene, cell: Cell) -> str:
    return LIGHT.dot(scene.look(cell))


def _patch(cell: Cell, colour: str) -> Patch:
    return cell[1], cell[0], 1, 1, colour


def _board(scene: Scene) -> Work[list[Patch]]:
    """A patch for each run of one colour. A huge board is sampled, a cell for each square block."""
    rows, columns, patches = scene.rows, scene.columns, list[Patch]()
    side = math.ceil(math.sqrt(len(rows) * len(columns) / MOST_CELLS_DRAWN))
    for row in rows[::side]:
        x, height = columns.start, min(side, rows.stop - row)
        for colour, run in groupby(_colour(scene, (row, column)) for column in columns[::side]):
            width = min(side * len(list(run)), columns.stop - x)
            patches.append((x, row, width, height, colour))
            x += width
        yield progress()
    return patches


def _changes(timeline: Timeline[Any], opening: Scene) -> Iterator[list[Patch]]:
    """For each step, the cells whose colour it changes in the app."""
    cells = [(row, column) for row in opening.rows for column in opening.columns]
    shown = {cell: _colour(opening, cell) for cell in cells}
    for position in range(1, len(timeline) + 1):
        scene = timeline.view_at(position).scene()
        now = {cell: _colour(scene, cell) for cell in cells}
        yield [_patch(cell, colour) for cell, colour in now.items() if colour != shown[cell]]
        shown = now


def _trail(timeline: Timeline[Any], opening: Scene) -> Iterator[list[Patch]]:
    """For each step, the cell that it enters or expands, or those that it gives back."""
    tree, covered = timeline.tree, dict[Cell, int]()  # each with the event that covered it

    def cell_of(index: int) -> Any:
        return describe(timeline.log[index], timeline.board).get("cell")

    for index in range(len(timeline)):
        kind, patches, freed = tree.kind(index), [], []
        if kind in (Kind.DESCEND, Kind.EXPAND):
            if (cell := cell_of(index)) and covered.setdefault(cell, index) == index:
                patches.append(_patch(cell, LIGHT.dot(Look(Role.CLOSED))))
        elif kind is Kind.BACKTRACK:
            cell = cell_of(node := tree.owners[index])
            freed = [cell] if covered.get(cell) == node else []
        elif kind is Kind.RESTART:
            freed = list(covered)
        for cell in freed:
            del covered[cell]
            patches.append(_patch(cell, _colour(opening, cell)))
        yield patches
