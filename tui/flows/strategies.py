"""Choosing the strategy to watch, and the two to race."""

from typing import Any

from core.board import Board
from core.search.facts import Setting
from core.search.strategy import Strategy
from tui.flows.tuning import aligned, change_setting, tuning_menu
from tui.modes.compare import CompareMode
from tui.session.tab import Tab

LEFT = 0
RIGHT = 1
SIDE_NAMES = "left", "right"


async def choose_strategy(tab: Tab) -> None:
    """Ask for the strategy to watch. In a race, ask for the one on the left."""
    mode = tab.mode
    if mode.racers:
        await _change_racer(tab, LEFT)
        return
    board = mode.current_board()
    heading = "The strategy to watch"
    strategy = await _ask_strategy(tab, heading, board, tab.strategies.strategy_for(board))
    if not strategy:
        return
    tab.use_strategy(strategy.name, board)
    if mode.is_editing:  # the editor draws the search itself
        tab.enter(mode)


async def compare(tab: Tab) -> None:
    """Race the chosen strategy against its rival. In a race, ask for the one on the right."""
    if tab.mode.racers:
        await _change_racer(tab, RIGHT)
        return
    board = tab.mode.current_board()
    racers = [tab.strategies.strategy_for(board), tab.strategies.rival_for(board)]
    tab.enter(CompareMode(tab.prompts, board, racers))


async def _change_racer(tab: Tab, side: int) -> None:
    """Ask for one side's strategy. Choosing that of the opposite side swaps the two."""
    race = tab.mode
    racers = list(race.racers)
    heading = f"The strategy on the {SIDE_NAMES[side]}"
    chosen = await _ask_strategy(tab, heading, race.board, racers[side])
    if not chosen:
        return
    opposite = RIGHT if side == LEFT else LEFT
    if chosen.name == racers[opposite].name:
        racers[opposite] = racers[side]
    racers[side] = chosen
    tab.enter(CompareMode(tab.prompts, race.board, racers))


async def _ask_strategy(
    tab: Tab, heading: str, board: Board, current: Strategy[Any]
) -> Strategy[Any] | None:
    """Ask for a strategy. The menu ends with the settings, and choosing one changes that."""
    strategies = tab.strategies.strategies_for(board)
    entries = {name: (strategy.title, strategy.summary) for name, strategy in strategies.items()}
    entries.update(tuning_menu(tab).items())
    choice = await tab.prompts.choose(heading, aligned(entries), current.name)
    if isinstance(choice, Setting):
        await change_setting(tab, choice)
        return None
    return strategies[choice] if choice else None
