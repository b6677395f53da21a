"""Playing a board, with a coach that judges each position in the background."""

from collections.abc import Callable
from dataclasses import replace
from random import Random
from textwrap import wrap
from typing import TYPE_CHECKING

from core.board import Cell, RuleError, counted
from core.coach import Coach
from core.link.rules import Link
from core.scene import Scene
from core.search import Impossible, Solved, Unknown
from puzzles.build import AnyBoard
from puzzles.catalog import PUZZLES, playback_of
from puzzles.generate.link import shuffle
from puzzles.questions import best_search
from tui.frame import Frame, Hint, Panel, Row, Stage, Words
from tui.jobs import SLICE
from tui.modes.base import HELP, QUIT, UNDO, WATCH, CursorMode, Reply
from tui.verdicts import measure

if TYPE_CHECKING:
    from tui.screens.workbench import Workbench

HINTS = [Hint("h", "Hint", "hint"), UNDO, Hint("Home", "Restart", "first"), WATCH]


class PlayMode(CursorMode):
    title = "PLAY"

    def __init__(self, bench: "Workbench", board: AnyBoard) -> None:
        super().__init__(bench, board)
        self.game = PUZZLES[board.puzzle].game(board)
        self.coach = Coach(self.game, best_search)
        self.refusal = ""
        self._hinted_at: object = None

    @property
    def has_won(self) -> bool:
        return self.game.is_won(self.game.history.now)

    def position_now(self) -> AnyBoard:
        if self.has_won or len(self.game.history.past) == 1:
            return self.board
        position: AnyBoard = self.game.remaining(self.game.history.now)
        return replace(position, note="")

    def tick(self, elapsed: float) -> bool:
        return self.coach.think(SLICE)

    @property
    def busy(self) -> bool:
        return self.coach.busy

    def frame(self) -> Frame:
        scene = self.game.scene()
        scene.facts["moves"] = f"{self.game.spent():,}"
        words = [Words(self.refusal, "warning")] * bool(self.refusal) + self._standing(scene)
        hints = [Hint("enter", "Next board", "choose")] * self.has_won + HINTS
        hints += [Hint("u", "Shuffle", "shuffle")] * hasattr(self, "do_shuffle")
        state = "won" if self.has_won else "your move"
        return Frame([Stage("Board", scene)], state, words, hints=[*hints, HELP, QUIT])

    def _standing(self, scene: Scene) -> list[Words]:
        if self.has_won:
            return [
                Words(f"You won in {self._score()}!", "good"),
                Words("Enter opens the next board."),
            ]
        verdict, wants_hint = self.coach.verdict(), self._hinted_at is self.game.history.now
        if isinstance(verdict, Impossible):
            return self.lost_words(verdict)
        if not wants_hint:
            return [Words(self.game.instructions)] * (not self.refusal)
        if isinstance(verdict, Solved):
            self.coach.remember_hint(verdict)
            return [Words(f"Hint: {self.game.show_hint(scene, verdict)}.", "accent")]
        if isinstance(verdict, Unknown):
            return [Words(f"No hint: the search is {verdict.reason}.", "warning")]
        return [Words("Looking for a hint…", "faint")]

    def lost_words(self, verdict: Impossible) -> list[Words]:
        back = self.coach.last_hope()
        if back is None:
            return [Words(f"This board cannot be won: {verdict.reason}.", "bad")]
        at_least = "" if isinstance(self.coach.verdict(back), Solved) else "at least "
        return [
            Words("This position can no longer be won.", "bad"),
            Words(f"Undo {at_least}{counted(back, 'move')} with the , key."),
        ]

    def _score(self) -> str:
        moves, best = counted(self.game.spent(), "move"), self.coach.opening_verdict()
        if not (
            isinstance(best, Solved)
            and best.optimal
            and playback_of(self.board, best).could_be_longer
        ):
            return moves
        is_best = best.length == self.game.spent()
        return (
            f"{moves}, the fewest possible"
            if is_best
            else f"{moves}, against the fewest, {best.length:,}"
        )

    def panels(self) -> dict[str, Panel]:
        return {"Play": self._score_rows}

    def _score_rows(self, width: int, _height: int) -> list[Row]:
        rows = [Row(f" Your moves: {self.game.spent():,}", "accent")]
        for name, verdict in (
            ("From the start", self.coach.opening_verdict()),
            ("From here", self.coach.verdict()),
        ):
            text, tone = "working it out…", "faint"
            if self.has_won and name == "From here":
                text, tone = "won", "good"
            elif isinstance(verdict, Solved):
                text, tone = (
                    measure(self.game.remaining(self.game.history.past[0]), verdict),
                    "good",
                )
            elif verdict:
                text, tone = verdict.status, "bad" if isinstance(verdict, Impossible) else "warning"
            rows += [
                Row(f" {name}", "faint"),
                *(Row(f" {line}", tone) for line in wrap(text, max(9, width - 2))),
            ]
        return rows

    def _attempt(self, move: Callable[[], object]) -> None:
        self.refusal = ""
        try:
            if not self.has_won:
                move()
        except RuleError as error:
            self.refusal = str(error)

    def arrow(self, direction: Cell) -> None:
        self._attempt(lambda: self.game.press(direction))

    def click(self, cell: Cell) -> None:
        if 1 <= cell[0] <= self.board.height and 1 <= cell[1] <= self.board.width:
            self.game.cursor = cell
            self._attempt(lambda: self.game.pick(cell))

    def drag(self, origin: Cell, cell: Cell) -> None:
        self.game.held = None
        self.click(origin)
        self.click(cell)

    def do_choose(self) -> Reply:
        if self.has_won:
            return self.bench.turn_page(1, then=lambda bench: bench.do_play())
        self.click(self.game.cursor)
        return None

    def do_hint(self) -> None:
        self.refusal, self.game.held, self._hinted_at = "", None, self.game.history.now

    def _travel(self, step: Callable[[], bool]) -> None:
        self.refusal, self.game.held = "", None
        step()

    def do_back(self) -> None:
        self._travel(self.game.history.undo)

    def do_forward(self) -> None:
        self._travel(self.game.history.redo)

    def do_first(self) -> None:
        while len(self.game.history.past) > 1:
            self.do_back()

    def do_cancel(self) -> None:
        if self.game.held:
            self.game.held = None
        else:
            self.bench.back_to_watching()


class LinkPlayMode(PlayMode):
    def lost_words(self, verdict: Impossible) -> list[Words]:
        board = self.game.remaining(self.game.history.now)
        is_even = not any(count % 2 for count in board.tiles.kinds.values())
        offer = "u shuffles the tiles into a board that can be cleared."
        return super().lost_words(verdict) + [Words(offer)] * is_even

    async def do_shuffle(self) -> None:
        if self.has_won:
            return
        turn = self.game.history.now
        board: Link | None = await self.bench.work("Shuffling", shuffle(turn.board, Random()))
        if board:
            self.refusal, self.game.held = "", None
            self.game.history.push(turn._replace(board=board, path=()))
