"""Writes a recorded search as JSON Lines, or as a trace for the Posthoc visualiser."""

import json
import math
from collections.abc import Iterator
from itertools import groupby
from typing import IO, Any, NamedTuple

from core.board import Cell
from core.replay.tree import LEAVES, NO_NODE
from core.search.events import Kind, Work, describe, progress
from puzzles.shared.display.scene import Look, Role, Scene
from puzzles.shared.display.timeline import Timeline
from tui.drawing.palette import LIGHT

# Posthoc builds every shape of every event, in a browser, before it draws the first.
MOST_POSTHOC_STEPS = 50_000
MOST_SHAPES = 200_000
MOST_CELLS_FOLLOWED = 256
MOST_CELLS_DRAWN = 300 * 300
_COLOURS = {Kind.PRUNE: "red", Kind.DUPLICATE: "red", Kind.GOAL: "door"}
_MAKE_NODES = frozenset({Kind.DESCEND, Kind.OPEN, *LEAVES})


class Patch(NamedTuple):
    """A rectangle of one colour, measured in cells."""

    x: int
    y: int
    width: int
    height: int
    colour: str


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


def write_json_lines(timeline: Timeline[Any], count: int, out: IO[bytes]) -> Work[int]:
    for index in range(count):
        named = describe(timeline.log[index], timeline.board)
        out.write(json.dumps({"n": index + 1, **named}).encode() + b"\n")
        yield progress(index, count)
    return count


def write_posthoc(timeline: Timeline[Any], count: int, out: IO[bytes]) -> Work[int]:
    """Write so many steps, or as many as Posthoc can hold. Returns how many that was.

    The first event paints the board, and each later one paints over what has changed.
    """
    opening = timeline.view_at(0).scene()
    board_patches = yield from _board(opening)
    # The whole picture is followed if that is cheap, or if cars move. Otherwise only each
    # event's own cell is, and that takes one more shape an event.
    if len(opening.rows) * len(opening.columns) <= MOST_CELLS_FOLLOWED or opening.exit:
        changes = _changes_in_picture(timeline, opening)
        view: list[object] = [_PATCHES]
        cursor_shapes = 0
    else:
        changes = _changes_in_trail(timeline, opening)
        view = [_PATCHES, _CURRENT_CELL]
        cursor_shapes = 1
    out.write(
        f'{{"version": "1.4.0", "views": {json.dumps({"main": view})}, "events": [\n'.encode()
    )

    # Several roots, as the rounds of IDA* have, hang from one extra event, to open as one tree.
    has_one_root = timeline.tree.owners[:count].count(NO_NODE) == 1
    root_id = None if has_one_root else 1
    shapes = len(board_patches)
    if root_id:
        _write_event({"type": "start", "id": root_id, "pId": None}, board_patches, out)
        board_patches = []

    written = 0
    for index, patches in zip(range(count), changes, strict=False):
        shapes += len(patches) + cursor_shapes
        if shapes > MOST_SHAPES:
            break
        if root_id or index > 0:
            out.write(b",\n")
        _write_event(_posthoc_event(timeline, index, root_id), board_patches + patches, out)
        board_patches = []
        written += 1
        yield progress(index, count)
    out.write(b"\n]}\n")
    return written


def _write_event(event: dict[str, object], patches: list[Patch], out: IO[bytes]) -> None:
    if patches:
        event["paint"] = patches
    out.write(json.dumps(event, separators=(",", ":")).encode())


def _posthoc_event(timeline: Timeline[Any], index: int, root_id: int | None) -> dict[str, object]:
    """Describe one of our events, adding the fields from which Posthoc builds its tree."""
    # Posthoc takes an id of 0 to be missing.
    first_id = root_id + 1 if root_id else 1

    def id_of(node: int) -> int | None:
        return root_id if node == NO_NODE else first_id + node

    tree = timeline.tree
    kind = tree.kind(index)
    makes_node = kind in _MAKE_NODES or tree.owners[index] == NO_NODE
    node = index if makes_node else tree.owners[index]
    event = describe(timeline.log[index], timeline.board)
    event["type"] = event.pop("step")
    event["id"] = id_of(node)
    event["pId"] = id_of(tree.owners[node])
    if tree.kind(node) is Kind.OPEN:
        _subject, event["g"], event["h"], event["f"] = tree.costs(node)
    cell = event.get("cell")
    if isinstance(cell, tuple):
        row, column = cell
        event |= {"x": column, "y": row, "color": LIGHT.colour(_COLOURS.get(kind, "start"))}
    return event


def _colour(scene: Scene, cell: Cell) -> str:
    return LIGHT.dot(scene.look(cell))


def _patch(cell: Cell, colour: str) -> Patch:
    row, column = cell
    return Patch(column, row, 1, 1, colour)


def _board(scene: Scene) -> Work[list[Patch]]:
    """Make a patch for each run of one colour. On a huge board, one cell stands for a block."""
    rows, columns = scene.rows, scene.columns
    block = math.ceil(math.sqrt(len(rows) * len(columns) / MOST_CELLS_DRAWN))
    patches = []
    for row in rows[::block]:
        x = columns.start
        height = min(block, rows.stop - row)
        for colour, run in groupby(_colour(scene, (row, column)) for column in columns[::block]):
            width = min(block * len(list(run)), columns.stop - x)
            patches.append(Patch(x, row, width, height, colour))
            x += width
        yield progress()
    return patches


def _changes_in_picture(timeline: Timeline[Any], opening: Scene) -> Iterator[list[Patch]]:
    """Yield, for each step, the cells whose colour it changes in the app."""
    cells = [(row, column) for row in opening.rows for column in opening.columns]
    before = {cell: _colour(opening, cell) for cell in cells}
    for position in range(1, len(timeline) + 1):
        scene = timeline.view_at(position).scene()
        after = {cell: _colour(scene, cell) for cell in cells}
        yield [_patch(cell, colour) for cell, colour in after.items() if colour != before[cell]]
        before = after


def _changes_in_trail(timeline: Timeline[Any], opening: Scene) -> Iterator[list[Patch]]:
    """Yield, for each step, the cell that it enters or expands, or those that it gives back."""
    tree = timeline.tree
    covered_by: dict[Cell, int] = {}  # the event that first entered each cell

    def cell_of(index: int) -> Any:
        return describe(timeline.log[index], timeline.board).get("cell")

    def uncover(cell: Cell) -> Patch:
        del covered_by[cell]
        return _patch(cell, _colour(opening, cell))

    for index in range(len(timeline)):
        kind = tree.kind(index)
        patches = []
        if kind in (Kind.DESCEND, Kind.EXPAND):
            cell = cell_of(index)
            if cell and cell not in covered_by:
                covered_by[cell] = index
                patches = [_patch(cell, LIGHT.dot(Look(Role.CLOSED)))]
        elif kind is Kind.BACKTRACK:
            node = tree.owners[index]
            if covered_by.get(cell_of(node)) == node:
                patches = [uncover(cell_of(node))]
        elif kind is Kind.RESTART:
            patches = [uncover(cell) for cell in list(covered_by)]
        yield patches
