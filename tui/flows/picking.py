"""Picking two tiles, or two cells, to watch the search between them."""

from core.board import Cell
from puzzles.shared.display.scene import Role
from tui.modes.pick_pair import PickPairMode
from tui.session.tab import Tab


def pick_pair(tab: Tab) -> None:
    """Let the user pick two cells of the board on show, and then run the search between them."""
    board_between = tab.puzzle.display().board_between
    assert board_between
    board = tab.frame().panes[0].scene.board or tab.mode.current_board()

    def watch_between(first: Cell, second: Cell) -> None:
        tab.watch(board_between(board, first, second))
        tab.watching.player.toggle()

    tab.enter(PickPairMode(tab.prompts, board, watch_between))


def point(tab: Tab, origin: Cell, cell: Cell) -> None:
    """Pass a click or a drag to the mode. While watching, one on a tile begins to pick a pair."""
    if tab.mode.is_watching and tab.puzzle.display().board_between:
        scene = tab.frame().panes[0].scene
        if scene.look(origin).role in (Role.TILE, Role.OBSTACLE):
            pick_pair(tab)
    tab.mode.point(origin, cell)
