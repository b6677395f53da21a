"""The keys. The bindings, the footer, the help and the command palette all come from this table.

A key may name several commands: it runs the first that is on offer.
"""

from collections.abc import Container
from typing import NamedTuple

from core.board import DIRECTIONS


class Key(NamedTuple):
    """A key runs a command."""

    keys: str
    """Textual's names for it, with the one to show first. If empty, only Ctrl+P has it."""
    command: str
    help: str = ""
    label: str = ""
    """A word or two for the footer."""
    opposite: str = ""
    """The command that goes the other way, which shares this entry in the footer and the help."""
    is_rare: bool = False
    """Whether the first screen of the help leaves it out."""


# Under the kitty protocol, the keypad's + - = and . have names of their own.
BACK = "comma"
FORWARD = "full_stop,decimal"
PICK = "enter,space"

LESSON_KEYS = [
    Key("enter", "answer", "Give your answer", "Answer"),
    Key("enter", "go_on", "Go on", "Next"),
    *(Key(name, f"point_{name}") for name in DIRECTIONS),
    Key("left_square_bracket,pageup", "previous_page", "Previous page"),
    Key("right_square_bracket,pagedown", "next_page", "Next page", "Page", "previous_page"),
    Key("escape", "resume_lesson", "Go back to the lesson's page", "Back to the lesson"),
    Key("escape", "close_lesson", "Leave the lesson", "Leave"),
    Key("", "reload_page", "Read the lesson's file again"),
]

LOOKING_KEYS = [
    *(Key(name, f"look_{name}") for name in DIRECTIONS),
    Key("escape", "zoom_reset"),
]
"""These come early, so that the arrows move the view for as long as it is zoomed in."""

WATCHING_KEYS = [
    Key("space", "run", "Run", "Run"),
    Key("space", "pause", "Pause", "Pause"),
    Key(f"left,{BACK}", "step_back", "One step back"),
    Key(f"right,{FORWARD}", "step_forward", "One step forward", "Step", "step_back"),
    Key("minus,subtract", "slower", "Slower"),
    Key("plus,equals_sign,add,equal", "faster", "Faster", "Speed", "slower"),
    Key("less_than_sign,home", "first", "First step"),
    Key("greater_than_sign,end", "last", "Last step", "Start or end", "first"),
    Key("a", "strategy", "Choose the strategy", "Strategy"),
    Key("a", "left_racer", "Choose the left side", "Left side"),
    Key("c", "right_racer", "Choose the right side", "Right side"),
    Key("c", "compare", "Race two strategies", "Race"),
    Key("v", "solution", "View the solution", "Solution"),
    Key("i", "cell_text", "Change what the cells show", "Numbers", is_rare=True),
    Key("J,shift+j", "previous_marker", "Previous mark on the timeline", is_rare=True),
    Key("j", "next_marker", "Next mark on the timeline", "Jump to a mark", "previous_marker", True),
    Key("exclamation_mark", "next_warning", "Next suspect step, marked ▲", "Suspect step"),
    Key("escape", "results", "Go back to the results of the check", "Results"),
    Key("g", "go_to", "Go to a step", is_rare=True),
    Key("b", "breakpoint", "Set or clear a breakpoint", is_rare=True),
    Key("", "previous_expansion", "Back by a whole expansion"),
    Key("", "next_expansion", "Forward by a whole expansion"),
    Key("", "heuristic", "Choose the heuristic"),
    Key("", "weight", "Set the weight of the heuristic"),
    Key("", "pick_pair", "Search between two tiles or cells that you pick"),
]

PLAYING_KEYS = [
    *(Key(name, name) for name in DIRECTIONS if name != "right"),
    Key("right", "right", "Move", "Move"),
    Key(PICK, "play_hint", "Play the hint", "Play the hint"),
    Key(PICK, "pick", "Pick, or let go", "Pick"),
    Key(PICK, "place", "Use the tool", "Use tool"),
    Key(PICK, "play_next", "Play the next board", "Next"),
    Key("tab", "next_piece", "Choose the next car", "Next car"),
    Key("shift+tab", "previous_piece"),
    Key("tab", "next_tool", "Choose the next tool", "Tool"),
    Key("shift+tab", "previous_tool"),
    Key("d", "diagonal", "Move diagonally: d, then two arrows", "Diagonal"),
    Key(f"u,ctrl+z,{BACK}", "undo", "Undo", "Undo"),
    Key(FORWARD, "redo", "Redo", "Redo"),
    Key("less_than_sign,home", "restart", "Start again", "Restart"),
    Key("h", "hint", "Get a hint", "Hint"),
    Key("h", "play_with_hint", "", "Hint"),
    Key("i", "assist", "Show how far there is to go"),
    Key("r", "shuffle", "Shuffle the tiles", "Shuffle"),
    Key("delete,backspace", "erase", "Erase", "Erase"),
    Key("e", "edit_rules", "Edit the size, name and rules", "Rules"),
    Key("w", "watch", "Watch a search from here", "Watch"),
    Key("w", "rewatch"),
]

PANEL_KEYS = [
    Key("tab", "next_panel", "Next panel", "Panel"),
    Key("shift+tab", "previous_panel"),
    Key("up", "row_above", "The panel's row above", is_rare=True),
    Key("down", "row_below", "The panel's row below", "Scroll the panel", "row_above", True),
    Key("enter", "choose_row", "Go to the panel's row", is_rare=True),
]

BOARD_KEYS = [
    Key("p", "play", "Play this board", "Play it"),
    Key("e", "edit", "Edit this board", "Edit"),
    Key("left_square_bracket,pageup", "previous_board", "Previous board"),
    Key("right_square_bracket,pagedown", "next_board", "Next board", "Board", "previous_board"),
    Key("l", "list", "Browse the boards", "Boards"),
    Key("G,shift+g", "new_game", "Choose a level to play", "Play"),
    Key("L,shift+l", "learn", "Take a lesson", "Learn"),
    Key("n", "new", "Make a new board", "New board", is_rare=True),
    Key("o", "open", "Open a file", "Open a file", is_rare=True),
    Key("s", "save", "Save the board", "Save"),
    Key("x", "export", "Export a picture or a file", "Export"),
    Key("S,shift+s", "share", "Copy a link to what is on show", "Share"),
    *(Key(str(number), f"puzzle {number}") for number in range(1, 10)),
]

APP_KEYS = [
    Key("m", "zoom_in", "Zoom in; the arrows then look around", is_rare=True),
    Key("M,shift+m", "zoom_out", "Zoom out", is_rare=True),
    Key("z", "zen", "Hide the panels and the bars", is_rare=True),
    Key("t", "theme", "Dark or light", is_rare=True),
    Key("escape", "cancel", "Go back", "Back"),
    Key("question_mark,f1", "help", "Help", "Help", is_rare=True),
    Key("q", "quit", "Quit", "Quit"),
]

KEYS = [
    *LESSON_KEYS,
    *LOOKING_KEYS,
    *WATCHING_KEYS,
    *PLAYING_KEYS,
    *PANEL_KEYS,
    *BOARD_KEYS,
    *APP_KEYS,
]
KEY_OF = {key.command: key for key in KEYS}

_SHOWN_AS = {
    "left": "←",
    "right": "→",
    "up": "↑",
    "down": "↓",
    "comma": ",",
    "full_stop": ".",
    "minus": "-",
    "plus": "+",
    "less_than_sign": "<",
    "greater_than_sign": ">",
    "left_square_bracket": "[",
    "right_square_bracket": "]",
    "exclamation_mark": "!",
    "question_mark": "?",
    "escape": "Esc",
    "delete": "Del",
}


def shown_key(command: str) -> str:
    """Return the main key of a command, as it is written on the screen."""
    if command == "right":  # one entry stands for all four moves
        return "←→↑↓"
    name = KEY_OF[command].keys.partition(",")[0]
    return _SHOWN_AS.get(name, name.title() if len(name) > 1 else name)


def command_for(key_name: str, offered: Container[str]) -> str | None:
    """Return the command that a key runs, among those on offer."""
    for key in KEYS:
        if key.command in offered and key_name in key.keys.split(","):
            return key.command
    return None
