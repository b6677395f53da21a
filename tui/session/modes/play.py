"""Playing a board, while each position is solved in the background."""

import math
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from core.board import Board, Cell, RuleError
from core.position_solver import PositionSolver
from core.scene import Scene
from core.search.outcomes import Impossible, Solved, Unknown
from core.words import Sentence, format_cost, plural
from puzzles.registry import best_search
from tui.session.frame import Frame, Pane, Panel, Row
from tui.session.modes.base import Command, Mode, arrows
from tui.session.prompts import Prompts, work
from tui.session.rows import beside, paragraph
from tui.session.why import legend_rows
from tui.verdicts import measure, playback_of

SCORE_WIDTH = 38
DIAGONALS = {
    "up": ("up_right", (-1, 1)),
    "right": ("down_right", (1, 1)),
    "down": ("down_left", (1, -1)),
    "left": ("up_left", (-1, -1)),
}
"""Shift turns an arrow 45° clockwise. For each arrow: that command, and its direction."""


class PlayMode(Mode):
    title = "PLAY"

    def __init__(self, prompts: Prompts, board: Board) -> None:
        super().__init__(prompts, board)
        assert self.puzzle.game
        self.game = self.puzzle.game(board)
        self.solver = PositionSolver(self.game, best_search)
        self.refusal = ""
        self._hinted_at: object = None

    @property
    def has_won(self) -> bool:
        return self.game.is_won(self.game.history.now)

    def current_board(self) -> Board:
        if self.has_won or len(self.game.history.past) == 1:
            return self.board
        position: Board = self.game.remaining(self.game.history.now)
        return replace(position, note="")

    def tick(self, elapsed: float) -> bool:
        return self.solver.advance()

    @property
    def busy(self) -> bool:
        return self.solver.busy

    def frame(self) -> Frame:
        scene = self.game.scene()
        scene.facts["moves"] = f"{self.game.spent():,}"
        words = [Sentence(self.refusal, "warning")] if self.refusal else []
        state = "won" if self.has_won else "your move"
        words += self._advice(scene)
        never_winnable = isinstance(self.solver.opening_verdict(), Impossible)
        return Frame([Pane("Board", scene)], state, words, has_verdict=never_winnable)

    def _advice(self, scene: Scene) -> list[Sentence]:
        if self.has_won:
            won = Sentence(f"You won in {self._score()}!", "good")
            return [won, Sentence("Enter opens the next board.")]
        verdict, wants_hint = self.solver.verdict(), self._hinted_at is self.game.history.now
        if isinstance(verdict, Impossible):
            offer = "u shuffles the tiles, to give a board that can be cleared."
            return self._lost(verdict) + ([Sentence(offer)] if self.puzzle.shuffle else [])
        if not wants_hint:
            return [] if self.refusal else [Sentence(self.game.guidance())]
        if isinstance(verdict, Solved):
            self.solver.remember_hint(verdict)
            return [Sentence(f"Hint: {self.game.show_hint(scene, verdict)}.", "accent")]
        if isinstance(verdict, Unknown):
            return [Sentence(f"No hint: the search is {verdict.reason}.", "warning")]
        return [Sentence("Looking for a hint…", "faint")]

    def _lost(self, verdict: Impossible) -> list[Sentence]:
        back = self.solver.moves_since_lost()
        if back is None:
            return [Sentence(f"This board cannot be won: {verdict.reason}.", "bad")]
        at_least = "" if isinstance(self.solver.verdict(back), Solved) else "at least "
        return [
            Sentence("This position can no longer be won.", "bad"),
            Sentence(f"Undo {at_least}{plural(back, 'move')} with the , key."),
        ]

    def _score(self) -> str:
        moves, best = plural(self.game.spent(), "move"), self.solver.opening_verdict()
        if (cost := self.game.cost()) is not None:
            moves += f" costing {format_cost(cost)}"
        if not (isinstance(best, Solved) and best.optimal):
            return moves
        if cost is not None:
            if math.isclose(cost, best.cost):
                return f"{moves}, the cheapest possible"
            return f"{moves}, against the cheapest, {format_cost(best.cost)}"
        if not playback_of(self.board, best).could_be_longer:
            return moves
        if best.length == self.game.spent():
            return f"{moves}, the fewest possible"
        return f"{moves}, against the fewest, {best.length:,}"

    def panels(self) -> dict[str, Panel]:
        return {"Play": self._score_rows}

    def _score_rows(self, width: int, height: int) -> list[Row]:
        rows = [Row(f" Your moves: {self.game.spent():,}", "accent")]
        if (cost := self.game.cost()) is not None:
            rows.append(Row(f" Your cost: {format_cost(cost)}", "accent"))
        is_flat = height < 14 and width >= 2 * SCORE_WIDTH
        at_start, now = self.solver.opening_verdict(), self.solver.verdict()
        for name, verdict in ("From the start", at_start), ("From here", now):
            text, tone = "working it out…", "faint"
            if self.has_won and name == "From here":
                text, tone = "won", "good"
            elif isinstance(verdict, Solved):
                start = self.game.remaining(self.game.history.past[0])
                text, tone = measure(start, verdict), "good"
            elif verdict:
                text, tone = verdict.status, "bad" if isinstance(verdict, Impossible) else "warning"
            rows += paragraph(f"{name}: {text}", SCORE_WIDTH if is_flat else width, tone)
        scene = self.game.scene()
        if is_flat:
            legend = legend_rows(scene, self.puzzle, width - SCORE_WIDTH, height)
            return beside(rows, legend, SCORE_WIDTH)
        return [*rows, Row(""), *legend_rows(scene, self.puzzle, width, height - len(rows) - 1)]

    def _attempt(self, move: Callable[[], object]) -> None:
        self.refusal = ""
        try:
            if not self.has_won:
                move()
        except RuleError as error:
            self.refusal = str(error)

    def commands(self) -> dict[str, Command]:
        game = self.game
        commands: dict[str, Command] = {
            **arrows(lambda direction: self._attempt(partial(game.press, direction))),
            "hint": self.hint,
            "undo": partial(self._change_history, game.history.undo),
            "redo": partial(self._change_history, game.history.redo),
            "restart": self._restart,
        }
        for name, direction in DIAGONALS.values() if game.has_diagonals else ():
            commands[name] = partial(self._attempt, partial(game.press, direction))
        if not self.has_won:
            commands["pick"] = lambda: self._pick(game.cursor)
        if not self.has_won and self.puzzle.shuffle:
            commands["shuffle"] = self._shuffle
        return commands

    def _pick(self, cell: Cell) -> None:
        if 1 <= cell[0] <= self.board.height and 1 <= cell[1] <= self.board.width:
            self.game.cursor = cell
            self._attempt(lambda: self.game.pick(cell))

    def point(self, origin: Cell, cell: Cell) -> None:
        if origin != cell:
            self.game.held = None
            self._pick(origin)
        self._pick(cell)

    def hint(self) -> None:
        self.refusal, self.game.held, self._hinted_at = "", None, self.game.history.now

    def _change_history(self, step: Callable[[], object]) -> None:
        self.refusal, self.game.held = "", None
        step()

    def _restart(self) -> None:
        while len(self.game.history.past) > 1:
            self._change_history(self.game.history.undo)

    def cancel(self) -> bool:
        held, self.game.held = self.game.held, None
        return held is not None

    async def _shuffle(self) -> None:
        assert self.puzzle.shuffle
        shuffling = self.puzzle.shuffle(self.game.history.now)
        if state := await work(self.prompts, "Shuffling", shuffling):
            self._change_history(partial(self.game.history.push, state))
