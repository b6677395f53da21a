"""Changing the heuristic and the weight of the strategy on show."""

from dataclasses import replace
from pathlib import Path
from typing import Any

from core.search.strategy import Tuning
from core.words import join_words
from puzzles.preferences import HEURISTIC, WEIGHT
from puzzles.shared.option import weight
from puzzles.usercode.sandbox.file import UserFile
from tui.modes.base import Command
from tui.modes.compare import CompareMode
from tui.modes.edit import EditMode
from tui.modes.replay import SearchMode
from tui.prompts import ask
from tui.session.tab import Tab

_DEFAULT, _FILE = "default", "file"


def tuning_commands(tab: Tab) -> dict[str, Command]:
    """Offered wherever some strategy of the board's takes the setting."""
    mode = tab.mode
    if not isinstance(mode, SearchMode | EditMode):
        return {}
    board = (isinstance(mode, EditMode) and mode.valid_board) or mode.board
    strategies = tab.puzzle.question(board).strategies.values()
    commands: dict[str, Command] = {
        HEURISTIC: lambda: _choose_heuristic(tab),
        WEIGHT: lambda: _choose_weight(tab),
    }
    return {name: commands[name] for strategy in strategies for name in strategy.takes}


async def _choose_heuristic(tab: Tab) -> None:
    current = tab.picker.preferences.heuristic
    estimates = tab.puzzle.question(tab.mode.current_board()).estimates
    choices = {_DEFAULT: f"{_DEFAULT:<11} the one that suits the board"}
    choices |= {name: f"{name:<11} {estimate.summary}" for name, estimate in estimates.items()}
    if tab.puzzle.course and tab.puzzle.course().own_estimate:
        choices[_FILE] = f"{'your own…':<11} from a Python file"
    chosen = _FILE if isinstance(current, UserFile) else current or _DEFAULT
    choice = await tab.prompts.choose(
        "The heuristic, h: an estimate of the cost to go", choices, chosen
    )
    heuristic: str | UserFile | None = None if choice == _DEFAULT else choice
    if choice == _FILE:
        path = await tab.prompts.choose_file("A file with heuristic(state, problem)", Path())
        heuristic = UserFile(str(path), notify=tab.prompts.tell) if path else None
    if heuristic or choice == _DEFAULT:
        _tune(tab, HEURISTIC, heuristic)


async def _choose_weight(tab: Tab) -> None:
    chosen = tab.picker.preferences.weight
    text = f"{Tuning().weight if chosen is None else chosen:g}"
    heading = "The weight of h: 1 is A*, 0 ignores h, and more is greedier"
    if (chosen := await ask(tab.prompts, heading, weight, text)) is not None:
        _tune(tab, WEIGHT, chosen)


def _tune(tab: Tab, setting: str, value: Any) -> None:
    """If the strategy on show has no use for the setting, change to one that has."""
    picker, board = tab.picker, tab.mode.current_board()
    racing = tab.mode.strategies if isinstance(tab.mode, CompareMode) else None
    able = [name for name, each in picker.strategies_for(board).items() if setting in each.takes]
    if racing and not any(each.name in able for each in racing):
        tab.prompts.tell(f"Neither of these takes a {setting}. It is for {join_words(able)}.")
    elif not racing and able and picker.strategy_for(board).name not in able:
        picker.choose("astar" if "astar" in able else able[0], board)
    tab.use_preferences(replace(picker.preferences, **{setting: value}))
