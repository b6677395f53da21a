"""Filling the browser with a session's boards, levels, lessons and exercises, and opening one."""

from collections.abc import Awaitable, Callable
from functools import partial

from tui.browser.browser import Browser
from tui.browser.section import Item, ListedSection, Opener, Section
from tui.flows.board_sections import BoardSection, ExampleSection, LevelSection
from tui.flows.drilling import exercise_section
from tui.flows.learning import close_lesson
from tui.flows.lesson_section import Cover, LessonSection, read_covers
from tui.flows.new_boards import enter_card, new_board
from tui.flows.opening import open_file
from tui.frame import Span
from tui.session.board_set import BoardSet
from tui.session.session import Session

WATCH = "Watch"
PLAY = "Play"
LEARN = "Learn"
FILES = "Your files"


class SessionCatalogue:
    """This lists the browser's sections for one puzzle. A new section is added here."""

    def __init__(self, session: Session, covers: list[Cover], puzzle_name: str) -> None:
        self._session = session
        self._tab = session.tabs[puzzle_name]
        puzzle = self._tab.puzzle
        self.shortcuts: dict[str, Opener] = {"open": self._on_own_tab(open_file)}
        if puzzle.generator or puzzle.editor:
            self.shortcuts["new"] = self._on_own_tab(new_board)

        about = "Boards that each show something about a search"
        examples = session.bundled_set(puzzle_name)
        self._examples = ExampleSection(session, examples, WATCH, "Examples", about)
        self._levels = [LevelSection(session, puzzle, level, PLAY) for level in puzzle.levels]
        self.lessons = LessonSection(session, covers, puzzle_name, LEARN)
        self._exercises = exercise_section(session, LEARN)
        self._files = [
            BoardSection(session, board_set, FILES, board_set.title, board_set.source)
            for board_set in _own_sets(session)
        ]
        self.sections: list[Section] = [
            self._examples,
            *self._levels,
            *self._card_sections(),
            self.lessons,
            self._exercises,
            *self._files,
            self._adding_section(),
        ]

    def _on_own_tab(self, flow: Callable[[Session], Awaitable[None]]) -> Opener:
        async def switch_and_run() -> None:
            self._session.switch_to(self._tab.puzzle.name)
            await flow(self._session)

        return switch_and_run

    def _card_sections(self) -> list[Section]:
        card = self._tab.puzzle.card
        if not card:
            return []
        item = Item(
            name=f"Enter a {card}",
            open=partial(enter_card, self._session),
            picture=Span("+", "brand"),
            about="The boxed game prints each puzzle on a card. Copy its cars here, to get a hint.",
        )
        return [ListedSection(PLAY, "Enter a card", "Stuck on a card of the real game?", [item])]

    def _adding_section(self) -> Section:
        sign = Span("+", "brand")
        items = []
        if "new" in self.shortcuts:
            about = "Have a board generated, or draw one in the editor."
            items.append(Item("New board", self.shortcuts["new"], sign, about=about))
        about = "Open a file of boards, or a Python search of your own to have it checked."
        items.append(Item("Open a file", self.shortcuts["open"], sign, about=about))
        return ListedSection(FILES, "New or open", "Boards of your own", items)

    def section_of_board(self) -> Section:
        """Return the section that has the tab's board, or else the examples."""
        sections = (*self._levels, *self._files)
        board_set = self._tab.selection.board_set
        holders = (section for section in sections if section.board_set is board_set)
        return next(holders, self._examples)

    def section_for(self, command: str) -> Section:
        if command == "learn":
            return self._exercises if self._tab.mode.is_drilling else self.lessons
        if command == "new_game" and self._levels:
            return self._level_to_play()
        section = self.section_of_board()
        return self._examples if section in self._levels else section

    def _level_to_play(self) -> LevelSection:
        """Return the level on show or the last played. Once that is all won, return a harder."""
        on_show = self.section_of_board()
        if isinstance(on_show, LevelSection):
            current = on_show
        else:
            current = max(self._levels, key=lambda level: level.progress.last_played_at)
        onward = self._levels[self._levels.index(current) :]
        return next((level for level in onward if not level.progress.is_done), current)


def _own_sets(session: Session) -> list[BoardSet]:
    """Return the user's open files, and then the boards that are in no file."""
    board_sets = [
        board_set
        for board_set in session.board_sets
        if not board_set.is_bundled and board_set is not session.made_here
    ]
    return [*board_sets, session.made_here] if session.made_here.entries else board_sets


async def browse(session: Session, command: str, news: str = "") -> None:
    """Open the browser at the section for a command, and then open whatever is chosen in it."""
    session.keep_games()  # so that the browser has their moves and their clocks
    catalogue_of = partial(SessionCatalogue, session, read_covers(session))
    browser = Browser(list(session.tabs), session.tab.puzzle.name, catalogue_of)
    browser.can_quit = session.can_quit
    catalogue = browser.catalogue
    assert isinstance(catalogue, SessionCatalogue)
    if command == "list":
        browser.enter(catalogue.section_of_board())
    else:
        browser.run(command)
    if news:
        way_on = "Enter goes on to the next." if catalogue.lessons.unfinished else "G has games."
        browser.news = f"{news} {way_on}"

    while True:
        await session.prompts.browse(browser, lambda: session.palette)
        if not browser.choice or await _open(session, browser.choice):
            return
        browser.is_closed = False


async def _open(session: Session, choice: Opener) -> bool:
    """Open a choice in place of any lesson. If it fails or is given up, go back and say False."""
    tab = session.tab
    classroom = session.classroom
    before = _what_is_open(session)
    if classroom:
        close_lesson(session)  # first, or the lesson's heuristic would search the new board
    await choice()
    if session.classroom:
        return True
    if _what_is_open(session) != before:
        session.places_before_lesson.clear()
        return True
    session.classroom = classroom
    session.switch_to(tab.puzzle.name)
    return False


def _what_is_open(session: Session) -> list[object]:
    return [(tab.mode, tab.watching) for tab in session.tabs.values()]
