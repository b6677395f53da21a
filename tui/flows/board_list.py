"""The list of a set's boards, which also leads to the other sets."""

from typing import TypeAlias

from core.board import Board
from puzzles.shared.errors import BoardError
from puzzles.shared.overrides import Overrides
from tui.flows.boards import open_set
from tui.panels.scores import standing
from tui.prompts import ask_number, work
from tui.session.board_set import BoardSet
from tui.session.session import Session
from tui.stores.games import key_of

MOST_LISTED = 500
MOST_CELLS_LOOKED_UP = 10_000
"""The key of a larger board's game is too slow to work out for a whole list."""
_BY_NUMBER = "number"

_Menu: TypeAlias = dict[int | BoardSet | str, str]
"""An entry of the menu leads to a board's index, to another set, or to `_BY_NUMBER`."""


async def list_boards(session: Session) -> None:
    """Let the user choose a board from the current set, or from another."""
    prompts = session.prompts
    tab = session.tab
    if tab.playing:
        tab.playing.game_in_progress.keep()  # so that the list has its clock

    board_set = tab.selection.board_set
    choice = await _choose_from(session, board_set, tab.selection.position)
    while isinstance(choice, BoardSet):
        board_set = choice
        choice = await _choose_from(session, board_set, 0)

    if choice == _BY_NUMBER:
        number = await ask_number(prompts, "Board number")
        if number:
            choice = await work(prompts, "Reading board {done:,}", board_set.read_to(number - 1))
    if isinstance(choice, int):
        await open_set(session, board_set, choice)


async def _choose_from(
    session: Session, board_set: BoardSet, current: int
) -> int | BoardSet | str | None:
    """Show the menu of a set's boards round the current one, and return the choice."""
    board_set.read_ahead(current)
    entries = board_set.entries
    menu: _Menu = {}
    if len(entries) > MOST_LISTED or not board_set.is_whole:
        menu[_BY_NUMBER] = "     Go to a board by its number…"
    first = max(0, min(current - MOST_LISTED // 2, len(entries) - MOST_LISTED))
    for index, entry in enumerate(entries[first : first + MOST_LISTED], first):
        menu[index] = f"{index + 1:>3}  {entry.title:<18} {_about(session, entry.content)}"
    for other_set in _other_sets(session, board_set):
        menu[other_set] = f"  ▸  {other_set.title}"
    return await session.prompts.choose(board_set.title, menu, current)


def _about(session: Session, content: Board | BoardError) -> str:
    """Return what the list says of an entry: its error, how it has been played, or its note."""
    if isinstance(content, BoardError):
        return content.message
    if content.height * content.width <= MOST_CELLS_LOOKED_UP:
        played = standing(session.games.read(key_of(content)))
        if played:
            return played
    return "" if session.tab.mode.is_playing else content.note  # a note may give the answer away


def _other_sets(session: Session, listed: BoardSet) -> list[BoardSet]:
    """Return the open sets that have boards of the tab's puzzle, and then its bundled sets."""
    puzzle = session.tab.puzzle
    open_sets = [
        board_set
        for board_set in session.board_sets
        if board_set is not listed and board_set.has_board_of(puzzle.name)
    ]
    open_sources = {board_set.source for board_set in (listed, *session.board_sets)}
    unopened = [source for source in puzzle.sets if source not in open_sources]
    return open_sets + [BoardSet.of(source, Overrides()) for source in unopened]
