"""A recorded search as JSON Lines, or as a trace for the Posthoc visualiser."""

import json
from collections.abc import Iterator
from typing import Any

from core.replay.timeline import Timeline
from core.replay.tree import LEAVES, NO_NODE
from core.scene import Scene
from core.search.events import Kind, describe
from tui.drawing.palette import BLUE, GREEN, LIGHT, RED

MOST_TRACED = 50_000
"""Posthoc loads a whole trace into a browser."""
MOST_CELLS_REDRAWN = 256
_COLOURS = {Kind.PRUNE: RED, Kind.DUPLICATE: RED, Kind.GOAL: GREEN}


def json_lines(timeline: Timeline[Any], count: int) -> Iterator[str]:
    for index in range(count):
        named = describe(timeline.log[index], timeline.board)
        yield json.dumps({"n": index + 1, **named}) + "\n"


def posthoc_trace(timeline: Timeline[Any], count: int) -> Iterator[str]:
    """Each event holds the whole picture if that is small, or if cars move; else just its cell."""
    opening, colours = timeline.view_at(0).scene(), dict[str, int]()
    area = len(opening.rows) * len(opening.columns)
    redraws = area <= MOST_CELLS_REDRAWN or opening.exit is not None

    def picture(scene: Scene) -> list[int]:
        dots = (LIGHT.dot(scene.look((r, c))) for r in scene.rows for c in scene.columns)
        return [colours.setdefault(dot, len(colours)) for dot in dots]

    yield '{"version": "1.4.0", "events": [\n'
    for index in range(count):
        event = _event(timeline, index)
        if redraws or not index:
            event["picture"] = picture(timeline.view_at(index + 1).scene() if redraws else opening)
        yield (",\n" if index else "") + json.dumps(event, separators=(",", ":"))
    views = {"main": _shapes(opening, list(colours), redraws)}
    yield f'\n], "views": {json.dumps(views)}}}\n'


def _event(timeline: Timeline[Any], index: int) -> dict[str, object]:
    tree, kind = timeline.tree, timeline.tree.kind(index)
    named = describe(timeline.log[index], timeline.board)
    makes_node = kind in (Kind.DESCEND, Kind.OPEN, *LEAVES) or tree.owners[index] == NO_NODE
    node = index if makes_node else tree.owners[index]
    parent = tree.owners[node]
    event = {"type": named.pop("step"), "id": node, "pId": None if parent == NO_NODE else parent}
    if tree.kind(node) is Kind.OPEN:
        _, event["g"], event["h"], event["f"] = tree.costs(node)
    if isinstance(cell := named.get("cell"), tuple):
        event |= {"x": cell[1], "y": cell[0], "color": _COLOURS.get(kind, BLUE)}
    return named | event


def _shapes(scene: Scene, colours: list[str], redraws: bool) -> list[dict[str, object]]:
    """Posthoc runs these expressions as JavaScript, so they hold only numbers and our colours."""
    width, square = len(scene.columns), {"$": "rect", "width": 1, "height": 1}
    board = square | {
        "$if": "${{ !!$.picture }}",
        "$for": {"$to": width * len(scene.rows)},
        "x": f"${{{{ $.i % {width} + {scene.columns.start} }}}}",
        "y": f"${{{{ Math.floor($.i / {width}) + {scene.rows.start} }}}}",
        "fill": f"${{{{ {colours}[$.picture?.[$.i]] }}}}",
    }
    if redraws:
        return [board | {"clear": True}]
    cell = square | {"$if": "${{ !!$.color }}", "x": "${{ $.x }}", "y": "${{ $.y }}"}
    cell["fill"] = "${{ $.color }}"
    return [
        board,
        cell | {"clear": True},
        cell | {"$if": "${{ $.type == 'enter' || $.type == 'expand' }}", "clear": "retreat"},
    ]
