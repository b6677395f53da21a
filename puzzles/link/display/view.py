"""A link search at one step, as a picture and a sentence."""

from bisect import bisect_right
from collections.abc import Iterable
from itertools import islice

from core.link.rules import MAX_CORNERS, Link, Pair, Path
from core.link.searches.probe import path_of
from core.link.searches.rays import Rays
from core.link.steps import Step
from core.search.events import Event, Kind
from core.search.strategy import Strategy
from core.words import format_cell, plural
from puzzles.link.display.scenes import (
    PROBE_LEGEND,
    TOO_BENT,
    Positions,
    board_scene,
    show_link,
    vanishing_scene,
)
from puzzles.shared.display.scene import Ink, Mark, Role, Scene
from puzzles.shared.display.trail import Trail
from puzzles.shared.display.view import View

_DRAWN = Step.AIM, Step.JOINED, Step.REMOVE, Step.RESTORE, Step.RESTART, Step.CAST


class LinkView(View[Link]):
    steps = Step
    landmarks = frozenset({Step.REMOVE})

    def __init__(self, board: Link, strategy: Strategy[Link]) -> None:
        super().__init__(board, strategy)
        self.removed: list[Pair] = []
        self.positions = Positions(board)
        self.aim: Pair | None = None
        self.trail: list[int] = []
        self.joined: list[int] = []
        """The cells of the path that the last probe found."""
        self.rays: list[Pair] = []

    def apply(self, events: Iterable[tuple[int, int, int]]) -> None:
        probe, withdraw, trail = int(Step.PROBE), int(Step.WITHDRAW), self.trail
        drawn = set(map(int, _DRAWN))
        for step, a, b in events:
            if step == probe:
                trail.append(a)
            elif step == withdraw:
                trail.pop()
            elif step not in drawn:
                continue
            elif step == Step.AIM:
                self.aim, self.joined = (a, b), []
                trail.append(a)
            elif step == Step.JOINED:
                self.joined = [*trail, a]
            elif step == Step.REMOVE:
                self.removed.append((a, b))
            elif step == Step.RESTORE:
                self.removed.pop()
            elif step == Step.RESTART:
                self.removed.clear()
            else:  # a ray: four are cast along the rows, and then four along the columns
                self.rays = [*self.rays[: len(self.rays) % 4], (a, b)]

    def _path(self, board: Link, a: int, b: int) -> Path:
        if self.joined:
            return path_of(board.tiles, self.joined)
        place = board.tiles.place
        return Rays(board.tiles, board.open_border).route(place(a), place(b)) or ()

    def scene(self) -> Scene:
        scene, own_steps = self._picture(), self.strategy.code.line_of
        probes = [*PROBE_LEGEND, *[TOO_BENT] * (Step.TOO_BENT in own_steps)]
        first, *rest = scene.legend
        scene.legend = first, *(probes if Step.PROBE in own_steps else ()), *rest
        return scene

    def _picture(self) -> Scene:
        step, a, b, *_ = self.event or (None, 0, 0)
        if step is Step.REMOVE:
            before = self.positions.after(self.removed[:-1])
            after = self.positions.after(self.removed)
            return vanishing_scene(before, self._path(before, a, b), after, self.board.tiles)
        board = self.positions.after(self.removed)
        returning = self.joined and step in (Step.JOINED, Step.WITHDRAW)
        is_probing = self.trail or step is Step.WITHDRAW
        has_pair = board.connect or is_probing or (step and step.fields == ("cell", "to"))
        scene = board_scene(board, self.board.tiles, is_dim=bool(has_pair))
        place = board.tiles.place
        if returning or step in (Step.LINKED, Step.SAFE, Step.GUESS):
            show_link(scene, self._path(board, a, b))
        elif step in (Step.MISMATCH, Step.NOT_TO_BLAME, Step.RESTORE):
            scene.mark((place(a), place(b)), Mark.PICKED)
        elif self.aim and (self.trail or step is Step.WITHDRAW):
            if self.trail:
                self._draw_probe(scene)
            scene.mark(map(place, self.aim), Mark.PICKED)
        if board.connect:
            scene.mark(board.connect, Mark.PICKED)
            scene.focus = scene.focus or board.connect[0]
        for tile, tip in self.rays if step is not Step.LINKED else ():
            scene.draw((place(tile), place(tip)), Ink.STRAIGHT)
        if step and step.kind in (Kind.PRUNE, Kind.DUPLICATE) and step.fields[0] == "cell":
            scene.recast(place(a), Role.OBSTACLE if board.tiles.is_blocked(a) else Role.PRUNED)
            scene.focus = place(a)
            if self.trail and step in (
                Step.THIRD_CORNER,
                Step.OFF_LINE,
            ):  # the move that is refused
                corners = Ink.TOO_BENT if step is Step.THIRD_CORNER else Ink(b)
                scene.draw((place(self.trail[-1]), place(a)), corners)
        return scene

    def _draw_probe(self, scene: Scene) -> None:
        place, cells = self.board.tiles.place, self.trail.copy()
        inner = range(1, len(cells) - 1)
        bends = (n for n in inner if cells[n] - cells[n - 1] != cells[n + 1] - cells[n])
        first_bends = list(islice(bends, Ink.TOO_BENT))
        trail = Trail(len(cells), lambda step: place(cells[step]))
        trail.draw(scene, lambda step: Ink(bisect_right(first_bends, step)))
        scene.focus = place(cells[-1])
        step, _, corners, *_ = self.tree.log[self.tree.node_at(self.position)]
        scene.facts["corners"] = str(corners if step is Step.PROBE else 0)
        if len(self.trail) > 1:
            scene.recast(scene.focus, Role.HEAD)

    def explain(self, event: Event) -> str:
        moves = self.removed[:-1] if event[0] is Step.REMOVE else self.removed
        return narrate(self.positions.after(moves), event, bool(self.joined))

    def label(self, event: Event) -> str:
        step, a, b, *_ = event
        place = self.board.tiles.place
        if step.fields == ("cell", "to"):
            verb = "remove " if step is Step.REMOVE else ""
            return f"{verb}{format_cell(place(a))}-{format_cell(place(b))}"
        return format_cell(place(a)) if step.fields[0] == "cell" else ""


def narrate(board: Link, event: Event, joined: bool) -> str:
    """`joined` says whether the latest probe has reached its target."""
    step, a, b, *_ = event
    place, cells = board.tiles.place, board.tiles.cells
    at, to = format_cell(place(a)), format_cell(place(b))
    match step:
        case Step.MISMATCH:
            return f"There is nothing to search for: {board.mismatch(place(a), place(b))}."
        case Step.AIM:
            return f"Send a probe from the {cells[a]} at {at}, in search of the one at {to}."
        case Step.PROBE:
            return f"The probe moves to {at}, with {plural(b, 'corner')} so far."
        case Step.WITHDRAW if joined:
            return f"The path is good, so the call for {at} returns it."
        case Step.WITHDRAW:
            return f"Backtrack from {at}: every way on from it has been tried."
        case Step.BLOCKED if a in board.tiles.stones:
            return f"The probe cannot enter {at}: a stone is in the way."
        case Step.BLOCKED:
            return f"The probe cannot enter {at}: tile {cells[a]} is in the way."
        case Step.CROSSED:
            return f"The probe cannot enter {at}: it has already been through it."
        case Step.TOO_BENT:
            return f"The probe reaches {at}, but with {b} corners, and only 2 are allowed."
        case Step.THIRD_CORNER:
            return f"Prune {at}: turning there would make a third corner."
        case Step.OFF_LINE if b == MAX_CORNERS:
            return f"Prune {at}: that uses the second corner, and does not point at the other tile."
        case Step.OFF_LINE:
            return (
                f"Prune {at}: it leads away from the other tile, and one corner cannot turn back."
            )
        case Step.JOINED:
            return f"The probe reaches {at} with {plural(b, 'corner')}."
        case Step.LINKED:
            return f"{at} and {to} join."
        case Step.CAST if a == b:
            return f"This ray from {at} is blocked at once."
        case Step.CAST:
            return f"Cast a ray from {at}: it is clear as far as {to}."
        case Step.NO_BRIDGE:
            line = "row" if a else "column"
            if not b:
                return f"The two tiles' rays reach no {line} in common, so no bridge joins them."
            blocks = "tiles or stones" if board.tiles.stones else "tiles"
            return f"The rays share {plural(b, line)}, but {blocks} block every bridge there."
        case Step.ODD_KIND:
            return f"Stop: kind {cells[a]} has {plural(b, 'tile')}, and tiles leave in pairs."
        case Step.SCAN:
            return f"Still scanning the board for pairs, now around {at}."
        case Step.SAFE:
            return f"{at} and {to} are safe to take: every {cells[a]} left can go right now."
        case Step.GUESS:
            return f"No move is sure to be safe, so guess that {at} goes with {to}."
        case Step.REMOVE:
            left = plural(board.tiles.count - 2, "tile")
            return f"Remove the {cells[a]} at {at} and at {to}, which leaves {left}."
        case Step.RESTORE:
            return f"Backtrack, putting back {at} and {to}: after that move, every way fails."
        case Step.STUCK if b:
            return f"Stuck with {plural(a, 'tile')}: {plural(b, 'move')} tried, and none is left."
        case Step.STUCK:
            return f"Stuck with {plural(a, 'tile')}: no pair joins."
        case Step.DOOMED:
            return (
                f"Prune: {b:,} tiles, such as {at}, could not get out even with all the rest gone."
            )
        case Step.NOT_TO_BLAME:
            return f"Backtrack further: no move in place of {at}-{to} would free the trapped tiles."
        case Step.LOST_BEFORE:
            return f"Skip: another order of moves already failed with these {a:,} tiles."
        case Step.RESTART:
            return f"Round {a}: start over with other guesses, remembering what has failed."
        case Step.CLEARED if board.tiles.stones:
            return f"Only stones are left after {plural(a, 'pair')}."
        case Step.CLEARED:
            return f"The board is empty after {plural(a, 'pair')}."
    raise ValueError(step)
