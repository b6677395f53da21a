"""Where the user was in a tab, before a lesson took it over."""

from tui.session.tab import Tab


class Place:
    """A place remembers a tab's board, its search and the mode on show."""

    def __init__(self, tab: Tab) -> None:
        self._tab = tab
        self._selection = tab.selection
        self._strategy = tab.strategies.strategy_for(tab.selection.board).name
        self._mode = tab.mode
        self._position = tab.watching.position if tab.watching.board == tab.selection.board else 0

    def restore(self) -> None:
        """Put the tab back as it was, unless that would lose a draft."""
        tab = self._tab
        if tab.has_unsaved_draft:
            return
        board = self._selection.board
        tab.enter(tab.watching)  # or else a player would go on playing
        tab.show(self._selection)
        tab.strategies.choose(self._strategy, board, here_only=True)
        tab.watch(board)
        if self._mode.is_playing:
            tab.play()
            return
        tab.watching.go_to(self._position)
        if self._mode.racers and self._mode.board == board:
            tab.enter(self._mode)
