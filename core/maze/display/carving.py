"""A maze while it is being dug."""

from core.maze.display.scenes import HEAD, RETREAT, WALK, grid_scene, squares_of
from core.maze.display.view import MazeView
from core.maze.steps import Step
from core.scene import Look, Role, Scene
from core.search import Event
from core.words import format_cell

_ROCK = Look(Role.WALL)


class CarveView(MazeView):
    """Shows the finished maze as rock, except where the digging has been."""

    def scene(self) -> Scene:
        scene, dug, stride = grid_scene(self.board.rows), self.visits[:], self.board.stride
        self._draw_search(scene, squares_of(None))
        scene.goal = "Dig a maze with exactly one way between any two cells."
        scene.about = (
            "A depth-first search digs through rock, turning at random, and backtracks when it is "
            "stuck. It never breaks into a passage, so the maze has no loop."
        )
        scene.legend = (_ROCK, "rock"), (WALK[0], "the way back to S"), (HEAD[0], "digger"), RETREAT
        finished = scene.base

        def base(row: int, column: int) -> Look:
            if not dug[row * stride + column]:
                return _ROCK
            look = finished(row, column)
            return look._replace(role=Role.FLOOR) if look.role is Role.VISITED else look

        scene.base, scene.facts = base, {}
        return scene

    def explain(self, event: Event) -> str:
        at = format_cell(self.board.place(event[1]))
        if event[0] is Step.ENTER:
            return f"Dig out {at}: only rock lies beyond it, so this makes no loop."
        return f"Backtrack from {at}: any more digging there would break into a passage."
