"""The link screen, which keeps the count of pairs in view."""

from time import perf_counter

from core.events import Work
from core.link.pairs import joining_pairs
from core.link.rules import Link, Pair
from core.scene import DOWN, LEFT, RIGHT, Ink, Look, Mark, Role
from tui.frame import Frame, Words
from tui.jobs import SLICE, work_on
from tui.modes.base import Reply
from tui.modes.edit_link import LinkEditor
from tui.modes.pick_pair import PickPairMode
from tui.modes.play import LinkPlayMode
from tui.screens.workbench import Workbench

MOST_COUNTING_SECONDS = 3
"""A huge board of few kinds has more pairs than would fit in memory."""


class PairCount:
    """Counted a slice at a time, as a huge board takes seconds."""

    def __init__(self, board: Link) -> None:
        self.board = board
        self.text, self.is_done = "…", False
        self._work: Work[set[Pair]] = joining_pairs(board.tiles, board.open_border)
        self._seconds = 0.0
        self.advance()

    def advance(self) -> None:
        started = perf_counter()
        try:
            work_on(self._work, SLICE)
        except StopIteration as stop:
            self.text, self.is_done = f"{len(stop.value):,}", True
        self._seconds += perf_counter() - started
        if not self.is_done and self._seconds > MOST_COUNTING_SECONDS:
            self._work.close()
            self.text, self.is_done = "uncounted", True


class LinkScreen(Workbench):
    puzzle, editor, game_mode = "link", LinkEditor, LinkPlayMode
    rivals = "directed", "corners", "auto", "backtrack"
    about = (
        "Lianliankan. Two equal tiles join if a path of empty cells with at most two corners runs "
        "between them; with an open border it may go round the outside. A board asks either about "
        "one pair, or for an order of moves that clears it. A board with tiles but no pair is dead."
    )
    legend = (
        (Look(Role.TILE, 0, "1"), "a tile, coloured by its kind"),
        (Look(Role.TILE, 0, "1", mark=Mark.PICKED), "one of the pair in question"),
        (Look(Role.FLOOR, line=LEFT | RIGHT, ink=Ink.STRAIGHT), "the probe, with no corner yet"),
        (Look(Role.FLOOR, line=LEFT | DOWN, ink=Ink.ONE_CORNER), "after one corner"),
        (Look(Role.FLOOR, line=LEFT | DOWN, ink=Ink.TWO_CORNERS), "after two"),
        (Look(Role.FLOOR, line=LEFT | DOWN, ink=Ink.TOO_BENT), "after too many"),
        (Look(Role.PRUNED), "a cell just pruned"),
        (Look(Role.OBSTACLE, 0, "2"), "a tile in the way"),
        (Look(Role.FLOOR, line=LEFT | RIGHT, ink=Ink.FOUND), "the path that was found"),
        (Look(Role.VANISHING, 0, "1"), "a tile as it leaves"),
    )
    _pairs: PairCount | None = None

    def frame(self) -> Frame:
        frame = super().frame()
        for _, scene in frame.stages[::-1]:
            if not isinstance(board := scene.board, Link):
                continue
            if self._pairs is None or self._pairs.board != board:
                self._pairs = PairCount(board)
            count = self._pairs.text
            scene.facts = {"pairs": count, **scene.facts}
            if count == "0" and board.tiles.count and len(frame.stages) == 1:
                frame.words = [Words("Dead board: no pair joins.", "bad"), *frame.words]
        return frame

    def tick(self, elapsed: float) -> bool:
        is_counting = False
        if self._pairs and not self._pairs.is_done:
            self._pairs.advance()
            if not (is_counting := not self._pairs.is_done):
                self.repaint()
        return super().tick(elapsed) or is_counting

    def do_pick_pair(self) -> Reply:
        def start() -> None:
            if isinstance(board := self.frame().stages[0].scene.board, Link):
                self.enter(PickPairMode(self, board))

        return self.leaving(start)
