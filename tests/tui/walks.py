"""What the random walks share. `GRIDLIGHT_WALKS=20` adds that many walks of each kind."""

import os

from tui.modes.base import Mode

EXTRA_WALKS = int(os.environ.get("GRIDLIGHT_WALKS", 0))
ARROWS = "up down left right "
KEYS = (
    ARROWS * 5
    + "enter " * 10
    + "escape space tab shift+tab home end delete backspace , . " * 2
    + "1 2 3 [ ] l o n s x w v c p e h z t ? q - + < > g b a d i r u 0 7 中 ctrl+p ctrl+c ctrl+z "
    + "G L"
).split()
TEXTS = (
    "2x2",
    "1x1",
    "3x9",
    "1,1 2,2",
    "4",
    "-1",
    "[/b]",
    '"',
    "mine.txt",
    "theirs.in",
    "~nobody",
)
KEYS_TO_MODES = {
    "WATCH": "w",
    "SOLUTION": "3 v",
    "RACE": "w c",
    "PLAY": "p",
    "EDIT": "e",
    "PICK": "2 w",
    "EXERCISE": "L tab down enter enter",
    "MAKE": "1 n down enter enter",
}
COMMANDS_TO_MODES = {"PICK": "pick_pair"}
"""No key leads to these modes, so a command follows the keys."""


def mode_titles(base=Mode):
    """Return the title of every kind of mode."""
    titles = {base.title.upper()} if hasattr(base, "title") else set()
    return titles.union(*map(mode_titles, base.__subclasses__()))


def furnish_folder(file, monkeypatch, folder, prompts_class):
    """Give a walk some files. It may browse anywhere, but reads and writes only in its folder."""
    file("mine.txt", "name: One\nS.D\n---\n1 2 2 1\n---\nS..\n")
    file("theirs.in", "1 3 2\nS.D\n0 0 0\n")
    choose_file = prompts_class.choose_file

    async def choose_file_here(*args):
        path = await choose_file(*args)
        return folder / (path.name or "root") if path else None

    monkeypatch.setattr(prompts_class, "choose_file", choose_file_here)
