"""Changing the heuristic and the weight of the strategy on show."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TypeVar

from core.search.facts import Setting
from core.search.strategy import Tuning, best_to_tune
from core.words import join_words
from puzzles.preferences import Preferences
from puzzles.shared.option import weight as read_weight
from puzzles.usercode.sandbox.file import UserFile
from tui.modes.base import Command
from tui.prompts import ask
from tui.session.tab import Tab

T = TypeVar("T")

_DEFAULT = "default"
_OWN_FILE = "file"


def tuning_commands(tab: Tab) -> dict[str, Command]:
    """Return a command for each setting that some strategy of the board's takes."""
    return {setting.value: partial(change_setting, tab, setting) for setting in _settings(tab)}


def tuning_menu(tab: Tab) -> dict[Setting, tuple[str, str]]:
    """Return a title and a summary for each such setting, to end the menu of strategies."""
    entries = {
        Setting.HEURISTIC: (f"Heuristic: {_heuristic_title(tab)}", "changes the estimate, h"),
        Setting.WEIGHT: (f"Weight: {_weight(tab):g}", "changes how much h counts"),
    }
    return {setting: entries[setting] for setting in _settings(tab)}


async def change_setting(tab: Tab, setting: Setting) -> None:
    """Ask for a new value of a setting, and search with it."""
    if setting is Setting.HEURISTIC:
        await _choose_heuristic(tab)
    else:
        await _choose_weight(tab)


def _settings(tab: Tab) -> list[Setting]:
    board = tab.mode.board_to_tune
    if board is None:
        return []
    strategies = tab.puzzle.question(board).strategies.values()
    return [setting for setting in Setting if any(setting in each.takes for each in strategies)]


def _heuristic_title(tab: Tab) -> str:
    heuristic = tab.strategies.preferences.heuristic
    if isinstance(heuristic, UserFile):
        return "your own"
    estimate = tab.puzzle.question(tab.mode.board).estimates.get(heuristic or "")
    return estimate.title if estimate else _DEFAULT


def _weight(tab: Tab) -> float:
    weight = tab.strategies.preferences.weight
    return Tuning().weight if weight is None else weight


def aligned(entries: Mapping[T, tuple[str, str]]) -> dict[T, str]:
    """Return the lines of a menu, with each summary in a column beside the titles."""
    width = max(len(title) for title, _ in entries.values())
    return {key: f"{title:<{width}}  {summary}" for key, (title, summary) in entries.items()}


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
    entries = {_DEFAULT: ("Default", "the one that suits the board")}
    for name, estimate in tab.puzzle.question(tab.mode.current_board()).estimates.items():
        entries[name] = estimate.title, estimate.summary
    if tab.puzzle.course:
        entries[_OWN_FILE] = "Your own…", "from a Python file"
    return aligned(entries)


def _use_heuristic(tab: Tab, heuristic: str | UserFile | None) -> None:
    _tune(tab, Setting.HEURISTIC, replace(tab.strategies.preferences, heuristic=heuristic))


async def _choose_weight(tab: Tab) -> None:
    heading = "The weight of the estimate: 0 ignores it, and more is greedier"
    weight = await ask(tab.prompts, heading, read_weight, f"{_weight(tab):g}")
    if weight is not None:
        _tune(tab, Setting.WEIGHT, replace(tab.strategies.preferences, weight=weight))


def _tune(tab: Tab, setting: Setting, changed: Preferences) -> None:
    """Use a changed setting. If the strategy on show has no use for it, show one that has."""
    board = tab.mode.current_board()
    takers = tab.strategies.preferences.names_taking(setting, board)
    if tab.mode.racers:
        if not any(racer.name in takers for racer in tab.mode.racers):
            strategies = tab.strategies.strategies_for(board)
            titles = join_words([strategies[name].title for name in takers])
            tab.prompts.tell(f"Neither of these takes a {setting}. It is for {titles}.")
    elif tab.strategies.strategy_for(board).name not in takers:
        best = best_to_tune(tab.strategies.strategies_for(board).values(), setting)
        if best:
            tab.strategies.choose(best.name, board)
    tab.use_preferences(changed)
