"""The whole app without its screen. Keys, the mouse and time go in, and content comes out."""

from collections.abc import Awaitable, Callable, Iterator, Set
from contextlib import contextmanager
from dataclasses import dataclass
from inspect import isawaitable

from core.board import DIRECTIONS, Cell, RuleError
from core.words import capitalised
from tui.flows import picking, welcome
from tui.flows.commands import available
from tui.flows.keeping import Keeper
from tui.flows.launch import open_launch
from tui.flows.recovery import Recovery
from tui.frame import NO_WORDS, Frame, Panel, Span
from tui.modes.base import Command, Drag, Mode
from tui.prompts import Prompts
from tui.session.classroom import Classroom, PageView, PanelRequest
from tui.session.session import Launch, Session
from tui.stores.drafts import DraftStore
from tui.stores.settings import Settings

RELOAD_SECONDS = 0.5
"""The user's own code is checked for changes this often."""
COMMANDS_WHILE_TYPING = frozenset({*DIRECTIONS, "place", "cancel"})


@dataclass
class ScreenContent:
    """Screen content is everything that the screen shows at one moment."""

    heading: str
    """The board's number and name."""
    corner: Span
    footer: list[str]
    """The commands for the footer."""
    frame: Frame
    panels: dict[str, Panel]
    page: PageView | None = None
    """The page of the lesson, if one is open."""
    panel_request: PanelRequest | None = None
    warning: str = ""
    """What cannot be kept on disk just now, if anything."""


class Controller:
    """A controller runs a session. The Textual app uses nothing else, and nor need a test."""

    def __init__(
        self, prompts: Prompts, launch: Launch | None = None, settings: Settings | None = None
    ) -> None:
        self.session = Session(prompts, launch or Launch(), settings or Settings())
        self.recovery = Recovery(self.session, DraftStore())
        self._keeper = Keeper(self.session, self.recovery)
        self._seconds_since_reload = 0.0
        self._shows_welcome = welcome.is_first_start(self.session)

    @property
    def mode(self) -> Mode:
        """The mode of the tab that is in view."""
        return self.session.tab.mode

    # Starting and ending.

    async def start(self) -> None:
        """Open what the command line asked for, and offer any work that an earlier run lost."""
        await open_launch(self.session)
        await self.recovery.offer()

    async def quit(self) -> bool:
        """Ask about any unsaved work, and return whether the app should end."""
        self.session.has_quit = await self._keeper.may_quit()
        return self.session.has_quit

    def close(self) -> None:
        """Store whatever should outlive this run, and stop the searches. Twice does no harm."""
        self.recovery.close()
        self.session.close()

    # Showing.

    def content(self) -> ScreenContent:
        """Return what the screen should show now."""
        tab = self.session.tab
        frame = tab.frame()
        content = ScreenContent(tab.heading, frame.corner, [], frame, {})
        content.warning = self._keeper.warning
        footer = tab.footer
        classroom = self.session.classroom
        if classroom:
            self._add_lesson(content, classroom)
            footer = classroom.footer(self.mode)
        elif self._shows_welcome and self.mode.is_watching:
            frame.card = welcome.card(self.session)
            content.corner = NO_WORDS
            footer = welcome.FOOTER
        else:
            content.panels = self.mode.panels()
        offered = {*self.offered(), *self.app_commands()}
        content.footer = [command for command in footer if command in offered]
        return content

    def _add_lesson(self, content: ScreenContent, classroom: Classroom) -> None:
        classroom.hide_answers(content.frame, self.mode)
        content.panels = classroom.visible_panels(self.mode)
        content.page = classroom.page_view(self.mode)
        if content.page.is_on_script:
            content.heading = classroom.lesson.title
            content.corner = Span(content.page.place, "faint")
            content.panel_request = classroom.panel_request

    def dismiss_welcome(self) -> None:
        self._shows_welcome = False

    @property
    def is_following_lesson(self) -> bool:
        """Whether a lesson's text is on show, so that ↑ and ↓ scroll that and not a panel."""
        classroom = self.session.classroom
        return classroom is not None and classroom.is_on_script(self.mode)

    # Time.

    def tick(self, elapsed: float, *, is_covered: bool = False) -> bool:
        """Let some seconds pass, and return whether the content has changed.

        While a dialog covers the screen, its searches and its clock stand still.
        """
        has_changed = self._follow_files(elapsed)
        if not is_covered:
            has_changed |= self.session.tab.tick(elapsed)
        has_changed |= self._keeper.tick(elapsed)
        return has_changed

    def _follow_files(self, elapsed: float) -> bool:
        self._seconds_since_reload += elapsed
        if self._seconds_since_reload < RELOAD_SECONDS:
            return False
        self._seconds_since_reload = 0
        return self.session.tab.follow_files()

    @property
    def busy(self) -> bool:
        """Whether there is work for `tick` that need not wait for the clock."""
        return self.session.tab.busy

    # Keys.

    def offered(self) -> Set[str]:
        """Return the names of the commands that keys may run just now."""
        if self.mode.is_typing:
            return COMMANDS_WHILE_TYPING
        return available(self.session).keys()

    def app_commands(self) -> Set[str]:
        """Return the names of the commands that apply just now, and that the app itself runs."""
        if self.mode.is_typing:
            return set()
        return {"help", "theme", "quit"} if self.session.can_quit else {"help", "theme"}

    async def run(self, name: str) -> None:
        """Run a command, which may ask questions. One that does not apply does nothing."""
        with self._acting():
            command = self.mode.commands().get(name) or self._session_command(name)
            reply = command() if command else None
            if isawaitable(reply):
                await reply

    async def run_flow(self, flow: Callable[[Session], Awaitable[None]]) -> None:
        """Run a flow that no key has asked for, such as opening a link."""
        with self._acting():
            self.mode.settle()
            await flow(self.session)

    @contextmanager
    def _acting(self) -> Iterator[None]:
        """Act for the user: show any rule that is broken, and then store what has changed."""
        self.dismiss_welcome()
        try:
            yield
        except RuleError as error:
            self.session.prompts.complain(capitalised(str(error)))
        self.session.remember_games()
        self._keeper.flush()

    def keep(self) -> None:
        """Write the latest moves, clocks and drafts now, as the app may end without warning."""
        self.session.keep_games()
        self.recovery.keep()
        self._keeper.flush()

    def _session_command(self, name: str) -> Command | None:
        """Find a command that is not the mode's own, once the mode has finished what it began."""
        if name != "cancel":
            self.mode.settle()
        return available(self.session).get(name)

    def type_key(self, key: str, character: str | None) -> bool:
        """Pass a key to a mode in which the user is typing. Return whether there was one."""
        if not self.mode.is_typing:
            return False
        self.mode.type_key(key, character)
        return True

    def reveal_panels(self) -> bool:
        """Show the panels that a lesson's page has hidden. Return whether it had hidden them."""
        classroom = self.session.classroom
        if not classroom or classroom.shows_panels:
            return False
        classroom.shows_panels = True
        return True

    # The mouse.

    def _is_on_board(self, *cells: Cell) -> bool:
        """A key may have changed the board while the report of a click was on its way."""
        scene = self.session.tab.frame().panes[0].scene
        return all(scene.holds(cell) for cell in cells)

    @property
    def needs_exact_cell(self) -> bool:
        """Whether a click would answer a question, so that a neighbouring cell will not do."""
        classroom = self.session.classroom
        quiz = classroom.open_quiz(self.mode) if classroom else None
        return quiz is not None and not quiz.choices

    def point(self, origin: Cell, cell: Cell) -> None:
        """Handle a drag from `origin` to `cell`. A click is a drag from a cell to itself."""
        if not self._is_on_board(origin, cell):
            return
        self.dismiss_welcome()
        classroom = self.session.classroom
        if classroom and self.needs_exact_cell:
            classroom.answer(cell)
        else:
            picking.point(self.session.tab, origin, cell)

    def overshoot(self, origin: Cell, cell: Cell) -> None:
        """Handle a drag from `origin` that has ended off the board, nearest to `cell`."""
        if self._is_on_board(origin, cell):
            self.mode.overshoot(origin, cell)

    def drag_over(self, drag: Drag | None) -> None:
        """Handle a drag whose button is still down. None means that it has been given up."""
        if drag is None or self._is_on_board(*drag):
            self.mode.drag_over(drag)

    def go_to(self, position: int) -> None:
        """Handle a click on the timeline."""
        self.dismiss_welcome()
        self.mode.go_to(position)

    def choose_in(self, panel: str, position: int) -> None:
        """Handle the choice of a row whose target is a position. Any other target is a command."""
        self.mode.choose_in(panel, position)

    def answer(self, choice: int) -> None:
        """Handle a click on one of the choices of a lesson's question."""
        classroom = self.session.classroom
        if classroom and classroom.open_quiz(self.mode):
            classroom.answer(choice)
