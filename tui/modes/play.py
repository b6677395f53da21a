"""Playing a board, while each position is solved in the background."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from time import perf_counter

from core.board import Board, Cell, RuleError
from core.search.costs import is_same_cost
from core.search.outcomes import Impossible, Solved, Unknown
from core.words import format_cost, plural
from puzzles.registry import best_search
from puzzles.shared.display.scene import Scene
from puzzles.shared.display.sentence import Sentence
from puzzles.shared.game import DrawnRefusalError
from tui.frame import Card, Frame, Pane, Span
from tui.modes.base import Command, Drag, Mode, arrows
from tui.modes.game_in_progress import GameInProgress
from tui.modes.position_solver import PositionSolver
from tui.panels.scores import Tally, clock, count_hints, result_card, stars
from tui.prompts import Prompts, work
from tui.stores.games import MOST_STARS, GameStore, Win
from tui.stores.settings import Settings
from tui.verdicts import playback_of

CELEBRATION_SECONDS = 0.9
HINT_SECONDS = 0.15
"""A hint may hold up the keys for so long, so that an Enter typed straight after it plays it."""
LAST_MOVE_SECONDS = 0.4
NO_ARROW_YET = 0, 0
HINT_PRICE = Sentence(f"A win earns up to {MOST_STARS} stars, and each hint costs one.", "faint")


class PlayMode(Mode):
    """This mode passes keys and the mouse to the puzzle's game, and gives hints and advice."""

    title = "Play"
    is_playing = True
    game_in_progress: GameInProgress

    def __init__(
        self,
        prompts: Prompts,
        board: Board,
        store: GameStore,
        settings: Settings,
        tally: Callable[[], Tally | None],
    ) -> None:
        """`tally` counts the wins in the board's level, if it has one."""
        super().__init__(prompts, board)
        self.game_in_progress = GameInProgress(board, store)
        self.game = self.game_in_progress.game
        self.solver = PositionSolver(self.game, best_search)
        self.shown_hint: Solved | None = None
        """The solution whose first move is on show as a hint."""
        self._settings = settings
        self._count_wins = tally
        self._tally: Tally | None = None
        """The tally as it stood when this game was won."""
        self._refusal: RuleError | None = None
        """Why the last move was refused, if it was."""
        self._half_diagonal: Cell | None = None
        """The first arrow of a diagonal move, or `NO_ARROW_YET`, while one is being typed."""
        self._is_dragging = False
        self._last_move_shows_for = 0.0
        self._hint_asked_in: object = None
        """The state of the game in which a hint was asked for, until the game leaves it."""
        self._celebration = 0.0
        """How much of the celebration of a win has been shown, from 0 to 1."""
        self._refresh()

    @property
    def has_won(self) -> bool:
        return self.game_in_progress.has_won

    def current_board(self) -> Board:
        if not self.game_in_progress.is_under_way:
            return self.board
        position = replace(self._remaining_board(), note=self.game.rules.lasting_note())
        board: Board = self.puzzle.without_stale_strategies(position)
        return board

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
        has_last_move_faded = 0 < self._last_move_shows_for <= elapsed
        self._last_move_shows_for = max(0, self._last_move_shows_for - elapsed)
        has_clock_moved = self.game_in_progress.tick(elapsed)
        return has_new_verdict or is_celebrating or has_last_move_faded or has_clock_moved

    def _refresh(self) -> None:
        """Catch up with a move, or with a verdict that has just come."""
        self._settle_par()
        self.game_in_progress.refresh()
        if not self.has_won:
            self._celebration = 0
            self._tally = None
        elif not self._tally:
            self._tally = self._count_wins()
        self._refresh_hint()

    def _settle_par(self) -> None:
        """Take par from the best solution found, unless a win has been measured against another."""
        saved = self.game_in_progress.saved
        found = self.solver.opening_verdict()
        if not (isinstance(found, Solved) and playback_of(self.board, found).could_be_longer):
            return
        if saved.par is None or (found.optimal and not saved.best):
            saved.par = found.cost

    @property
    def _is_par_proved(self) -> bool:
        par = self.game_in_progress.saved.par
        found = self.solver.opening_verdict()
        if par is None or not isinstance(found, Solved):
            return False
        return found.optimal and is_same_cost(found.cost, par)

    # Commands.

    @property
    def footer(self) -> tuple[str, ...]:
        """The footer leads with whatever gets the player on from where they are."""
        always = "watch", "list", "share", "quit", "cancel"
        if self.has_won:
            return "play_next", "restart", "undo", *always
        if self._loss():
            return "shuffle", "undo", "restart", *always
        if self._playable_hint:
            return "play_hint", "right", "undo", *always
        if self.game.has_piece_order:
            return "next_piece", "right", "undo", "hint", *always
        if self.game.is_walked:
            return "right", "diagonal", "undo", "hint", *always
        return "pick", "right", "undo", "hint", *always

    def commands(self) -> dict[str, Command]:
        game = self.game
        commands: dict[str, Command] = {
            "undo": partial(self._change_history, game.history.undo),
            "redo": partial(self._change_history, game.history.redo),
            "restart": partial(self._change_history, self.game_in_progress.restart),
        }
        if self.has_won:
            return commands
        commands |= arrows(self._press)
        commands |= {"hint": self.hint, "assist": self._toggle_assist}
        hint = self._playable_hint
        if hint:
            play_hint = partial(game.play, game.rules.first_move(hint))
            commands["play_hint"] = partial(self._attempt, play_hint)
        elif not game.has_piece_order:
            commands["pick"] = self._pick
        if game.has_diagonals:
            commands["diagonal"] = self._begin_diagonal
        if game.has_piece_order:
            commands["next_piece"] = partial(self._attempt, partial(game.choose_piece, 1))
            commands["previous_piece"] = partial(self._attempt, partial(game.choose_piece, -1))
        if game.rules.can_shuffle:
            commands["shuffle"] = self._shuffle
        return commands

    def _attempt(self, move: Callable[[], object]) -> None:
        """Make a move, unless the game is won. A refusal is shown, not raised."""
        self._clear_last_input()
        state_before = self.game.history.now
        try:
            if not self.has_won:
                move()
        except RuleError as error:
            self._refusal = error
        if self.game.history.now is not state_before:
            self._last_move_shows_for = LAST_MOVE_SECONDS
            self._charge_for_assist()
        self._refresh()

    def _clear_last_input(self) -> None:
        self._refusal = None
        self._half_diagonal = None
        self._last_move_shows_for = 0

    def _begin_diagonal(self) -> None:
        self._clear_last_input()
        self._half_diagonal = NO_ARROW_YET

    def _press(self, direction: Cell) -> None:
        if self._half_diagonal is not None:
            down = direction[0] or self._half_diagonal[0]
            across = direction[1] or self._half_diagonal[1]
            direction = down, across
            if not (down and across):
                self._half_diagonal = direction
                return
        self._attempt(partial(self.game.press, direction))

    def _pick(self) -> None:
        if not self._is_waiting_for_hint:
            self.point(self.game.cursor, self.game.cursor)

    def _let_go(self) -> None:
        self._clear_last_input()
        self.game.held = None

    def _change_history(self, change: Callable[[], object]) -> None:
        self._let_go()
        change()
        self._refresh()

    def _toggle_assist(self) -> None:
        self._settings.assist = not self._settings.assist
        self._charge_for_assist()

    def _charge_for_assist(self) -> None:
        """A game that is played with the assist has had at least one hint."""
        saved = self.game_in_progress.saved
        if self._settings.assist and not saved.hints:
            saved.hints = 1

    async def _shuffle(self) -> None:
        shuffling = self.game.rules.shuffled(self.game.history.now)
        state = await work(self.prompts, "Shuffling", shuffling)
        if state:
            self.game_in_progress.saved.hints += 1
            self._change_history(partial(self.game.history.push, state))
            self.prompts.tell("Shuffled, into an order that can be cleared. That counts as a hint.")

    def cancel(self) -> bool:
        """Let go of the piece, or give up a diagonal move, if there is either."""
        has_begun_a_move = self.game.held is not None or self._half_diagonal is not None
        self._let_go()
        return has_begun_a_move and not self.has_won

    # The mouse.

    def _is_on_board(self, *cells: Cell) -> bool:
        height, width = self.board.height, self.board.width
        return all(1 <= row <= height and 1 <= column <= width for row, column in cells)

    def drag_over(self, drag: Drag | None) -> None:
        if drag is None:
            self._is_dragging = False
        elif self.game.follows_drags and self._is_on_board(*drag):
            origin, cell = drag
            if self._is_dragging:
                self._attempt(partial(self.game.follow, cell))
            else:
                self._attempt(partial(self.game.drag, origin, cell))
            self._is_dragging = True

    def point(self, origin: Cell, cell: Cell) -> None:
        if self._is_dragging:
            self._end_drag(origin, cell)
        elif not self._is_on_board(origin, cell):
            return
        elif origin == cell:
            self.game.cursor = cell
            self._attempt(partial(self.game.pick, cell))
        else:
            self._attempt(partial(self.game.drag, origin, cell))

    def overshoot(self, origin: Cell, cell: Cell) -> None:
        if self._is_dragging:
            self._end_drag(origin, cell)
        elif self._is_on_board(origin, cell):
            self._attempt(partial(self.game.overshoot, origin, cell))

    def _end_drag(self, origin: Cell, cell: Cell) -> None:
        self.drag_over((origin, cell))
        self.drag_over(None)

    # Hints.

    def hint(self) -> None:
        """Ask for a hint. Asking again in one position is free, and brings the cursor back."""
        if self.has_won:
            return
        if not self._wants_hint:
            self.game_in_progress.saved.hints += 1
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

    @property
    def _playable_hint(self) -> Solved | None:
        """The hint on show, unless the player has moved on to another piece."""
        hint = self.shown_hint
        if hint and not self.game.held and self.game.cursor == self._piece_to_move(hint):
            return hint
        return None

    # Showing.

    def frame(self) -> Frame:
        win = self.game_in_progress.win
        scene = self.game.victory(self._celebration) if win else self.game.scene()
        scene.has_rulers = False
        scene.legend = ()
        frame = Frame(
            panes=[Pane("", scene)],
            state="won" if win else "your move",
            corner=Span(clock(self.game_in_progress.saved.seconds), "faint"),
        )
        if win:
            scene.status = ()
            scene.board = None  # there are no moves left to count
            frame.card = self._card(win)
            return frame
        scene.status = [*scene.status, *self._status()]
        if self._last_move_shows_for:
            self.game.show_last_move(scene)
        frame.sentences = self._advice(scene)
        return frame

    def _card(self, win: Win) -> Card:
        par = self.game_in_progress.saved.par
        counts_cost = self.game.cost() is not None
        return result_card(
            self.game.result(),
            win,
            par,
            self._tally,
            counts_cost=counts_cost,
            is_proved=self._is_par_proved,
        )

    def _status(self) -> list[str]:
        """Return the phrases about the score, which follow those about the board."""
        saved = self.game_in_progress.saved
        phrases = []
        if self._settings.assist:
            phrases.append(self._distance_to_go())
        if saved.par is not None:
            phrases.append(f"par is {format_cost(saved.par)}")
        phrases.append(f"{count_hints(saved.hints)} used")
        if saved.has_watched:
            phrases.append("search seen")
        if saved.best:
            phrases.append(f"your best {stars(saved.best, saved.par)}")
        return phrases

    def _distance_to_go(self) -> str:
        outcome = self.solver.verdict()
        if outcome is None:
            return "working out the way…"
        if isinstance(outcome, Solved):
            playback = playback_of(self._remaining_board(), outcome)
            if playback.could_be_longer and not outcome.optimal:
                return f"best way found: {playback.measure()}"
            return f"{playback.measure()} to go"
        return "no way to win" if isinstance(outcome, Impossible) else "way unknown"

    def _advice(self, scene: Scene) -> list[Sentence]:
        """Return what to say just now. A hint or a refusal is also drawn on the scene."""
        loss = self._loss()
        if self._refusal:
            if isinstance(self._refusal, DrawnRefusalError):
                self._refusal.draw(scene)
            return [Sentence(str(self._refusal), "warning")]
        if self._half_diagonal is not None:
            return [Sentence("Press two arrows, such as ↑ and then → for ↗.")]
        if loss:
            return [Sentence(loss, "bad")]
        if self._wants_hint:
            has_cost_a_star = self.game_in_progress.saved.hints <= MOST_STARS
            return [self._hint_sentence(scene), *([HINT_PRICE] if has_cost_a_star else [])]
        return [Sentence(self.game.guidance())]

    def _loss(self) -> str:
        """Say that the game is lost, and what to do, once that is plain or help is wanted."""
        if not isinstance(self.solver.verdict(), Impossible):
            return ""
        can_shuffle = self.game.rules.can_shuffle
        moves_back = self.solver.moves_since_lost()
        if moves_back is None:
            way_out = "r to shuffle it" if can_shuffle else "w to watch a search prove it"
            return f"This board cannot be won. Press {way_out}."
        or_shuffle = ", or shuffle with r" if can_shuffle else ""
        if self._wants_hint or self._settings.assist:
            is_enough = isinstance(self.solver.verdict(moves_back), Solved)
            moves = ("" if is_enough else "at least ") + plural(moves_back, "move")
            return f"This position can no longer be won. Undo {moves} with u{or_shuffle}."
        if self.game.is_stuck():
            return f"{self.game.dead_end} Undo with u{or_shuffle}."
        return ""

    def _hint_sentence(self, scene: Scene) -> Sentence:
        hint = self.shown_hint
        if hint:
            offer = " Enter plays it." if self._playable_hint else ""
            return Sentence(f"Hint: {self.game.show_hint(scene, hint)}.{offer}", "accent")
        outcome = self.solver.verdict()
        if isinstance(outcome, Unknown):
            return Sentence(f"No hint: the search is {outcome.reason}.", "warning")
        return Sentence("Looking for a hint…", "faint")
