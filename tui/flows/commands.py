"""The commands of a session: the mode's own, and those that change the mode or the board."""

from collections.abc import Callable
from functools import partial
from inspect import isawaitable
from typing import Any

from core.board import Board, Cell, RuleError
from core.running.task import Task, result_of
from core.search.outcomes import Solved
from core.search.strategy import Strategy
from core.words import capitalised
from puzzles.registry import best_search
from tui.flows.boards import list_boards, new_board, open_boards, turn_page
from tui.flows.exporting import export
from tui.flows.learning import choose_lesson, lesson_commands
from tui.flows.new_games import change_puzzle, choose_level, play_next
from tui.flows.saving import save
from tui.flows.tuning import tuning_commands
from tui.modes.base import Command
from tui.modes.compare import CompareMode
from tui.modes.edit import EditMode
from tui.modes.pick_pair import PickPairMode
from tui.modes.play import PlayMode
from tui.modes.replay import SolutionMode
from tui.session.session import Session
from tui.session.tab import Tab
from tui.verdicts import verdict

SOLVING_SECONDS = 10


def available(session: Session) -> dict[str, Command]:
    """The commands that apply just now, by name."""
    tab, mode, puzzle = session.tab, session.tab.mode, session.tab.puzzle

    commands: dict[str, Command] = {
        "previous_board": partial(turn_page, session, -1),
        "next_board": partial(turn_page, session, 1),
        "list": partial(list_boards, session),
        "open": partial(open_boards, session),
        "save": partial(save, session),
        "export": partial(export, session),
        "rewatch" if mode is tab.watching else "watch": partial(_watch, session),
        "solution": partial(_solution, session),
        "strategy": partial(_staying_in_editor, _choose_strategy, session),
        "cancel": partial(_cancel, tab),
    }
    for number, name in enumerate(session.tabs, 1):
        commands[f"puzzle {number}"] = partial(change_puzzle, session, name)
    if puzzle.question(mode.board).strategies.keys() - {"auto"}:
        commands["compare"] = partial(_compare, session)
    if puzzle.generator or puzzle.editor:
        commands["new"] = partial(new_board, session)
    if puzzle.levels and not isinstance(mode, EditMode):
        commands["new_game"] = partial(choose_level, session)
    if not isinstance(mode, EditMode):
        commands["learn"] = partial(choose_lesson, session)
    if puzzle.display().between:
        commands["pick_pair"] = partial(_pick_pair, session)
    if isinstance(mode, EditMode):
        commands["save_draft"] = commands["save"]
    elif puzzle.editor:
        commands["edit"] = tab.edit
    if isinstance(mode, PlayMode) and mode.has_won:
        commands["play_next"] = partial(play_next, session)
    elif puzzle.game and not isinstance(mode, PlayMode):
        commands["play"] = partial(_play, tab)
        commands["play_with_hint"] = lambda: _play(tab).hint()
    return commands | tuning_commands(tab) | mode.commands() | lesson_commands(session)


async def run_command(session: Session, name: str) -> None:
    if name != "cancel" and name not in session.tab.mode.commands():
        session.tab.mode.settle()
    try:
        await _call(available(session).get(name, lambda: None))
    except RuleError as error:
        session.prompts.complain(capitalised(str(error)))
    session.remember_games()


async def _call(command: Command) -> None:
    if isawaitable(reply := command()):
        await reply


def _watch(session: Session) -> None:
    tab = session.tab
    tab.return_to_watching(tab.board if tab.mode is tab.watching else tab.mode.current_board())


def _cancel(tab: Tab) -> None:
    if tab.mode.cancel():
        return
    editing = tab.editing
    if editing and editing is tab.mode and (editing.has_changes or editing.valid_board):
        tab.return_to_watching(editing.current_board())
    elif editing and editing.valid_board == tab.mode.board:
        tab.return_to_watching(tab.mode.board)
    else:
        tab.enter(tab.watching)


def _play(tab: Tab) -> PlayMode:
    if tab.has_unsaved_draft and tab.mode is tab.editing:
        tab.mode.current_board()  # an invalid draft raises its reason, and stays in the editor
    return tab.play()


async def _staying_in_editor(command: Callable[[Session], object], session: Session) -> None:
    """For a command that changes the strategy, and would then watch it."""
    tab, mode = session.tab, session.tab.mode
    await _call(partial(command, session))
    if isinstance(mode, EditMode) and tab.mode is not mode:
        tab.enter(mode)


async def _ask_strategy(
    tab: Tab, heading: str, board: Board, current: Strategy[Any]
) -> Strategy[Any] | None:
    strategies = tab.picker.strategies_for(board)
    choices = {name: f"{name:<13} {strategy.summary}" for name, strategy in strategies.items()}
    name = await tab.prompts.choose(heading, choices, current.name)
    return strategies[name] if name else None


async def _choose_strategy(session: Session) -> None:
    tab, board = session.tab, session.tab.mode.current_board()
    heading = tab.puzzle.question(board).title.capitalize()
    if isinstance(tab.mode, CompareMode):
        await _change_racer(tab, tab.mode, 0)
    elif strategy := await _ask_strategy(tab, heading, board, tab.picker.strategy_for(board)):
        tab.use_strategy(strategy.name, board)


async def _compare(session: Session) -> None:
    tab, board = session.tab, session.tab.mode.current_board()
    if isinstance(tab.mode, CompareMode):
        await _change_racer(tab, tab.mode, 1)
        return
    own, rival = tab.picker.strategy_for(board), tab.picker.rival_for(board)
    tab.enter(CompareMode(tab.prompts, board, [own, rival], tab.watching.player.speed))


async def _change_racer(tab: Tab, race: CompareMode, side: int) -> None:
    pair, heading = list(race.strategies), f"The strategy on the {('left', 'right')[side]}"
    if chosen := await _ask_strategy(tab, heading, race.board, pair[side]):
        if chosen.name == pair[1 - side].name:
            pair[1 - side] = pair[side]
        pair[side] = chosen
        tab.enter(CompareMode(tab.prompts, race.board, pair, race.player.speed))


async def _solution(session: Session) -> None:
    tab, board = session.tab, session.tab.mode.current_board()
    if isinstance(tab.mode, SolutionMode):
        tab.enter(tab.watching)
        return
    timeline = tab.watching.timeline
    outcome, finder = timeline.outcome, timeline.strategy.name
    if board != timeline.board or not isinstance(outcome, Solved):
        task = Task(best_search(board), SOLVING_SECONDS)
        if not await tab.prompts.wait_for("Solving", task):
            return
        outcome, finder = result_of(task).outcome, "auto"
    if isinstance(outcome, Solved):
        if isinstance(tab.mode, PlayMode) and not tab.mode.has_won:
            tab.mode.sitting.saved.hints += 1
        tab.enter(SolutionMode(tab.prompts, board, outcome, finder))
    else:
        tab.prompts.tell(f"There is no solution to show. {verdict(board, outcome)}")


def _pick_pair(session: Session) -> None:
    tab, between = session.tab, session.tab.puzzle.display().between
    board = tab.frame().panes[0].scene.board or tab.mode.current_board()

    def watch_between(a: Cell, b: Cell) -> None:
        assert between
        tab.watch(between(board, a, b))
        tab.watching.player.toggle()

    tab.enter(PickPairMode(tab.prompts, board, watch_between))
