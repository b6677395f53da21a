"""The table of commands: those that change the board or the mode, with the mode's own."""

from functools import partial

from core.board import Cell
from core.running.task import Task, result_of
from core.search.outcomes import Solved
from puzzles.registry import best_search
from tui.flows.boards import open_file, turn_page
from tui.flows.browsing import browse
from tui.flows.learning import lesson_commands
from tui.flows.new_boards import new_board
from tui.flows.new_games import change_puzzle, play_next
from tui.flows.saving import save
from tui.flows.strategies import choose_strategy, compare
from tui.flows.tuning import tuning_commands
from tui.modes.base import Command
from tui.modes.pick_pair import PickPairMode
from tui.modes.play import PlayMode
from tui.modes.solution import SolutionMode
from tui.session.session import Session
from tui.session.tab import Tab
from tui.verdicts import verdict

SOLVING_SECONDS = 10


def available(session: Session) -> dict[str, Command]:
    """Return the commands that apply just now, by the names that the keys are bound to."""
    tab = session.tab
    return {
        **_board_commands(session),
        **_search_commands(tab),
        **_activity_commands(session),
        **tuning_commands(tab),
        **tab.mode.commands(),
        **lesson_commands(session, partial(browse, session, "learn")),
    }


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
    }
    for number, name in enumerate(session.tabs, 1):
        commands[f"puzzle {number}"] = partial(change_puzzle, session, name)
    if puzzle.generator or puzzle.editor:
        commands["new"] = partial(new_board, session)
    return commands


def _search_commands(tab: Tab) -> dict[str, Command]:
    """Return the commands that show a search or its solution."""
    commands: dict[str, Command] = {
        "cancel": partial(_cancel, tab),
        "left_racer" if tab.mode.racers else "strategy": partial(choose_strategy, tab),
        "solution": partial(_toggle_solution, tab),
    }
    if tab.mode.is_watching:
        commands["rewatch"] = lambda: tab.return_to_watching(tab.board)
    else:
        commands["watch"] = lambda: tab.return_to_watching(tab.mode.current_board())
    if len(tab.puzzle.question(tab.mode.board).strategies) > 1:
        commands["right_racer" if tab.mode.racers else "compare"] = partial(compare, tab)
    if tab.puzzle.display().board_between:
        commands["pick_pair"] = partial(_pick_pair, tab)
    return commands


def _activity_commands(session: Session) -> dict[str, Command]:
    """Return the commands for learning, editing and playing."""
    tab = session.tab
    commands: dict[str, Command] = {}
    commands["learn"] = partial(browse, session, "learn")
    if tab.puzzle.editor and not tab.mode.is_editing:
        commands["edit"] = tab.edit
    if tab.puzzle.levels:
        commands["new_game"] = partial(browse, session, "new_game")
    if tab.mode.has_won:
        commands["play_next"] = partial(play_next, session)
    if tab.puzzle.game and not tab.mode.is_playing:
        commands["play"] = partial(_play, tab)
        commands["play_with_hint"] = lambda: _play(tab).hint()
    return commands


def _cancel(tab: Tab) -> None:
    """Handle Esc. If the mode has nothing to cancel, go back to watching, with any draft."""
    if tab.mode.cancel():
        return
    editor = tab.editing
    if editor and tab.mode.is_editing and (editor.has_changes or editor.valid_board):
        tab.return_to_watching(editor.current_board())
    elif editor and editor.valid_board == tab.mode.board:
        tab.return_to_watching(tab.mode.board)
    else:
        tab.enter(tab.watching)


def _play(tab: Tab) -> PlayMode:
    if tab.mode.is_editing and tab.has_unsaved_draft:
        tab.mode.current_board()  # an invalid draft raises its reason, and stays in the editor
    return tab.play()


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
        tab.mode.count_hint()
        tab.enter(SolutionMode(tab.prompts, board, outcome, strategy.name))
    else:
        tab.prompts.tell(f"There is no solution to show. {verdict(board, outcome)}")


def _pick_pair(tab: Tab) -> None:
    """Let the user pick two cells of the board on show, and then run the search between them."""
    board_between = tab.puzzle.display().board_between
    assert board_between
    board = tab.frame().panes[0].scene.board or tab.mode.current_board()

    def watch_between(first: Cell, second: Cell) -> None:
        tab.watch(board_between(board, first, second))
        tab.watching.player.toggle()

    tab.enter(PickPairMode(tab.prompts, board, watch_between))


async def _export(session: Session) -> None:
    from tui.flows.exporting import export  # the first screen should not wait for the exporters

    await export(session)
