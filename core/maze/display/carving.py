"""A maze while it is being dug."""

from core.maze.display.view import MazeView
from core.maze.steps import Step
from core.scene import Look, Role, Scene
from core.search import Event
from core.words import format_cell


class CarveView(MazeView):
    """Shows the finished maze as rock, except where the digging has been."""

    def scene(self) -> Scene:
        scene, dug, stride = super().scene(), self.visits[:], self.board.stride
        finished = scene.base

        def base(row: int, column: int) -> Look:
            if not dug[row * stride + column]:
                return Look(Role.WALL)
            look = finished(row, column)
            return look._replace(role=Role.FLOOR) if look.role is Role.VISITED else look

        scene.base, scene.facts = base, {}
        return scene

    def explain(self, event: Event) -> str:
        at = format_cell(self.board.place(event[1]))
        if event[0] is Step.ENTER:
            return f"Dig out {at}: only rock lies beyond it, so this makes no loop."
        return f"Go back from {at}: any more digging there would break into a passage."
