"""What both drivers share: the names of keys, and all that tests know of a session's insides."""

from textual._xterm_parser import XTermParser

from puzzles.shared.overrides import Overrides
from tui.session.board_set import BoardSet
from tui.session.session import Launch

PATIENCE_SECONDS = 30
"""No test waits this long unless it is failing. The limit keeps it from hanging the suite."""

SEQUENCES = {
    "up": "\x1b[A",
    "down": "\x1b[B",
    "right": "\x1b[C",
    "left": "\x1b[D",
    "home": "\x1b[H",
    "end": "\x1b[F",
    "pageup": "\x1b[5~",
    "pagedown": "\x1b[6~",
    "delete": "\x1b[3~",
    "backspace": "\x7f",
    "enter": "\r",
    "space": " ",
    "tab": "\t",
    "escape": "\x1b",
    "shift+tab": "\x1b[Z",
    "shift+right": "\x1b[1;2C",
    "shift+left": "\x1b[1;2D",
    "ctrl+right": "\x1b[1;5C",
    "ctrl+c": "\x03",
    "ctrl+p": "\x10",
    "ctrl+z": "\x1a",
    "alt+q": "\x1bq",
}


def sequence_of(key):
    """Return what a terminal sends for a key, which is a character or a name in `SEQUENCES`."""
    return key if len(key) == 1 else SEQUENCES[key]


def events_of(text):
    """Return the events that Textual's own parser makes of what a terminal sends."""
    if not text:
        return []
    parser = XTermParser()
    return [*parser.feed(text), *parser.feed("")]


def launch_on(source=None, number=1, **options):
    """Return what the command line would ask for. The options are the fields of `Launch`."""
    board_set = BoardSet.of(str(source), Overrides()) if source else None
    return Launch(board_set, number - 1, **options)


class Probe:
    """A probe reads a controller's state, so that tests need not know where each thing is kept."""

    def __init__(self, controller):
        self.controller = controller

    @property
    def tab(self):
        return self.controller.session.tab

    @property
    def puzzle(self):
        """The name of the puzzle whose screen is in view."""
        return self.tab.puzzle.name

    @property
    def mode_title(self):
        return self.controller.mode.title.upper()

    def mode_title_of(self, puzzle):
        return self.controller.session.tabs[puzzle].mode.title.upper()

    @property
    def is_busy(self):
        """Whether a search is at work in the background."""
        return self.controller.busy

    @property
    def commands(self):
        """The names of the commands that keys may run just now."""
        return set(self.controller.offered())

    # Boards.

    @property
    def selected_board(self):
        """The board as its set has it."""
        return self.tab.selection.board

    @property
    def board_number(self):
        return self.tab.selection.position + 1

    @property
    def boards_read(self):
        """How many boards of the selected set have been read so far."""
        return len(self.tab.selection.board_set.entries)

    @property
    def current_board(self):
        """The board that saving would write."""
        return self.controller.mode.current_board()

    def working_board_of(self, puzzle):
        """Return the board selected on a puzzle's screen, with any changes from the editor."""
        return self.controller.session.tabs[puzzle].board

    @property
    def draft(self):
        """What the editor holds, or None outside the editor."""
        mode = self.controller.mode
        return mode.editor.draft if mode.is_editing else None

    @property
    def has_unsaved_draft(self):
        return self.tab.has_unsaved_draft

    def select_bundled_boards(self, index):
        """Have every screen watch one of its bundled boards, and drop its draft unasked."""
        for name, tab in self.controller.session.tabs.items():
            tab.enter(tab.watching)
            tab.show(BoardSet.of(name, Overrides()).find(index)[0])

    # What is on show.

    @property
    def frame(self):
        return self.controller.content().frame

    @property
    def scene(self):
        """The scene of the board, or of the left one in a race."""
        return self.frame.panes[0].scene

    @property
    def sentences(self):
        return [sentence.text for sentence in self.frame.sentences]

    @property
    def panel_names(self):
        return list(self.controller.content().panels)

    # Searches.

    @property
    def timelines(self):
        """The searches on show: one, or two in a race."""
        return self.controller.mode.timelines

    @property
    def timeline(self):
        return self.timelines[0]

    def timeline_of(self, puzzle):
        """Return the search on a puzzle's screen, which need not be in view."""
        return self.controller.session.tabs[puzzle].watching.timeline

    @property
    def position(self):
        return self.controller.mode.position

    @property
    def speed(self):
        return self.controller.mode.player.speed

    @property
    def is_seeking(self):
        """Whether the replay is still on its way to the step that was asked for."""
        return self.controller.mode.player.is_seeking

    @property
    def race_results(self):
        return self.controller.mode.race.results()

    # Games.

    @property
    def game_history(self):
        """The positions of the game, from its start up to now."""
        return list(self.controller.mode.game.history.past)
