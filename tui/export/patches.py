"""Cuts a board into patches, which a replay draws again only when they change.

A patch is one cell or, where cells are mere dots, a strip of them. Each is drawn at the origin, so
patches that look alike share their markup.
"""

from collections import defaultdict
from typing import NamedTuple, Self, TypeAlias

from puzzles.shared.display.scene import Look, Scene
from tui.drawing.palette import Palette
from tui.export.boards import SMALLEST_DETAILED_CELL, BoardShapes, margins
from tui.export.cells import LAYERS, CellShapes
from tui.export.column import board_width
from tui.export.page import cell_side
from tui.export.svg import FONT, element

LONGEST_SIDE = 900
DOTS_IN_A_STRIP = 32

Patch: TypeAlias = tuple[Look, ...]


class Patchwork(NamedTuple):
    """A patchwork draws the scenes of one board, which all have the same size."""

    first: BoardShapes
    """The first scene, where it stands in its picture."""

    @classmethod
    def of(cls, scene: Scene, palette: Palette) -> Self:
        room = margins(scene)
        side = cell_side(scene, LONGEST_SIDE)
        return cls(BoardShapes(scene, palette, side, room["left"], room["top"]))

    @property
    def _has_dots(self) -> bool:
        return self.first.side < SMALLEST_DETAILED_CELL

    @property
    def _cells_in_a_patch(self) -> int:
        return DOTS_IN_A_STRIP if self._has_dots else 1

    @property
    def _starts(self) -> range:
        """The places in a row at which its patches start."""
        return range(0, len(self.first.scene.columns), self._cells_in_a_patch)

    def grid(self) -> dict[str, int]:
        """Tell the page's script how many patches there are each way, and the size of one."""
        side = self.first.side
        return {
            "across": len(self._starts),
            "down": len(self.first.scene.rows),
            "width": side * self._cells_in_a_patch,
            "height": side,
        }

    def empty_svg(self, edges_id: str) -> str:
        """Return a picture with a group for each layer of the patches, and one for the edges."""
        scene, _palette, side, left, top = self.first
        height = top + side * len(scene.rows) + margins(scene)["bottom"]
        layers = "<g></g>" * (1 + len(LAYERS))
        return (
            f'<svg viewBox="0 0 {board_width(scene, side)} {height}" font-family="{FONT}" '
            'text-anchor="middle" role="img" aria-label="The board">'
            f'<g class="layers" transform="translate({left} {top})">{layers}</g>'
            f'<g id="{edges_id}"></g></svg>'
        )

    def edges(self, scene: Scene) -> str:
        """Draw all that belongs to no patch: rulers, a frame, and the pins among dots."""
        board = self.first._replace(scene=scene)
        pins = board.contents() if self._has_dots else ()
        return "".join(map(element, (*pins, *board.surroundings())))

    def patches(self, scene: Scene) -> list[Patch]:
        """Return a scene's patches, row by row."""
        rows = scene.looks_in(scene.rows, scene.columns)
        length = self._cells_in_a_patch
        starts = self._starts
        return [tuple(row[start : start + length]) for row in rows for start in starts]

    def layers(self, patch: Patch) -> list[str]:
        """Return a patch's markup for each layer, from the ground up."""
        _scene, palette, side, _left, _top = self.first
        if self._has_dots:
            return [self._strip(patch)]
        [look] = patch
        alone = BoardShapes(Scene(1, 1, lambda _row, _column: look), palette, side, 0, 0)
        cell = CellShapes(look, side / 2, side / 2, side, palette)
        layers = alone.ground(), *(layer(cell) for layer in LAYERS)
        return ["".join(map(element, shapes)) for shapes in layers]

    def _strip(self, patch: Patch) -> str:
        """Draw dots as one line for each colour, which is far shorter than a box for each run."""
        _scene, palette, side, _left, _top = self.first
        strip = Scene(1, len(patch), lambda _row, column: patch[column - 1])
        runs: dict[str, str] = defaultdict(str)
        for box in BoardShapes(strip, palette, side, 0, 0).ground():
            runs[box.colour] += f"M{box.x:g} {side / 2:g}h{box.width:g}"
        paths = (f'<path d="{path}" stroke="{colour}"/>' for colour, path in runs.items())
        return f'<g stroke-width="{side}" shape-rendering="crispEdges">{"".join(paths)}</g>'
