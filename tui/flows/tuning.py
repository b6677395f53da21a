"""Changing the heuristic and the weight of the strategy on show."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from core.search.facts import Setting
from core.search.strategy import Tuning, best_to_tune
from core.words import join_words
from puzzles.preferences import Preferences
from puzzles.shared.option import weight as read_weight
from puzzles.usercode.sandbox.file import UserFile
from tui.modes.base import Command
from tui.prompts import ask
from tui.session.tab import Tab

_DEFAULT = "default"
_OWN_FILE = "file"
_NAME_WIDTH = 11


def tuning_commands(tab: Tab) -> dict[str, Command]:
    """Return a command for each setting that some strategy of the board's takes."""
    board = tab.mode.board_to_tune
    if board is None:
        return {}
    flows = {Setting.HEURISTIC: _choose_heuristic, Setting.WEIGHT: _choose_weight}
    strategies = tab.puzzle.question(board).strategies.values()
    settings = (setting for strategy in strategies for setting in strategy.takes)
    return {setting.value: partial(flows[setting], tab) for setting in settings}


async def _choose_heuristic(tab: Tab) -> None:
    current = tab.strategies.preferences.heuristic
    selected = _OWN_FILE if isinstance(current, UserFile) else current
    heading = "The heuristic, h: an estimate of the cost to go"
    choice = await tab.prompts.choose(heading, _heuristic_menu(tab), selected or _DEFAULT)
    if choice == _DEFAULT:
        _use_heuristic(tab, None)
    elif choice == _OWN_FILE:
        path = await tab.prompts.choose_file("A file with heuristic(state, problem)", Path())
        if path:
            _use_heuristic(tab, UserFile(str(path), notify=tab.prompts.tell))
    elif choice:
        _use_heuristic(tab, choice)


def _heuristic_menu(tab: Tab) -> dict[str, str]:
    menu = {_DEFAULT: _menu_line(_DEFAULT, "the one that suits the board")}
    for name, estimate in tab.puzzle.question(tab.mode.current_board()).estimates.items():
        menu[name] = _menu_line(name, estimate.summary)
    if tab.puzzle.course:
        menu[_OWN_FILE] = _menu_line("your own…", "from a Python file")
    return menu


def _menu_line(name: str, summary: str) -> str:
    return f"{name:<{_NAME_WIDTH}} {summary}"


def _use_heuristic(tab: Tab, heuristic: str | UserFile | None) -> None:
    _tune(tab, Setting.HEURISTIC, replace(tab.strategies.preferences, heuristic=heuristic))


async def _choose_weight(tab: Tab) -> None:
    current = tab.strategies.preferences.weight
    if current is None:
        current = Tuning().weight
    heading = "The weight of h: 1 is A*, 0 ignores h, and more is greedier"
    weight = await ask(tab.prompts, heading, read_weight, f"{current:g}")
    if weight is not None:
        _tune(tab, Setting.WEIGHT, replace(tab.strategies.preferences, weight=weight))


def _tune(tab: Tab, setting: Setting, changed: Preferences) -> None:
    """Use a changed setting. If the strategy on show has no use for it, show one that has."""
    board = tab.mode.current_board()
    takers = tab.strategies.preferences.names_taking(setting, board)
    if tab.mode.racers:
        if not any(racer.name in takers for racer in tab.mode.racers):
            tab.prompts.tell(f"Neither of these takes a {setting}. It is for {join_words(takers)}.")
    elif tab.strategies.strategy_for(board).name not in takers:
        best = best_to_tune(tab.strategies.strategies_for(board).values(), setting)
        if best:
            tab.strategies.choose(best.name, board)
    tab.use_preferences(changed)
