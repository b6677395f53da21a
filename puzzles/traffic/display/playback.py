"""A traffic solution is played back a slide at a time."""

from core.traffic.rules import Traffic
from core.words import plural
from puzzles.shared.display.playback import Playback
from puzzles.shared.display.scene import Scene
from puzzles.traffic.display.scenes import board_scene, name_slide, show_slide


class TrafficPlayback(Playback[Traffic]):
    """Each picture shows the board after a slide, with the car that moved."""

    could_be_longer = True

    def name(self, index: int) -> str:
        return name_slide(self.board, self.moves[index])

    def scene(self, made: int) -> Scene:
        state = self.board.after(self.moves[:made])
        scene = board_scene(state)
        if made:
            show_slide(scene, state, self.moves[made - 1])
        scene.status = [f"{self._counted(self.board.length_of(self.moves[:made]))} made"]
        return scene

    def summary(self) -> Scene:
        """Return the jam as it began, which says more than its end does."""
        return self.scene(0)

    def measure(self) -> str:
        return self._counted(self.solved.length)

    def _counted(self, length: int) -> str:
        return plural(length, self.board.metric.removesuffix("s"))
