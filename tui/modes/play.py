"""Playing a board, while each position is solved in the background."""

import math
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from time import perf_counter

from core.board import Board, Cell, RuleError
from core.search.outcomes import Impossible, Solved, Unknown
from core.words import Sentence, format_cost, plural
from puzzles.registry import best_search
from puzzles.shared.display.scene import Scene
from tui.frame import Frame, Pane, Panel, Row
from tui.modes.base import Command, Mode, arrows
from tui.modes.game_in_progress import GameInProgress
from tui.modes.position_solver import PositionSolver
from tui.panels.rows import beside, paragraph
from tui.panels.scores import advice_for_stars, clock, describe_win, stars
from tui.panels.why import legend_rows
from tui.prompts import Prompts, work
from tui.stores.games import GameStore
from tui.stores.settings import Settings
from tui.verdicts import TONES, measure, playback_of

SCORE_WIDTH = 38
CELEBRATION_SECONDS = 0.9
HINT_SECONDS = 0.15
"""A hint may hold up the keys for so long, so that an Enter typed straight after it plays it."""
DIAGONALS = {
    "up": ("up_right", (-1, 1)),
    "right": ("down_right", (1, 1)),
    "down": ("down_left", (1, -1)),
    "left": ("up_left", (-1, -1)),
}
"""Shift turns an arrow 45° clockwise. For each arrow: that command, and its direction."""


class PlayMode(Mode):
    title = "PLAY"
    is_playing = True

    def __init__(
        self, prompts: Prompts, board: Board, store: GameStore, settings: Settings
    ) -> None:
        super().__init__(prompts, board)
        self.sitting, self._settings = GameInProgress(board, store), settings
        self.game = self.sitting.game
        self.solver = PositionSolver(self.game, best_search)
        self.refusal = ""
        self._hinted_at: object = None
        self._hint: Solved | None = None
        """The solution whose first move is on show."""
        self._celebrated = 0.0
        self.sitting.refresh()

    @property
    def has_won(self) -> bool:
        return self.sitting.has_won

    def leave(self) -> None:
        self.sitting.keep()

    def current_board(self) -> Board:
        if self.has_won or len(self.game.history.past) == 1:
            return self.board
        position: Board = self.game.remaining(self.game.history.now)
        return replace(position, note="")

    def tick(self, elapsed: float) -> bool:
        has_changed = self.solver.advance()
        if has_changed:
            self._take_stock()
        if self.has_won and self._celebrated < 1:
            self._celebrated, has_changed = self._celebrated + elapsed / CELEBRATION_SECONDS, True
        return self.sitting.tick(elapsed) or has_changed

    @property
    def busy(self) -> bool:
        return self.solver.busy

    def _take_stock(self) -> None:
        """Catch up with a move, or with a verdict that has just come."""
        best, verdict = self.solver.opening_verdict(), self.solver.verdict()
        if (
            isinstance(best, Solved)
            and best.optimal
            and playback_of(self.board, best).could_be_longer
        ):
            self.sitting.saved.par = best.cost
        self.sitting.refresh()
        self._celebrated = self._celebrated if self.has_won else 0
        if self._hinted_at is not self.game.history.now:
            self._hinted_at = self._hint = None
        elif isinstance(verdict, Solved) and not (self._hint or self.has_won):
            self._hint, self.game.cursor = (
                verdict,
                self.game.piece_of(self.game.first_move(verdict)),
            )
            self.solver.remember_hint(verdict)

    def frame(self) -> Frame:
        scene = self.game.victory(min(1, self._celebrated)) if self.has_won else self.game.scene()
        scene.facts["moves"] = f"{self.game.spent():,}"
        words = [Sentence(self.refusal, "warning")] if self.refusal else []
        state = "won" if self.has_won else "your move"
        words += self._advice(scene)
        never_winnable = isinstance(self.solver.opening_verdict(), Impossible)
        frame = Frame([Pane("Board", scene)], state, words, has_verdict=never_winnable)
        frame.hides_counts = not self._settings.assist
        return frame

    def _advice(self, scene: Scene) -> list[Sentence]:
        if win := self.sitting.win:
            won = f"{stars(win, self.sitting.saved.par)} You won in {self._score()}!"
            advice = advice_for_stars(win, self.sitting.saved.par)
            return [
                Sentence(won, "good"),
                Sentence(f"Enter plays the next board. {advice}".strip()),
            ]
        verdict, wants_hint = self.solver.verdict(), self._hinted_at is not None
        is_told = wants_hint or self._settings.assist or self.solver.moves_since_lost() is None
        if isinstance(verdict, Impossible) and is_told:
            offer = "u shuffles the tiles, to give a board that can be cleared."
            return self._lost(verdict) + ([Sentence(offer)] if self.game.can_shuffle else [])
        if not wants_hint:
            return [] if self.refusal else [Sentence(self.game.guidance())]
        if self._hint:
            hint = Sentence(f"Hint: {self.game.show_hint(scene, self._hint)}.", "accent")
            return [hint, Sentence("Enter plays it.")] if self._is_at_hint else [hint]
        if isinstance(verdict, Unknown):
            return [Sentence(f"No hint: the search is {verdict.reason}.", "warning")]
        return [Sentence("Looking for a hint…", "faint")]

    @property
    def _is_at_hint(self) -> bool:
        game = self.game
        if not self._hint or game.held:
            return False
        return game.cursor == game.piece_of(game.first_move(self._hint))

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
        saved, cost = self.sitting.saved, self.game.cost()
        is_flat = height < 14 and width >= 2 * SCORE_WIDTH
        score = f"Moves {self.game.spent():,}" if cost is None else f"Cost {format_cost(cost)}"
        score += "" if saved.par is None else f", par {format_cost(saved.par)}"
        spent = f"Time {clock(saved.seconds)}   Hints {saved.hints}"
        # A flat panel may have only two rows, and the assist needs one of them.
        if is_flat and len(both := f" {score}   {spent}") <= SCORE_WIDTH:
            rows = [Row(both, "accent")]
        else:
            rows = [Row(f" {score}", "accent"), Row(f" {spent}")]
        lines = [(f"Best: {describe_win(saved.best, saved.par)}", "good")] if saved.best else []
        for text, tone in self._assist(), *lines:
            rows += paragraph(text, SCORE_WIDTH if is_flat else width, tone)
        scene = self.game.scene()
        if is_flat:
            legend = legend_rows(scene, self.puzzle, width - SCORE_WIDTH, height)
            return beside(rows, legend, SCORE_WIDTH)
        return [*rows, Row(""), *legend_rows(scene, self.puzzle, width, height - len(rows) - 1)]

    def _assist(self) -> Sentence:
        if self.has_won:
            return Sentence("")
        if not self._settings.assist:
            return Sentence("i shows how far there is to go.", "faint")
        verdict = self.solver.verdict()
        if isinstance(verdict, Solved):
            here = self.game.remaining(self.game.history.now)
            return Sentence(f"From here: {measure(here, verdict)}", "good")
        if not verdict:
            return Sentence("From here: working it out…", "faint")
        return Sentence(f"From here: {verdict.status}", TONES[verdict.status])

    def _attempt(self, move: Callable[[], object]) -> None:
        self.refusal = ""
        try:
            if not self.has_won:
                move()
        except RuleError as error:
            self.refusal = str(error)
        self._take_stock()

    def commands(self) -> dict[str, Command]:
        game = self.game
        commands: dict[str, Command] = {
            **arrows(lambda direction: self._attempt(partial(game.press, direction))),
            "hint": self.hint,
            "undo": partial(self._change_history, game.history.undo),
            "redo": partial(self._change_history, game.history.redo),
            "restart": partial(self._change_history, self.sitting.start_afresh),
            "assist": self._toggle_assist,
        }
        for name, direction in DIAGONALS.values() if game.has_diagonals else ():
            commands[name] = partial(self._attempt, partial(game.press, direction))
        if not self.has_won:
            commands["pick"] = self._enter
        if not self.has_won and self.game.can_shuffle:
            commands["shuffle"] = self._shuffle
        return commands

    def _toggle_assist(self) -> None:
        self._settings.assist = not self._settings.assist
        self._settings.save()

    def _enter(self) -> None:
        if self._hint and self._is_at_hint:
            self._attempt(partial(self.game.play, self.game.first_move(self._hint)))
        elif self._hint or self._hinted_at is None or self.solver.verdict():
            self.point(self.game.cursor, self.game.cursor)

    def _holds(self, cell: Cell) -> bool:
        return 1 <= cell[0] <= self.board.height and 1 <= cell[1] <= self.board.width

    def point(self, origin: Cell, cell: Cell) -> None:
        if origin == cell and self._holds(cell):
            self.game.cursor = cell
            self._attempt(partial(self.game.pick, cell))
        elif self._holds(origin) and self._holds(cell):
            self._attempt(partial(self.game.drag, origin, cell))

    def overshoot(self, origin: Cell, cell: Cell) -> None:
        if self._holds(origin) and self._holds(cell):
            self._attempt(partial(self.game.overshoot, origin, cell))

    def hint(self) -> None:
        """Asking again in the same position costs nothing, and brings the cursor back."""
        if self.has_won:
            return
        self.sitting.saved.hints += self._hinted_at is None
        self.refusal, self.game.held = "", None
        self._hinted_at, self._hint = self.game.history.now, None
        deadline = perf_counter() + HINT_SECONDS
        while not self.solver.verdict() and perf_counter() < deadline:
            self.solver.advance()
        self._take_stock()

    def _change_history(self, step: Callable[[], object]) -> None:
        self.refusal, self.game.held = "", None
        step()
        self._take_stock()

    def cancel(self) -> bool:
        """Lets go, and clears the message. A stray Esc must not leave the game."""
        self.refusal, self.game.held = "", None
        return True

    async def _shuffle(self) -> None:
        shuffling = self.game.shuffled(self.game.history.now)
        if state := await work(self.prompts, "Shuffling", shuffling):
            self.sitting.saved.hints += 1
            self._change_history(partial(self.game.history.push, state))
            self.prompts.tell("Shuffled, into an order that can be cleared. That counts as a hint.")
