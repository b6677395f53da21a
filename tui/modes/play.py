"""Playing a board, while each position is solved in the background."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from time import perf_counter

from core.board import Board, Cell, RuleError
from core.search.outcomes import Impossible, Solved, Unknown
from core.words import plural
from puzzles.registry import best_search
from puzzles.shared.display.scene import Scene
from puzzles.shared.display.sentence import Sentence
from tui.frame import Frame, Pane, Panel, Row
from tui.modes.base import Command, Mode, arrows
from tui.modes.game_in_progress import GameInProgress
from tui.modes.position_solver import PositionSolver
from tui.panels.play import play_rows
from tui.panels.scores import win_sentences
from tui.prompts import Prompts, work
from tui.stores.games import GameStore
from tui.stores.settings import Settings
from tui.verdicts import TONES, measure, playback_of

CELEBRATION_SECONDS = 0.9
HINT_SECONDS = 0.15
"""A hint may hold up the keys for so long, so that an Enter typed straight after it plays it."""
DIAGONALS = {
    "up": ("up_right", (-1, 1)),
    "right": ("down_right", (1, 1)),
    "down": ("down_left", (1, -1)),
    "left": ("up_left", (-1, -1)),
}
"""Shift turns an arrow 45° clockwise. This gives each arrow's new command and direction."""
OFFER_TO_SHUFFLE = Sentence("u shuffles the tiles, to give a board that can be cleared.")


class PlayMode(Mode):
    """This mode passes keys and the mouse to the puzzle's game, and gives hints and advice."""

    title = "Play"
    footer = (
        "play_next",
        "pick",
        "next_piece",
        "diagonal",
        "undo",
        "hint",
        "watch",
        "list",
        "quit",
    )
    is_playing = True
    game_in_progress: GameInProgress

    def __init__(
        self, prompts: Prompts, board: Board, store: GameStore, settings: Settings
    ) -> None:
        super().__init__(prompts, board)
        self.game_in_progress = GameInProgress(board, store)
        self.game = self.game_in_progress.game
        self.solver = PositionSolver(self.game, best_search)
        self.shown_hint: Solved | None = None
        """The solution whose first move is on show as a hint."""
        self._settings = settings
        self._refusal = ""
        """Why the last move was refused, if it was."""
        self._hint_asked_in: object = None
        """The state of the game in which a hint was asked for, until the game leaves it."""
        self._celebration = 0.0
        """How much of the celebration of a win has been shown, from 0 to 1."""
        self.game_in_progress.refresh()

    @property
    def has_won(self) -> bool:
        return self.game_in_progress.has_won

    def current_board(self) -> Board:
        if not self.game_in_progress.is_under_way:
            return self.board
        return replace(self._remaining_board(), note=self.game.rules.lasting_note())

    def _remaining_board(self) -> Board:
        board: Board = self.game.rules.remaining(self.game.history.now)
        return board

    def leave(self) -> None:
        self.game_in_progress.keep()

    # Time.

    @property
    def busy(self) -> bool:
        return self.solver.busy

    def tick(self, elapsed: float) -> bool:
        has_new_verdict = self.solver.advance()
        if has_new_verdict:
            self._refresh()
        is_celebrating = self.has_won and self._celebration < 1
        if is_celebrating:
            self._celebration = min(1, self._celebration + elapsed / CELEBRATION_SECONDS)
        has_clock_moved = self.game_in_progress.tick(elapsed)
        return has_new_verdict or is_celebrating or has_clock_moved

    def _refresh(self) -> None:
        """Catch up with a move, or with a verdict that has just come."""
        best = self._best_solution()
        if best and playback_of(self.board, best).could_be_longer:
            self.game_in_progress.saved.par = best.cost
        self.game_in_progress.refresh()
        if not self.has_won:
            self._celebration = 0
        self._refresh_hint()

    def _best_solution(self) -> Solved | None:
        """Return the best solution of the whole board, once it is proved to be the best."""
        outcome = self.solver.opening_verdict()
        return outcome if isinstance(outcome, Solved) and outcome.optimal else None

    # Commands.

    def commands(self) -> dict[str, Command]:
        commands = arrows(self._press)
        if self.game.has_diagonals:
            for name, direction in DIAGONALS.values():
                commands[name] = partial(self._press, direction)
        commands["hint"] = self.hint
        commands["undo"] = partial(self._change_history, self.game.history.undo)
        commands["redo"] = partial(self._change_history, self.game.history.redo)
        commands["restart"] = partial(self._change_history, self.game_in_progress.restart)
        commands["assist"] = self._toggle_assist
        if not self.has_won:
            commands["pick"] = self._pick
            if self.game.rules.can_shuffle:
                commands["shuffle"] = self._shuffle
        return commands

    def _attempt(self, move: Callable[[], object]) -> None:
        """Make a move, unless the game is won. A refusal is shown, not raised."""
        self._refusal = ""
        try:
            if not self.has_won:
                move()
        except RuleError as error:
            self._refusal = str(error)
        self._refresh()

    def _press(self, direction: Cell) -> None:
        self._attempt(partial(self.game.press, direction))

    def _pick(self) -> None:
        """Handle Enter: play the hint if the cursor is on it, or else pick the cursor's cell."""
        hint = self.shown_hint
        if hint and self._is_cursor_on(hint):
            self._attempt(partial(self.game.play, self.game.rules.first_move(hint)))
        elif not self._is_waiting_for_hint:
            self.point(self.game.cursor, self.game.cursor)

    def _let_go(self) -> None:
        self._refusal = ""
        self.game.held = None

    def _change_history(self, change: Callable[[], object]) -> None:
        self._let_go()
        change()
        self._refresh()

    def _toggle_assist(self) -> None:
        self._settings.assist = not self._settings.assist

    async def _shuffle(self) -> None:
        shuffling = self.game.rules.shuffled(self.game.history.now)
        state = await work(self.prompts, "Shuffling", shuffling)
        if state:
            self.count_hint()
            self._change_history(partial(self.game.history.push, state))
            self.prompts.tell("Shuffled, into an order that can be cleared. That counts as a hint.")

    def cancel(self) -> bool:
        """Let go of the piece, and clear the message. A stray Esc must not leave the game."""
        self._let_go()
        return True

    # The mouse.

    def _is_on_board(self, *cells: Cell) -> bool:
        height, width = self.board.height, self.board.width
        return all(1 <= row <= height and 1 <= column <= width for row, column in cells)

    def point(self, origin: Cell, cell: Cell) -> None:
        if not self._is_on_board(origin, cell):
            return
        if origin == cell:
            self.game.cursor = cell
            self._attempt(partial(self.game.pick, cell))
        else:
            self._attempt(partial(self.game.drag, origin, cell))

    def overshoot(self, origin: Cell, cell: Cell) -> None:
        if self._is_on_board(origin, cell):
            self._attempt(partial(self.game.overshoot, origin, cell))

    # Hints.

    def count_hint(self) -> None:
        if not self.has_won:
            self.game_in_progress.saved.hints += 1

    def hint(self) -> None:
        """Ask for a hint. Asking again in one position is free, and brings the cursor back."""
        if self.has_won:
            return
        if not self._wants_hint:
            self.count_hint()
        self._let_go()
        self._hint_asked_in = self.game.history.now
        self.shown_hint = None
        deadline = perf_counter() + HINT_SECONDS
        while not self.solver.verdict() and perf_counter() < deadline:
            self.solver.advance()
        self._refresh()

    @property
    def _wants_hint(self) -> bool:
        return self._hint_asked_in is not None

    @property
    def _is_waiting_for_hint(self) -> bool:
        return self._wants_hint and not self.shown_hint and not self.solver.verdict()

    def _refresh_hint(self) -> None:
        """Drop a hint that a move has outdated, or show one whose solution has been found."""
        if self._hint_asked_in is not self.game.history.now:
            self._hint_asked_in = None
            self.shown_hint = None
            return
        outcome = self.solver.verdict()
        if isinstance(outcome, Solved) and not self.shown_hint and not self.has_won:
            self.shown_hint = outcome
            self.game.cursor = self._piece_to_move(outcome)
            self.solver.remember_hint(outcome)

    def _piece_to_move(self, hint: Solved) -> Cell:
        return self.game.piece_of(self.game.rules.first_move(hint))

    def _is_cursor_on(self, hint: Solved) -> bool:
        return not self.game.held and self.game.cursor == self._piece_to_move(hint)

    # Showing.

    def frame(self) -> Frame:
        scene = self.game.victory(self._celebration) if self.has_won else self.game.scene()
        scene.facts["moves"] = f"{self.game.spent():,}"
        sentences = self._advice(scene)
        if self._refusal:
            sentences.insert(0, Sentence(self._refusal, "warning"))
        return Frame(
            panes=[Pane("", scene)],
            state="won" if self.has_won else "your move",
            sentences=sentences,
            has_verdict=isinstance(self.solver.opening_verdict(), Impossible),
            hides_counts=not self._settings.assist,
        )

    def _advice(self, scene: Scene) -> list[Sentence]:
        """Return what to say about the position. A hint is also drawn on the scene."""
        win = self.game_in_progress.win
        if win:
            par = self.game_in_progress.saved.par
            return win_sentences(self.game, win, par, self._best_solution())
        outcome = self.solver.verdict()
        if isinstance(outcome, Impossible) and self._may_reveal_loss():
            sentences = self._loss_sentences(outcome)
            return [*sentences, OFFER_TO_SHUFFLE] if self.game.rules.can_shuffle else sentences
        if self._wants_hint:
            return self._hint_sentences(scene)
        return [] if self._refusal else [Sentence(self.game.guidance())]

    def _may_reveal_loss(self) -> bool:
        """Return whether the user has asked for help, or the board could never be won."""
        return self._wants_hint or self._settings.assist or self.solver.moves_since_lost() is None

    def _loss_sentences(self, outcome: Impossible) -> list[Sentence]:
        moves_back = self.solver.moves_since_lost()
        if moves_back is None:
            return [Sentence(f"This board cannot be won: {outcome.reason}.", "bad")]
        is_enough = isinstance(self.solver.verdict(moves_back), Solved)
        at_least = "" if is_enough else "at least "
        return [
            Sentence("This position can no longer be won.", "bad"),
            Sentence(f"Undo {at_least}{plural(moves_back, 'move')} with the , key."),
        ]

    def _hint_sentences(self, scene: Scene) -> list[Sentence]:
        hint = self.shown_hint
        if hint:
            sentences = [Sentence(f"Hint: {self.game.show_hint(scene, hint)}.", "accent")]
            if self._is_cursor_on(hint):
                sentences.append(Sentence("Enter plays it."))
            return sentences
        outcome = self.solver.verdict()
        if isinstance(outcome, Unknown):
            return [Sentence(f"No hint: the search is {outcome.reason}.", "warning")]
        return [Sentence("Looking for a hint…", "faint")]

    def panels(self) -> dict[str, Panel]:
        return {"Play": self._play_rows}

    def _play_rows(self, width: int, height: int) -> list[Row]:
        return play_rows(self.game, self.game_in_progress.saved, self._assist(), width, height)

    def _assist(self) -> Sentence | None:
        """Return how far there is to go, or how to turn that on."""
        if self.has_won:
            return None
        if not self._settings.assist:
            return Sentence("i shows how far there is to go.", "faint")
        outcome = self.solver.verdict()
        if outcome is None:
            return Sentence("From here: working it out…", "faint")
        if isinstance(outcome, Solved):
            return Sentence(f"From here: {measure(self._remaining_board(), outcome)}", "good")
        return Sentence(f"From here: {outcome.status}", TONES[outcome.status])
