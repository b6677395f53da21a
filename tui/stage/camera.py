"""Decides which part of a large board is in view, and how closely."""

from dataclasses import replace
from typing import NamedTuple

from core.board import Cell
from puzzles.shared.cursor import moved_within
from puzzles.shared.display.scene import Scene
from tui.drawing.layout import Layout


class _Aim(NamedTuple):
    cell: Cell
    """The cell to which the user moved the view."""
    focus: Cell | None
    """Where the action was at that time."""


class Camera:
    """The view follows the action, unless the user has zoomed in and moved it."""

    def __init__(self) -> None:
        self.zoom = 0
        """How many levels closer the view is than the one that shows the most."""
        self._aim: _Aim | None = None
        self._board_size = 0, 0

    def aimed(self, scene: Scene) -> Scene:
        """Return the scene with the focus that the user has chosen, if that still holds."""
        if self._board_size != (scene.height, scene.width):
            self._board_size = scene.height, scene.width
            self.zoom = 0
            self._aim = None
        if self._aim and (self.zoom or self._aim.focus == scene.focus):
            return replace(scene, focus=self._aim.cell)
        return scene

    def zoom_by(self, levels: int, scene: Scene, towards: Cell | None) -> None:
        self.zoom = max(0, self.zoom + levels)
        if self.zoom == 0:
            self._aim = None
        elif towards:
            self._aim = _Aim(towards, scene.focus)

    def pan(self, direction: Cell, scene: Scene, layout: Layout) -> None:
        """Move the view by half of its size."""
        rows, columns = layout.rows.shown, layout.columns.shown
        centre = rows[len(rows) // 2], columns[len(columns) // 2]
        down, across = direction
        leap = down * _half_of(rows), across * _half_of(columns)
        self._aim = _Aim(moved_within(centre, leap, scene.height, scene.width), scene.focus)


def _half_of(shown: range) -> int:
    return max(1, len(shown) // 2) * shown.step
