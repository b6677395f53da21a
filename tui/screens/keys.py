"""The keys of a puzzle's screen. The footer, the command palette and the help all show these.

A key may have several bindings: the first whose command applies in the current mode is used.
"""

from itertools import chain
from string import ascii_uppercase
from typing import Any

from textual.app import App
from textual.binding import Binding

from core.board import DIRECTIONS
from tui.modes.play import DIAGONALS


def _key(
    keys: str, action: str, title: str, footer: str = "", group: Binding.Group | None = None
) -> Binding:
    """A plain name is a command of the session. A binding with no `footer` label is not shown."""
    action = action if action.endswith(")") else f"command({action!r})"
    return Binding(keys, action, footer, show=bool(footer), tooltip=title, group=group)


_STEP, _SPEED, _UNDO, _BOARD = (
    Binding.Group(name, compact=True) for name in ("Step", "Speed", "Undo", "Board")
)

KEYPAD = "add", "subtract", "equal", "decimal"
"""Under the kitty protocol, the keypad's + - = and . have names of their own."""

IN_A_LESSON, PLAYING = "In a lesson", "Playing and editing"

# A narrow footer loses its end, so the keys that matter most come first.
GROUPS = {
    "The app": [
        _key("question_mark,f1", "help()", "Help", "Help"),
        _key("q", "quit()", "Quit", "Quit"),
        _key("z", "zen()", "Show only the goal, the board and the sentences"),
        _key("t", "toggle_dark()", "Switch between a dark and a light theme"),
        _key("escape", "cancel", "Cancel, or go back to watching"),
    ],
    IN_A_LESSON: [
        _key("enter", "answer", "Give your answer", "Answer"),
        _key("enter", "go_on", "Go on to the next page", "Next"),
        *(_key(name, f"point_{name}", "") for name in ("left", "right", "up", "down")),
        _key("r", "resume_lesson", "Go back to the lesson's page", "Back to the lesson"),
        _key("r", "replay_page", ""),
        _key("pageup", "previous_page", "Previous page", "Back"),
        _key("pagedown", "next_page", "Next page, without answering"),
    ],
    "Watching": [
        _key("space", "run", "Run the search", "Run"),
        _key("space", "pause", "Pause it", "Pause"),
        _key("left,comma", "step_back", "One step back", "Back", _STEP),
        _key("right,full_stop,decimal", "step_forward", "One step forward", "Forward", _STEP),
        _key("minus,subtract", "slower", "Slower", "Slower", _SPEED),
        _key("plus,equals_sign,add,equal", "faster", "Faster", "Faster", _SPEED),
        _key("shift+left,J", "previous_expansion", "Back by a whole expansion"),
        _key("shift+right,j", "next_expansion", "Forward by a whole expansion"),
        _key("i", "cell_text", "Change what the cells show, such as g, h or f"),
        _key("home", "first", "First step"),
        _key("end", "last", "Last step"),
        _key("less_than_sign", "previous_marker", "Previous marker"),
        _key("greater_than_sign", "next_marker", "Next marker"),
        _key("exclamation_mark", "next_warning", "Next suspect step, marked ▲"),
        _key("g", "go_to", "Go to a step"),
        _key("b", "breakpoint", "Set or clear a breakpoint"),
    ],
    PLAYING: [
        _key("comma", "undo", "Undo", "Undo", _UNDO),
        _key("full_stop,decimal", "redo", "Redo", "Redo", _UNDO),
        _key("enter", "pick", "Pick the cell at the cursor", "Pick"),
        _key("enter", "place", "Edit the cell at the cursor", "Edit cell"),
        _key("enter", "play_next", "After a win, play the next board", "Next board"),
        _key("home", "restart", "Start the game again", "Restart"),
        _key("h", "hint", "Hint: show the next move", "Hint"),
        _key("i", "assist", "Assist: show how far there is to go"),
        _key("u", "shuffle", "Shuffle the tiles", "Shuffle"),
        _key("delete,backspace", "erase", "Erase at the cursor"),
        _key("s", "save_draft", "", "Save"),
        _key("w", "watch", "Watch a search from this position", "Watch"),
        *(_key(name, name, f"Move {name}") for name in DIRECTIONS),
        *(
            _key(f"shift+{arrow}", name, f"Move {name.replace('_', ' and ')}, with diagonals on")
            for arrow, (name, _) in DIAGONALS.items()
        ),
    ],
    "Boards and modes": [
        _key("L,shift+l", "learn", "Lessons", "Learn"),
        _key("G,shift+g", "new_game", "New game, at one of four levels", "Game"),
        _key("left_square_bracket", "previous_board", "Previous board", "Previous", _BOARD),
        _key("right_square_bracket", "next_board", "Next board", "Next", _BOARD),
        # Apart, or the footer would show these, which a lesson has bound earlier.
        _key("pageup", "previous_board", ""),
        _key("pagedown", "next_board", ""),
        _key("a", "strategy", "Choose the strategy", "Strategy"),
        _key("H,shift+h", "heuristic", "Choose the heuristic"),
        _key("W,shift+w", "weight", "Set the weight of the heuristic"),
        _key("c", "compare", "Compare two strategies", "Compare"),
        _key("p", "play", "Play the board yourself", "Play"),
        _key("h", "play_with_hint", ""),
        _key("w", "rewatch", ""),
        _key("e", "edit", "Edit the board", "Edit"),
        _key("v", "solution", "View the solution, move by move", "Solution"),
        _key("o", "open", "Open a file", "Open"),
        _key("k", "pick_pair", "Search between two tiles or cells that you pick"),
        _key("l", "list", "List the boards"),
        _key("n", "new", "New board: generate one"),
        _key("s", "save", "Save the board"),
        _key("x", "export", "Export a picture, an animation or the events"),
    ],
    "A large board": [
        _key("m", "zoom(1)", "Zoom in"),
        _key("M,shift+m", "zoom(-1)", "Zoom out"),
        *(_key(f"ctrl+{name}", f"pan{way}", f"Look {name}") for name, way in DIRECTIONS.items()),
    ],
    "Panels": [
        _key("tab", "turn_panel(1)", "Next panel", "Panel"),
        _key("shift+tab", "turn_panel(-1)", "Previous panel"),
        _key("up", "move_in_panel(-1)", "The row above"),
        _key("down", "move_in_panel(1)", "The row below"),
        _key("enter", "choose_row()", "Choose the row"),
    ],
}
PUZZLE_KEYS = [_key(str(number), f"puzzle {number}", "") for number in range(1, 10)]
TOOL_KEYS = [_key(f"{key},shift+{key.lower()}", f"tool {key}", "") for key in ascii_uppercase]
KEYS = [*chain.from_iterable(GROUPS.values()), *PUZZLE_KEYS, *TOOL_KEYS]


def key_label(app: App[Any], binding: Binding) -> str:
    keys = [key for key in binding.key.split(",") if key not in KEYPAD]
    return " ".join(app.get_key_display(binding.with_key(key)) for key in keys)
