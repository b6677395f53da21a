"""Starting a game at a level, going on to the next, and taking up those that were left."""

from core.board import Board
from core.running.task import Task
from core.search.events import Work, progress
from core.search.outcomes import Solved
from puzzles.registry import best_search, puzzle_of
from puzzles.shared.levels import level_in, level_set
from puzzles.shared.overrides import Overrides
from tui.flows.saving import may_leave_draft
from tui.prompts import work
from tui.session.board_set import BoardSet, Selection
from tui.session.session import Session
from tui.stores.games import SavedGame, key_of

MOST_PASSED_OVER, SECONDS_TO_JUDGE = 20, 1


def _levels(session: Session, level: str) -> list[tuple[Selection, SavedGame | None]]:
    source = level_set(session.tab.puzzle.name, level)
    is_open = (each for each in session.board_sets if each.source == source)
    board_set = next(is_open, None) or BoardSet.of(source, Overrides())
    found: list[tuple[Selection, SavedGame | None]] = []
    while selection := board_set.find(len(found))[0]:
        found.append((selection, session.games.read(key_of(selection.board))))
    return found


def level_of(session: Session) -> str:
    """That of the board on show, or else the easiest."""
    tab = session.tab
    is_bundled = tab.selection.path is None
    return (is_bundled and level_in(tab.selection.board_set.source)) or next(
        iter(tab.puzzle.levels)
    )


async def _play(session: Session, selection: Selection) -> None:
    if await may_leave_draft(session):
        session.show(selection)
        session.tab.play()


async def start_level(session: Session, level: str, *, resumes: bool) -> None:
    """The latest unfinished game, if it `resumes`, or else the next that has not been won."""
    levels, here = _levels(session, level), session.tab.selection
    begun = [each for each, saved in levels if saved and len(saved.moves) > saved.undone]
    if resumes and begun:
        await _play(
            session, max(begun, key=lambda each: session.games.played_at(key_of(each.board)))
        )
        return
    if not resumes and here.board_set is levels[0][0].board_set:
        levels = levels[here.position + 1 :] + levels[: here.position + 1]
    unwon = (each for each, saved in levels if not (saved and saved.best))
    await _play(session, next(unwon, levels[0][0]))


async def choose_level(session: Session) -> None:
    puzzle = session.tab.puzzle
    choices = {level: f"{level.title():<8}{about}" for level, about in puzzle.levels.items()}
    heading = f"A new {puzzle.name} game"
    if level := await session.prompts.choose(heading, choices, level_of(session)):
        await start_level(session, level, resumes=False)


async def play_next(session: Session) -> None:
    """The next board of this set that can be won. Where there is none, a level."""
    tab, here = session.tab, session.tab.selection
    if not (here.path is None and level_in(here.board_set.source)):
        if selection := await work(session.prompts, "Looking for a board", _next_winnable(here)):
            await _play(session, selection)
            return
        if not tab.puzzle.levels:
            session.prompts.tell("This is the last board of the set that can be won.")
            return
    names, level = list(tab.puzzle.levels), level_of(session)
    if level != names[-1] and all(saved and saved.best for _, saved in _levels(session, level)):
        level = names[names.index(level) + 1]
    await start_level(session, level, resumes=False)


def _next_winnable(here: Selection) -> Work[Selection | None]:
    selection: Selection | None = here
    for _ in range(MOST_PASSED_OVER):
        if not (selection := selection and here.board_set.find(selection.position + 1)[0]):
            return None
        if selection.board.puzzle == here.board.puzzle and (
            yield from _can_be_won(selection.board)
        ):
            return selection
    return None


def _can_be_won(board: Board) -> Work[bool]:
    new_game = puzzle_of(board).game
    assert new_game
    game = new_game(board)
    if game.is_won(game.history.now):
        return False
    task = Task(best_search(game.remaining(game.history.now)), SECONDS_TO_JUDGE)
    for _ in task.slices():
        yield progress()
    return isinstance(task.result, Solved)


async def change_puzzle(session: Session, name: str) -> None:
    """One who came to play goes on playing, unless that screen has been put to another use."""
    was_playing = session.launch.plays and session.tab.mode is session.tab.playing
    session.switch_to(name)
    tab = session.tab
    is_unused = not tab.playing and tab.mode is tab.watching and not tab.watching.player.position
    if was_playing and is_unused and tab.puzzle.levels and not tab.has_unsaved_draft:
        await start_level(session, level_of(session), resumes=True)


def resume_games(session: Session) -> None:
    """Put each screen that was left in play mode back in it, even on a board that has no file."""
    for name, tab in session.tabs.items():
        if not (key := session.settings.playing.get(name)) or not tab.puzzle.game:
            continue
        if key != key_of(tab.selection.board):
            if not (board := session.games.board_of(key)) or board.puzzle != name:
                continue
            tab.show(session.made_here.add(board))
        tab.play()


async def open_game(session: Session) -> None:
    """What `gridlight play` asks for."""
    launch = session.launch
    if launch.puzzle:
        session.switch_to(launch.puzzle)
    tab = session.tab
    if launch.board_set or not tab.puzzle.levels:
        if tab.mode is tab.watching and tab.puzzle.game:
            tab.play()
    elif launch.level or not (tab.playing and tab.playing.sitting.is_under_way):
        await start_level(session, launch.level or level_of(session), resumes=True)
