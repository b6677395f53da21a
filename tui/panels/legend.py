"""The legend of a scene, cut down to what is on the board now."""

from collections import deque
from collections.abc import Hashable, Sequence
from functools import lru_cache
from itertools import chain

from puzzles.shared.display.scene import LegendEntry, Look, Role, Scene
from tui.frame import Row, Span

SAMPLE_WIDTH = 3
MOST_LINES_READ = 40
"""A board with more rows or columns than this is read only round the action, and at its ends."""
ENDS_READ = 2
_ROLES_WITH_TWO_SIDES = Role.FRONTIER, Role.CLOSED


def present_entries(scene: Scene) -> list[LegendEntry]:
    """Return the entries of a scene's legend that some cell of it shows.

    Only large cells have room for an arrow, so that entry is left to the help.
    """
    present = set(chain.from_iterable(map(_traits, _looks_in_use(scene))))
    entries = [(sample, meaning) for sample, meaning in scene.legend if not sample.arrow]
    return [(sample, meaning) for sample, meaning in entries if _traits(sample)[0] in present]


def entry_rows(entries: Sequence[LegendEntry]) -> list[Row]:
    """Return a row for each entry: its sample cell, and what that means."""
    return [
        Row.of([Span(" "), Span(" " * SAMPLE_WIDTH, sample=sample), Span(f" {meaning}", "faint")])
        for sample, meaning in entries
    ]


def _looks_in_use(scene: Scene) -> set[Look]:
    focus_row, focus_column = scene.focus or (1, 1)
    rows = _lines_round(focus_row, scene.rows)
    columns = _lines_round(focus_column, scene.columns)
    looks = set(chain.from_iterable(scene.looks_in(rows, columns)))
    if rows != scene.rows or columns != scene.columns:
        looks.update(scene.overlay.values())
        looks.update(map(scene.look, deque(scene.key_cells(), maxlen=ENDS_READ)))
    return looks


def _lines_round(middle: int, lines: range) -> range:
    """Return the rows, or the columns, that are nearest to one of them."""
    first = min(middle - MOST_LINES_READ // 2, lines.stop - MOST_LINES_READ)
    first = max(lines.start, first)
    return range(first, min(lines.stop, first + MOST_LINES_READ))


@lru_cache(maxsize=4096)
def _traits(look: Look) -> list[Hashable]:
    """List what a cell shows, the most particular first. A sample stands for its first trait."""
    side = look.tone if look.role in _ROLES_WITH_TWO_SIDES else 0
    is_under_walk = look.role is Role.VISITED and look.line != 0
    is_shown: dict[Hashable, object] = {
        "cursor": look.cursor,
        ("mark", look.mark): look.mark,
        "outline": look.is_outline,
        "dim": look.is_dim,
        "dashes": look.dashes,
        "retraced": look.retraced,
        ("line", look.ink): look.line,
        "toll": any(look.tolls),
        "terrain": look.cost > 1,
        "label on the floor": look.role is Role.FLOOR and look.label,
        ("role", look.role, side): not is_under_walk,
    }
    return [trait for trait in is_shown if is_shown[trait]]
