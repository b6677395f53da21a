"""Every action, with its keys. The keyboard, the footer, the palette and the help all read this."""

from typing import NamedTuple


class Command(NamedTuple):
    """It applies wherever the mode, the screen or the app has a method `do_<name>`."""

    name: str
    keys: tuple[str, ...]
    title: str

    @property
    def key_label(self) -> str:
        return " ".join(_KEY_LABELS.get(key, key) for key in self.keys)


_KEY_LABELS = {
    "left": "←",
    "right": "→",
    "up": "↑",
    "down": "↓",
    "pageup": "PgUp",
    "pagedown": "PgDn",
    "escape": "Esc",
    "delete": "Del",
    **{key: key.title() for key in ("home", "end", "enter", "tab", "shift+tab", "f1", "backspace")},
    **{key: key.title() for key in ("ctrl+c", "ctrl+q")},
}


def _commands(*rows: tuple[str, str, str]) -> list[Command]:
    return [Command(name, tuple(keys.split()), title) for name, keys, title in rows]


GROUPS = {
    "Boards": _commands(
        ("maze", "1", "Go to the maze"),
        ("link", "2", "Go to the link board"),
        ("traffic", "3", "Go to the traffic jam"),
        ("previous_board", "[ pageup", "Previous board"),
        ("next_board", "] pagedown", "Next board"),
        ("list", "l", "List the boards"),
        ("open", "o", "Open a file"),
        ("new", "n", "New board: generate one"),
        ("save", "s", "Save the board"),
        ("export", "x", "Export a picture, an animation or the events"),
    ),
    "Modes": _commands(
        ("watch", "w", "Watch a search from this position"),
        ("solution", "v", "View the solution, move by move"),
        ("compare", "c", "Compare two strategies"),
        ("play", "p", "Play the board yourself"),
        ("edit", "e", "Edit the board"),
        ("hint", "h", "Hint: show the next move"),
        ("shuffle", "u", "Shuffle the tiles"),
        ("pick_pair", "k", "Pick two tiles, and watch that search"),
    ),
    "Watching": _commands(
        ("run", "space", "Run or pause"),
        ("slower", "-", "Slower"),
        ("faster", "+ =", "Faster"),
        ("back", ",", "Step back, or undo"),
        ("forward", ".", "Step forward, or redo"),
        ("first", "home", "First step"),
        ("last", "end", "Last step"),
        ("previous_marker", "<", "Previous marker"),
        ("next_marker", ">", "Next marker"),
        ("go_to", "g", "Go to a step"),
        ("breakpoint", "b", "Set or clear a breakpoint"),
        ("strategy", "a", "Choose the strategy"),
    ),
    "Moving about": _commands(
        ("left", "left", "Step back, or move left"),
        ("right", "right", "Step forward, or move right"),
        ("up", "up", "Move up, in the panel or on the board"),
        ("down", "down", "Move down, in the panel or on the board"),
        ("choose", "enter", "Choose the row, or pick the cell"),
        ("next_panel", "tab", "Next panel"),
        ("previous_panel", "shift+tab", "Previous panel"),
        ("cancel", "escape", "Cancel, or go back to watching"),
    ),
    "Editing": _commands(
        ("blank", "C", "Clear: start from a blank board"),
        ("resize", "Z", "Resize the board"),
        ("rename", "N", "Name the board"),
        ("erase", "delete backspace", "Erase at the cursor"),
        ("wall", "X", "Wall at the cursor"),
        ("start", "S", "Start at the cursor"),
        ("door", "D", "Door at the cursor"),
        ("steps", "T", "Set the steps"),
        ("next_kind", "K", "Next kind of tile at the cursor"),
        ("border", "B", "Open or close the border"),
        ("gravity", "G", "Turn gravity on or off"),
        ("connect", "P", "Set the pair to connect"),
        ("turn", "R", "Turn the car"),
        ("relabel", "L", "Label the car"),
        ("target", "A", "Make this car the target"),
        ("exit", "E", "Move the exit"),
    ),
    "The app": _commands(
        ("zen", "z", "Show the board alone"),
        ("theme", "t", "Switch between a dark and a light theme"),
        ("help", "? f1", "Help"),
        ("quit", "q ctrl+c ctrl+q", "Quit"),
    ),
}
COMMANDS = {command.name: command for group in GROUPS.values() for command in group}
BY_KEY = {key: command for command in COMMANDS.values() for key in command.keys}
