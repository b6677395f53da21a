"""The screen that all three puzzles share. It holds a board and a mode, and shows its frame."""

from collections.abc import Callable
from time import perf_counter
from typing import TYPE_CHECKING, Any, ClassVar, cast

from textual.app import ComposeResult

from core.replay.timeline import Timeline
from core.search import Solved, Strategy
from puzzles.build import AnyBoard
from puzzles.catalog import PUZZLES, timeline_of
from puzzles.questions import best_search, question_of, questions_of
from tui.drawing.palette import Palette
from tui.frame import Frame
from tui.jobs import solving
from tui.modes.base import Mode, Reply
from tui.modes.compare import CompareMode
from tui.modes.edit import EditMode
from tui.modes.play import PlayMode
from tui.modes.solution import SolutionMode
from tui.modes.watch import WatchMode
from tui.screens import boards, files, generating
from tui.screens.asking import AskingScreen
from tui.screens.help import Help, Legend
from tui.shelf import Place
from tui.verdicts import verdict
from tui.widgets.bars import Asked, Footer, Header, TimelineBar, Why
from tui.widgets.desk import Desk
from tui.widgets.grid import Grid
from tui.widgets.panel import SidePanel

if TYPE_CHECKING:
    from tui.app import Gridlight

FRAME_TIME, FLAT_OUT_FRAME_TIME = 1 / 60, 1 / 10
SOLVING_SECONDS = 10


class Workbench(AskingScreen):
    puzzle: ClassVar[str]
    about: ClassVar[str]
    legend: ClassVar[Legend]
    rivals: ClassVar[tuple[str, ...]]
    """What to compare with: the first of these that applies and is not being watched."""
    editor: ClassVar[type[EditMode]]
    game_mode: ClassVar[type[PlayMode]] = PlayMode

    def __init__(self, gridlight: "Gridlight", place: Place) -> None:
        super().__init__()
        self.gridlight, self.place = gridlight, place
        self.chosen: dict[str, str] = {}
        """The strategy last chosen for each question."""
        self.playing: PlayMode | None = None
        self.watching = self._new_watch(place.board, speed=15)
        self.mode: Mode = self.watching
        self.is_zen = False
        self.header, self.desk, self.why = Header(), Desk(), Why()
        self.timeline_bar, self.footer = TimelineBar(), Footer()
        self._is_stale, self._painted_at = True, 0.0

    # Showing.

    def compose(self) -> ComposeResult:
        yield from (self.header, self.desk, self.why, self.timeline_bar, self.footer)

    @property
    def palette(self) -> Palette:
        return self.gridlight.palette

    def frame(self) -> Frame:
        return self.mode.frame()

    def repaint(self) -> None:
        self._is_stale, self._painted_at = not self.desk.size, perf_counter()
        if self._is_stale:
            return
        frame, mode = self.frame(), self.mode
        self.header.show(
            list(PUZZLES), self.puzzle, self.place.heading, frame.strategy, mode.title, frame.state
        )
        self.desk.show(frame, mode.panels(), self.palette, self.is_zen)
        self.why.show(frame.words)
        self.timeline_bar.show(frame.ruler)
        self.footer.show(frame.hints)

    def tick(self, elapsed: float) -> bool:
        """Do a slice of work, and repaint if that is due. Returns whether more work waits."""
        self._is_stale |= self.mode.tick(elapsed) | self.desk.has_moved()
        interval = FLAT_OUT_FRAME_TIME if self.mode.flat_out else FRAME_TIME
        if self._is_stale and perf_counter() - self._painted_at >= interval:
            self.repaint()
        return self.mode.busy

    def on_screen_suspend(self) -> None:
        self.mode.leave()

    def on_screen_resume(self) -> None:
        self._is_stale = True

    # Changing board and mode.

    def strategies_for(self, board: AnyBoard) -> dict[str, Strategy[Any]]:
        return question_of(board).strategies

    def _new_watch(self, board: AnyBoard, speed: float) -> WatchMode:
        question = question_of(board)
        strategy = self.strategies_for(board).get(self.chosen.get(question.title, ""))
        return WatchMode(self, timeline_of(board, strategy or question.opening), speed)

    def show(self, place: Place) -> None:
        self.place, self.playing = place, None
        self.watch_board(place.board)

    def watch_board(self, board: AnyBoard) -> None:
        self.watching.timeline.stop("another search has begun")
        self.watching = self._new_watch(board, self.watching.player.speed)
        self.enter(self.watching)

    def enter(self, mode: Mode) -> None:
        self.mode.leave()
        self.mode, self._is_stale = mode, True

    def back_to_watching(self) -> None:
        self.enter(self.watching)

    def timeline_in_view(self) -> Timeline[Any]:
        if isinstance(self.mode, WatchMode):
            return self.mode.timeline
        return self._new_watch(self.mode.position_now(), speed=1).timeline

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
            own, strategies = (
                self._new_watch(board, speed).timeline.strategy,
                self.strategies_for(board),
            )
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

    def do_zen(self) -> None:
        self.is_zen = not self.is_zen
        self.set_class(self.is_zen, "zen")

    def do_help(self) -> None:
        self.app.push_screen(Help(self.about, self.legend, self.palette))

    def _turn_panel(self, direction: int) -> None:
        names, panel = list(self.mode.panels()), self.desk.panel
        if panel.current in names:
            panel.action_open(names[(names.index(panel.current) + direction) % len(names)])

    def do_next_panel(self) -> None:
        self._turn_panel(1)

    def do_previous_panel(self) -> None:
        self._turn_panel(-1)

    def do_up(self) -> None:
        self.desk.panel.move(-1)

    def do_down(self) -> None:
        self.desk.panel.move(1)

    def do_choose(self) -> None:
        self._follow(self.desk.panel.current, self.desk.panel.choice())

    # The mouse.

    def _follow(self, panel: str, target: int | str | None) -> None:
        if isinstance(target, str):
            self.gridlight.run_command(target)
        elif target is not None:
            self.mode.choose_in(panel, target)

    def on_side_panel_chosen(self, message: SidePanel.Chosen) -> None:
        self._follow(message.panel, message.target)
        self.repaint()

    def on_asked(self, message: Asked) -> None:
        self.gridlight.run_command(message.command)

    def on_grid_pointed(self, message: Grid.Pointed) -> None:
        self.mode.settle()
        if message.origin == message.cell:
            self.mode.click(message.cell)
        else:
            self.mode.drag(message.origin, message.cell)
        self.repaint()

    def on_timeline_bar_scrubbed(self, message: TimelineBar.Scrubbed) -> None:
        self.mode.go_to(message.position)
        self._is_stale = True
