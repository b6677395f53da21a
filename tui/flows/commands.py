"""The table of commands: those that change the board or the mode, with the mode's own."""

from functools import partial

from core.running.task import Task, result_of
from core.search.outcomes import Solved
from puzzles.registry import best_search
from tui.flows.boards import turn_page
from tui.flows.browsing import browse
from tui.flows.learning import lesson_commands
from tui.flows.links import copy_link
from tui.flows.new_boards import new_board
from tui.flows.new_games import change_puzzle, play_next
from tui.flows.opening import open_file
from tui.flows.picking import pick_pair
from tui.flows.saving import save
from tui.flows.strategies import choose_strategy, compare
from tui.flows.tuning import tuning_commands
from tui.modes.base import Command
from tui.modes.play import PlayMode
from tui.modes.solution import SolutionMode
from tui.session.session import Session
from tui.session.tab import Tab
from tui.verdicts import shown_verdict

SOLVING_SECONDS = 10


def available(session: Session) -> dict[str, Command]:
    """Return the commands that apply just now, by the names that the keys are bound to."""
    tab = session.tab
    if tab.mode.is_drilling:
        return _drill_commands(session)
    return {
        **_board_commands(session),
        "cancel": partial(_cancel, session),
        **_search_commands(tab),
        **_activity_commands(session),
        **tab.mode.commands(),
        **lesson_commands(session, partial(browse, session, "learn")),
    }


def _drill_commands(session: Session) -> dict[str, Command]:
    """Return a drill's own commands, and the ways out. The rest are about the tab's board."""
    commands: dict[str, Command] = {"cancel": partial(_cancel, session)}
    for name in "list", "learn", "new_game":
        commands[name] = partial(browse, session, name)
    return commands | _puzzle_commands(session) | session.tab.mode.commands()


def _puzzle_commands(session: Session) -> dict[str, Command]:
    names = enumerate(session.tabs, 1)
    return {f"puzzle {number}": partial(change_puzzle, session, name) for number, name in names}


def _board_commands(session: Session) -> dict[str, Command]:
    """Return the commands that get another board, or write this one to a file."""
    puzzle = session.tab.puzzle
    commands: dict[str, Command] = {
        "previous_board": partial(turn_page, session, -1),
        "next_board": partial(turn_page, session, 1),
        "list": partial(browse, session, "list"),
        "open": partial(open_file, session),
        "save": partial(save, session),
        "export": partial(_export, session),
        **_puzzle_commands(session),
    }
    if puzzle.generator or puzzle.editor:
        commands["new"] = partial(new_board, session)
    if session.launch.is_on_site:
        commands["share"] = partial(copy_link, session)
    return commands


def _search_commands(tab: Tab) -> dict[str, Command]:
    """Return the commands that show a search or its solution. A game offers only w."""
    commands: dict[str, Command] = {}
    if tab.mode.is_watching:
        commands["rewatch"] = lambda: tab.return_to_watching(tab.board)
    else:
        commands["watch"] = partial(_watch, tab)
    if tab.mode.is_playing:
        return commands
    commands["left_racer" if tab.mode.racers else "strategy"] = partial(choose_strategy, tab)
    commands["solution"] = partial(_toggle_solution, tab)
    commands |= tuning_commands(tab)
    if len(tab.puzzle.question(tab.mode.board).strategies) > 1:
        commands["right_racer" if tab.mode.racers else "compare"] = partial(compare, tab)
    if tab.puzzle.display().board_between:
        commands["pick_pair"] = partial(pick_pair, tab)
    return commands


def _activity_commands(session: Session) -> dict[str, Command]:
    """Return the commands for learning, editing and playing."""
    tab = session.tab
    commands: dict[str, Command] = {}
    commands["learn"] = partial(browse, session, "learn")
    if tab.puzzle.editor and not tab.mode.is_editing:
        commands["edit"] = partial(_edit, tab)
    if tab.puzzle.levels:
        commands["new_game"] = partial(browse, session, "new_game")
    if session.show_results and _watches_own_search(tab):
        commands["results"] = session.show_results
    if tab.mode.has_won:
        commands["play_next"] = partial(play_next, session)
    if tab.puzzle.game and not tab.mode.is_playing:
        commands["play"] = partial(_play, tab)
        commands["play_with_hint"] = lambda: _play(tab).hint()
    return commands


def _watches_own_search(tab: Tab) -> bool:
    own = tab.strategies.preferences.search
    if not own or not tab.mode.is_watching or tab.has_way_back:
        return False
    return tab.watching.timeline.strategy.name == own.name


async def _cancel(session: Session) -> None:
    """Handle Esc. If the mode has nothing to cancel, go back to where the user came from."""
    tab = session.tab
    mode = tab.mode
    if mode.cancel():
        return
    if mode.is_playing:
        await _leave_game(session)
    elif mode.is_editing:
        _leave_editor(tab)
    elif mode.is_watching:
        if not tab.go_back():  # it may be the search of a pair that the user picked
            tab.return_to_watching(tab.board)
    elif tab.editing and tab.editing.valid_board == mode.board:
        tab.return_to_watching(mode.board)
    else:
        tab.enter(tab.watching)


async def _leave_game(session: Session) -> None:
    """Leave a game, which is kept. A level that was not reached with p leads back to the levels."""
    tab = session.tab
    came_from_levels = tab.selection.level is not None and not tab.has_way_back
    if not tab.go_back():
        tab.return_to_watching(tab.board)
    if came_from_levels:
        await browse(session, "new_game")


def _leave_editor(tab: Tab) -> None:
    """Leave the editor. Its draft is kept, even if it is not a valid board yet."""
    if tab.go_back():
        return
    if tab.editing and tab.editing.valid_board:
        tab.return_to_watching(tab.editing.valid_board)
    else:
        tab.enter(tab.watching)


def _watch(tab: Tab) -> None:
    origin = tab.mode
    tab.return_to_watching(origin.current_board())
    if origin.is_playing or origin.is_editing:
        tab.come_from(origin)
    game = origin.game_in_progress
    if game and not game.has_won and not game.saved.has_watched:
        tab.prompts.tell("Running this search costs two stars. Esc goes back to the game.")


def _edit(tab: Tab) -> None:
    origin = tab.mode
    tab.edit()
    tab.come_from(origin)


def _play(tab: Tab) -> PlayMode:
    origin = tab.mode
    if origin.is_editing:
        origin.current_board()  # an invalid draft raises its reason, and stays in the editor
    game = tab.play()
    tab.come_from(origin)
    return game


async def _toggle_solution(tab: Tab) -> None:
    """Play back the solution that the search on hand has found, or else the best one."""
    if tab.mode.solution:
        tab.enter(tab.watching)
        return
    board = tab.mode.current_board()
    timeline = tab.watching.timeline
    outcome = timeline.outcome
    strategy = timeline.strategy
    if board != timeline.board or not isinstance(outcome, Solved):
        task = Task(best_search(board), SOLVING_SECONDS)
        if not await tab.prompts.wait_for("Solving", task):
            return
        outcome = result_of(task).outcome
        strategy = tab.puzzle.question(board).best
    if isinstance(outcome, Solved):
        tab.enter(SolutionMode(tab.prompts, board, outcome, strategy.title))
    else:
        tab.prompts.tell(f"There is no solution to show. {shown_verdict(board, outcome)}")


async def _export(session: Session) -> None:
    from tui.flows.exporting import export  # the first screen should not wait for the exporters

    await export(session)
