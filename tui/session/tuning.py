"""Changing the heuristic and the weight of the strategy on show."""

from dataclasses import replace
from pathlib import Path

from core.search.strategy import Tuning
from puzzles.options import weight
from puzzles.preferences import HEURISTIC, WEIGHT
from puzzles.usercode.file import UserFile
from tui.session.modes.base import Command
from tui.session.prompts import ask
from tui.session.tab import Tab

_DEFAULT, _FILE = "default", "file"


def tuning_commands(tab: Tab) -> dict[str, Command]:
    """Offered wherever some strategy of the board's takes the setting."""
    strategies = tab.puzzle.question(tab.mode.board).strategies.values()
    commands: dict[str, Command] = {
        HEURISTIC: lambda: _choose_heuristic(tab),
        WEIGHT: lambda: _choose_weight(tab),
    }
    return {name: commands[name] for strategy in strategies for name in strategy.takes}


async def _choose_heuristic(tab: Tab) -> None:
    current, estimates = tab.preferences.heuristic, tab.puzzle.question(tab.mode.board).estimates
    choices = {_DEFAULT: f"{_DEFAULT:<11} the one that suits the board"}
    choices |= {name: f"{name:<11} {estimate.summary}" for name, estimate in estimates.items()}
    if tab.puzzle.own_estimate:
        choices[_FILE] = f"{'your own…':<11} from a Python file"
    chosen = _FILE if isinstance(current, UserFile) else current or _DEFAULT
    choice = await tab.prompts.choose(
        "The heuristic, h: an estimate of the cost to go", choices, chosen
    )
    heuristic: str | UserFile | None = None if choice == _DEFAULT else choice
    if choice == _FILE:
        path = await tab.prompts.choose_file("A file with heuristic(state, problem)", Path())
        heuristic = path and UserFile(str(path), notify=tab.prompts.tell)
    if heuristic or choice == _DEFAULT:
        tab.tune(replace(tab.preferences, heuristic=heuristic), HEURISTIC)


async def _choose_weight(tab: Tab) -> None:
    current = Tuning().weight if tab.preferences.weight is None else tab.preferences.weight
    heading = "The weight of h: 1 is A*, 0 ignores h, and more is greedier"
    if (chosen := await ask(tab.prompts, heading, weight, f"{current:g}")) is not None:
        tab.tune(replace(tab.preferences, weight=chosen), WEIGHT)
