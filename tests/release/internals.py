"""The one module here that reaches past the commands and the API.

When the source moves, change this module to match. The tests that use it stay as they are.
"""

import asyncio
from typing import NamedTuple

from core.running.task import finish
from puzzles.lessons.reading import read_script
from puzzles.lessons.staging import stage_lesson
from puzzles.registry import PUZZLES
from puzzles.shared.overrides import Overrides
from tui.flows.controller import Controller
from tui.session.board_set import BoardSet
from tui.session.session import Launch
from tui.stores.lesson_progress import ProgressFile
from tui.stores.settings import Settings


def declared_events(board):
    """The kind and the fields of each event that a search of this puzzle may yield, by name.

    A list holds them, because a maze has two events that are called `enter`.
    """
    puzzle = PUZZLES[board.puzzle]
    timeline = puzzle.timeline(board, puzzle.opening(board))
    events = {}
    for step in timeline.log.step_numbered.values():
        fields = {board.subject if field == "subject" else field for field in step.fields}
        events.setdefault(step.name.lower(), []).append((step.kind.name.lower(), fields))
    return events


def load_settings(path=None):
    return Settings.load(path)


class Page(NamedTuple):
    title: str
    text: str
    board: object
    strategies: list[str]
    step: int | None
    """None in a race that plays by itself."""
    answer: object
    """The right cell, or the text of the right choice. None if nothing is asked."""


def read_lesson(path):
    """The lesson's title and its pages."""
    lesson = finish(stage_lesson(read_script(str(path))))
    pages = []
    for stage in lesson.stages:
        names = [strategy.name for strategy in stage.strategies]
        answer = _right_answer(stage) if stage.quiz else None
        pages.append(Page(stage.title, stage.text, stage.board, names, stage.position, answer))
    return lesson.title, pages


def _right_answer(stage):
    """Return a cell or a choice. A strategy is offered by its title, but given here by its name."""
    quiz = stage.quiz
    if not quiz.choices:
        return quiz.answer
    choice = quiz.choices[quiz.answer]
    return {strategy.title: strategy.name for strategy in stage.strategies}.get(choice, choice)


class _Prompts:
    """Recovers any draft that is offered, and keeps the messages."""

    def __init__(self):
        self.messages = []

    def tell(self, message):
        self.messages.append(message)

    def complain(self, message):
        self.messages.append(message)

    async def choose(self, heading, choices, current=None):
        return "recover" if "recover" in choices else None

    async def wait_for(self, heading, task):
        return task.finish().is_done


class HeadlessApp:
    """The app without a screen. It starts as the real one does, from the user's own folders."""

    def __init__(self, *, play=None, learn=None):
        """`play` is a file and the number of one of its boards. `learn` is a lesson's file."""
        launch = Launch()
        if play:
            path, number = play
            launch = Launch(BoardSet.of(str(path), Overrides()), number - 1, plays=True)
        elif learn:
            lesson = finish(stage_lesson(read_script(str(learn))))
            launch = Launch(learns=True, lesson=(str(learn), lesson))
        self._prompts = _Prompts()
        self._controller = Controller(self._prompts, launch, Settings.load())
        self._session = self._controller.session
        asyncio.run(self._controller.start())

    def close(self):
        self._controller.close()

    @property
    def messages(self):
        return self._prompts.messages

    @property
    def puzzle(self):
        """The one whose screen is in view."""
        return self._session.tab.puzzle.name

    def switch_to(self, puzzle):
        self._session.switch_to(puzzle)

    @property
    def board(self):
        """The one that is selected, without the moves of a game or the changes of a draft."""
        return self._session.tab.selection.board

    # Games.

    def undo(self):
        asyncio.run(self._controller.run("undo"))

    def redo(self):
        asyncio.run(self._controller.run("redo"))

    @property
    def position(self):
        """The board as the game's moves have left it."""
        return self._session.tab.mode.current_board()

    @property
    def clock_and_hints(self):
        saved = self._session.tab.mode.game_in_progress.saved
        return saved.seconds, saved.hints

    @property
    def best_win(self):
        """Its score, its hints and its seconds."""
        best = self._session.tab.mode.game_in_progress.saved.best
        return best and (best.score, best.hints, best.seconds)

    @property
    def par(self):
        return self._session.tab.mode.game_in_progress.saved.par

    # Drafts.

    @property
    def draft(self):
        """The rows and the header of the editor's unsaved draft."""
        draft = self._session.tab.unsaved_draft.editor.draft
        return draft.rows, dict(draft.header)

    @property
    def unsaved_boards(self):
        """Those that are in use, but in no file and no editor."""
        return list(self._session.unsaved)

    # Lessons.

    @property
    def page_title(self):
        return self._session.classroom.stage.title

    @property
    def answers(self):
        """Whether the first answer on each page of the open lesson was right, by page number."""
        answers = self._session.classroom.record.answers
        return {page + 1: is_right for page, is_right in answers.items()}

    @property
    def finished_lessons(self):
        lessons = ProgressFile(self._prompts).read()
        return {name for name, progress in lessons.items() if progress.is_finished}
