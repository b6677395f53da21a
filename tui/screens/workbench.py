"""The screen that all three puzzles share. It moves between boards and between modes."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, ClassVar, cast

from core.replay.timeline import Timeline
from core.search import Solved, Strategy
from puzzles.build import AnyBoard
from puzzles.catalog import timeline_of
from puzzles.questions import best_search, question_of, questions_of
from tui.jobs import solving
from tui.modes.base import Reply
from tui.modes.compare import CompareMode
from tui.modes.edit import EditMode
from tui.modes.play import PlayMode
from tui.modes.solution import SolutionMode
from tui.modes.watch import WatchMode
from tui.screens import boards, files, generating
from tui.screens.help import Help, Legend
from tui.screens.surface import Surface
from tui.shelf import Place
from tui.verdicts import verdict

if TYPE_CHECKING:
    from tui.app import Gridlight

SOLVING_SECONDS = 10


class Workbench(Surface):
    about: ClassVar[str]
    legend: ClassVar[Legend]
    rivals: ClassVar[tuple[str, ...]]
    """What to compare with: the first of these that applies and is not being watched."""
    editor: ClassVar[type[EditMode]]
    game_mode: ClassVar[type[PlayMode]] = PlayMode

    def __init__(self, gridlight: "Gridlight", place: Place) -> None:
        super().__init__(gridlight, place)
        self.chosen: dict[str, str] = {}
        """The strategy last chosen for each question."""
        self.playing: PlayMode | None = None
        self.watching = WatchMode(self, self._new_timeline(place.board), speed=15)
        self.mode = self.watching

    def strategies_for(self, board: AnyBoard) -> dict[str, Strategy[Any]]:
        return question_of(board).strategies

    def _strategy_for(self, board: AnyBoard) -> Strategy[Any]:
        question = question_of(board)
        return self.strategies_for(board).get(self.chosen.get(question.title, ""), question.opening)

    def _new_timeline(self, board: AnyBoard) -> Timeline[Any]:
        return timeline_of(board, self._strategy_for(board))

    def show(self, place: Place) -> None:
        self.place, self.playing = place, None
        self.watch_board(place.board)

    def watch_board(self, board: AnyBoard) -> None:
        self.watching.timeline.stop("another search has begun")
        self.watching = WatchMode(self, self._new_timeline(board), self.watching.player.speed)
        self.enter(self.watching)

    def back_to_watching(self) -> None:
        self.enter(self.watching)

    def timeline_in_view(self) -> Timeline[Any]:
        if isinstance(self.mode, WatchMode):
            return self.mode.timeline
        return self._new_timeline(self.mode.position_now())

    @property
    def has_unsaved_draft(self) -> bool:
        return isinstance(self.mode, EditMode) and self.mode.has_changes

    def leaving(self, then: Callable[[], Reply], *, keeping: bool = True) -> Reply:
        """Do something that ends the editor, having asked about unsaved work if there is any."""
        return boards.settle_draft(self, then, keeping) if self.has_unsaved_draft else then()

    def turn_page(
        self, direction: int, then: Callable[["Workbench"], Reply] | None = None
    ) -> Reply:
        return self.leaving(lambda: boards.turn_page(self, direction, then), keeping=False)

    async def choose_strategy(
        self, heading: str, board: AnyBoard, current: Strategy[Any]
    ) -> Strategy[Any] | None:
        strategies = self.strategies_for(board)
        choices = {name: f"{name:<11} {strategy.summary}" for name, strategy in strategies.items()}
        name = await self.choose(heading, choices, current.name)
        return strategies[name] if name else None

    def prefer(self, name: str) -> bool:
        """Use a strategy wherever it applies. Returns whether it applies to the board on show."""
        for question in questions_of(self.puzzle):
            if name in question.strategies:
                self.chosen[question.title] = name
        self.watch_board(self.watching.board)
        return self.watching.timeline.strategy.name == name

    def use_strategy(self, name: str, board: AnyBoard) -> None:
        self.chosen[question_of(board).title] = name
        self.watch_board(board)

    # The commands that apply in every mode, unless the mode has its own.

    def do_watch(self) -> Reply:
        def start() -> None:
            is_again = self.mode is self.watching
            board = self.place.board if is_again else self.mode.position_now()
            if board == self.watching.board:
                self.back_to_watching()
            else:
                self.watch_board(board)

        return self.leaving(start)

    def do_cancel(self) -> Reply:
        return self.leaving(self.back_to_watching)

    def do_play(self) -> Reply:
        def start() -> None:
            self.playing = self.playing or self.game_mode(self, self.place.board)
            self.enter(self.playing)

        return self.leaving(start)

    def do_hint(self) -> Reply:
        def start() -> None:
            self.do_play()
            cast(PlayMode, self.mode).do_hint()

        return self.leaving(start)

    def do_edit(self) -> None:
        if not isinstance(self.mode, EditMode):
            self.enter(self.editor(self, self.mode.position_now()))

    def do_strategy(self) -> Reply:
        async def choose() -> None:
            board, current = self.mode.position_now(), self.watching.timeline.strategy
            if strategy := await self.choose_strategy(
                question_of(board).title.capitalize(), board, current
            ):
                self.use_strategy(strategy.name, board)

        return self.leaving(choose)

    def do_compare(self) -> Reply:
        def start() -> None:
            board, speed = self.mode.position_now(), self.watching.player.speed
            own, strategies = self._strategy_for(board), self.strategies_for(board)
            rival = next(name for name in self.rivals if name in strategies and name != own.name)
            self.enter(CompareMode(self, board, [own, strategies[rival]], speed))

        return self.leaving(start)

    def do_solution(self) -> Reply:
        async def start() -> None:
            board, timeline = self.mode.position_now(), self.watching.timeline
            outcome, finder = timeline.outcome, timeline.strategy.name
            if board != timeline.board or not isinstance(outcome, Solved):
                if not (
                    result := await self.work(
                        "Solving", solving(best_search(board), SOLVING_SECONDS)
                    )
                ):
                    return
                outcome, finder = result.outcome, "auto"
            if isinstance(outcome, Solved):
                self.enter(SolutionMode(self, board, outcome, finder))
            else:
                self.tell(f"There is no solution to show. {verdict(board, outcome)}")

        return self.do_cancel() if isinstance(self.mode, SolutionMode) else self.leaving(start)

    def do_previous_board(self) -> Reply:
        return self.turn_page(-1)

    def do_next_board(self) -> Reply:
        return self.turn_page(1)

    def do_list(self) -> Reply:
        return self.leaving(lambda: boards.list_boards(self), keeping=False)

    def do_open(self) -> Reply:
        return self.leaving(lambda: boards.open_file(self), keeping=False)

    def do_new(self) -> Reply:
        return self.leaving(lambda: generating.new_board(self), keeping=False)

    async def do_save(self) -> None:
        await boards.save(self)

    def do_export(self) -> Reply:
        return files.export(self)

    def do_help(self) -> None:
        self.app.push_screen(Help(self.about, self.legend, self.palette))
