"""A link search at one step."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import pairwise

from core.link.display import narration
from core.link.display.scenes import board_scene, show_link, vanishing_scene
from core.link.rules import Link, Pair, Path
from core.link.searches.probe import path_of
from core.link.searches.rays import Rays
from core.link.steps import Step
from core.replay.view import View
from core.scene import Ink, Mark, Role, Scene
from core.search.events import Event, Kind
from core.search.strategy import Strategy
from core.words import format_cell

_PAIR_NAMED = Step.MISMATCH, Step.NOT_TO_BLAME, Step.RESTORE


class LinkView(View[Link]):
    steps = Step
    landmarks = frozenset({Step.REMOVE})

    def __init__(self, board: Link, strategy: Strategy[Link]) -> None:
        super().__init__(board, strategy)
        self.removed: list[Pair] = []
        self.aim: Pair | None = None
        self.trail: list[int] = []
        self.joined: list[int] = []
        """The cells of the path that the last probe found."""
        self.rays: list[Pair] = []

    def apply(self, events: Iterable[tuple[int, int, int]]) -> None:
        probe, withdraw, trail = int(Step.PROBE), int(Step.WITHDRAW), self.trail
        drawn = {int(step): step for step in _DRAWN}
        for step, a, b in events:
            if step == probe:
                trail.append(a)
            elif step == withdraw:
                trail.pop()
            elif step in drawn:
                self._apply_other(drawn[step], a, b)

    def _apply_other(self, step: Step, a: int, b: int) -> None:
        if step is Step.AIM:
            self.aim, self.joined = (a, b), []
            self.trail.append(a)
        elif step is Step.JOINED:
            self.joined = [*self.trail, a]
        elif step is Step.REMOVE:
            self.removed.append((a, b))
        elif step is Step.RESTORE:
            self.removed.pop()
        elif step is Step.RESTART:
            self.removed.clear()
        elif step is Step.CAST:
            self.rays = [*self.rays[: len(self.rays) % 4], (a, b)]

    def _board_after(self, moves: list[Pair]) -> Link:
        if not moves:
            return self.board
        return replace(self.board, tiles=self.board.tiles.without(moves, self.board.gravity))

    def _path(self, board: Link, a: int, b: int) -> Path:
        if self.joined:
            return path_of(board.tiles, self.joined)
        place = board.tiles.place
        return Rays(board.tiles, board.open_border).route(place(a), place(b)) or ()

    def scene(self) -> Scene:
        step, a, b, *_ = self.event or (None, 0, 0)
        if step is Step.REMOVE:
            before = self._board_after(self.removed[:-1])
            return vanishing_scene(before, self._path(before, a, b), self.board.tiles)
        board = self._board_after(self.removed)
        scene, place = board_scene(board, self.board.tiles), board.tiles.place
        if board.connect:
            scene.mark(board.connect, Mark.PICKED)
            scene.focus = board.connect[0]
        if step in (Step.LINKED, Step.SAFE, Step.GUESS) or (
            step in (Step.JOINED, Step.WITHDRAW) and self.joined
        ):
            show_link(scene, self._path(board, a, b))
        elif step in _PAIR_NAMED:
            scene.mark((place(a), place(b)), Mark.PICKED)
        elif self.trail and self.aim:
            scene.mark(map(place, self.aim), Mark.PICKED)
            self._draw_probe(scene)
        for tile, tip in self.rays if step is not Step.LINKED else ():
            scene.draw((place(tile), place(tip)), Ink.STRAIGHT)
        if step and step.kind in (Kind.PRUNE, Kind.DUPLICATE) and step.fields[0] == "cell":
            scene.recast(place(a), Role.OBSTACLE if board.tiles.cells[a] else Role.PRUNED)
            scene.focus = place(a)
        return scene

    def _draw_probe(self, scene: Scene) -> None:
        place, corners, heading = self.board.tiles.place, 0, 0
        for cell, near in pairwise(self.trail):
            corners += heading not in (0, near - cell)
            heading = near - cell
            scene.draw((place(cell), place(near)), Ink(min(corners, Ink.TOO_BENT)))
        scene.focus = place(self.trail[-1])
        scene.facts["corners"] = str(corners)
        if len(self.trail) > 1:
            scene.recast(scene.focus, Role.HEAD)

    def explain(self, event: Event) -> str:
        moves = self.removed[:-1] if event[0] is Step.REMOVE else self.removed
        return narration.explain(self._board_after(moves), event, bool(self.joined))

    def label(self, event: Event) -> str:
        step, a, b, *_ = event
        place = self.board.tiles.place
        if step.fields == ("cell", "to"):
            verb = "remove " if step is Step.REMOVE else ""
            return f"{verb}{format_cell(place(a))}-{format_cell(place(b))}"
        return format_cell(place(a)) if step.fields[0] == "cell" else ""


_DRAWN = Step.AIM, Step.JOINED, Step.REMOVE, Step.RESTORE, Step.RESTART, Step.CAST
