"""Starting a game at a level, going on to the next, and taking up those that were left."""

from core.board import Board
from core.running.task import Task
from core.search.events import Work, progress
from core.search.outcomes import Solved
from puzzles.registry import best_search, puzzle_of
from tui.flows.saving import may_leave_draft
from tui.prompts import work
from tui.session.board_set import BoardSet, Selection
from tui.session.levels import LevelProgress
from tui.session.session import Session
from tui.session.tab import Tab
from tui.stores.games import key_of

MOST_PASSED_OVER = 20
SECONDS_TO_JUDGE = 1
"""A board that is not solved in this time is passed over."""


async def play_board(session: Session, selection: Selection) -> None:
    """Play a board. If its tab has a draft, ask first."""
    session.switch_to(selection.board.puzzle)
    if await may_leave_draft(session):
        session.show(selection)
        session.tab.play()


# Levels.


async def play_set(session: Session, board_set: BoardSet, index: int | None) -> None:
    """Play a board of a set. With none named, a set of levels goes on where it was left."""
    selection = board_set.find(index or 0).selection
    if selection and selection.level and index is None:
        session.switch_to(selection.board.puzzle)
        await _resume_level(session, selection.level)
    elif selection:
        await play_board(session, selection)


def _progress_in(session: Session, level: str) -> LevelProgress:
    return LevelProgress(session.level_set(session.tab.puzzle.name, level), session.games)


def _current_level(tab: Tab) -> str:
    """Return the level of the board on show, or else the easiest."""
    return tab.selection.level or next(iter(tab.puzzle.levels))


async def _resume_level(session: Session, level: str) -> None:
    """Play the level's latest unfinished game, or else its first board that has not been won."""
    await play_board(session, _progress_in(session, level).to_resume())


async def _play_next_in_level(session: Session, level: str) -> None:
    """Play a board of the level that has not been won, looking first after the one on show."""
    here = session.tab.selection
    start = here.position + 1 if here.level == level else 0
    await play_board(session, _progress_in(session, level).first_unwon(start))


# After a win.


async def play_next(session: Session) -> None:
    """Play the next board of this set that can be won. Where there is none, play a level."""
    tab = session.tab
    if not tab.selection.level:
        looking = _next_winnable(tab.selection)
        selection = await work(session.prompts, "Looking for a board", looking)
        if selection:
            await play_board(session, selection)
            return
        if not tab.puzzle.levels:
            session.prompts.tell("This is the last board of the set that can be won.")
            return
    await _play_next_in_level(session, _level_to_go_on_with(session))


def _level_to_go_on_with(session: Session) -> str:
    """Return the current level, or the next harder one once all its boards are won."""
    levels = list(session.tab.puzzle.levels)
    level = _current_level(session.tab)
    if level != levels[-1] and _progress_in(session, level).is_done:
        return levels[levels.index(level) + 1]
    return level


def _next_winnable(here: Selection) -> Work[Selection | None]:
    """Return the next board of the same puzzle that can be won, if one comes soon."""
    position = here.position
    for _ in range(MOST_PASSED_OVER):
        selection = here.board_set.find(position + 1).selection
        if not selection:
            break
        if selection.board.puzzle == here.board.puzzle:
            is_winnable = yield from _can_be_won(selection.board)
            if is_winnable:
                return selection
        position = selection.position
    return None


def _can_be_won(board: Board) -> Work[bool]:
    """Return whether a board needs some moves, and a solution is soon found."""
    new_game = puzzle_of(board).game
    assert new_game
    game = new_game(board)
    opening = game.history.now
    if game.rules.is_won(opening):
        return False
    task = Task(best_search(game.rules.remaining(opening)), SECONDS_TO_JUDGE)
    for _ in task.slices():
        yield progress()  # the progress of one board's search says nothing of the whole look
    return isinstance(task.result, Solved)


# Arriving at a tab.


async def change_puzzle(session: Session, name: str) -> None:
    """Go to a puzzle's tab. A user who is playing goes on playing, if that tab is unused."""
    was_playing = session.tab.mode.is_playing
    session.switch_to(name)
    tab = session.tab
    if was_playing and tab.puzzle.levels and _is_unused(tab):
        await _resume_level(session, _current_level(tab))


def _is_unused(tab: Tab) -> bool:
    if tab.playing or tab.has_unsaved_draft:
        return False
    return tab.mode.is_watching and tab.mode.position == 0


def resume_games(session: Session) -> None:
    """Put each tab that was left with a game back in it, even on a board that is in no file."""
    for name, tab in session.tabs.items():
        key = session.settings.playing.get(name)
        if not key or not tab.puzzle.game:
            continue
        if key != key_of(tab.selection.board):
            board = session.games.board_of(key)
            if not board or board.puzzle != name:
                continue
            tab.show(session.made_here.add(board))
        tab.play()


async def open_game(session: Session) -> None:
    """Start the game that `gridlight play` asks for."""
    launch = session.launch
    if launch.puzzle:
        session.switch_to(launch.puzzle)
    tab = session.tab
    if launch.board_set or not tab.puzzle.levels:
        if tab.mode.is_watching and tab.puzzle.game:
            tab.play()
        return
    has_resumed = tab.playing is not None and tab.playing.game_in_progress.is_under_way
    if launch.level or not has_resumed:
        await _resume_level(session, launch.level or _current_level(tab))
