"""The commands on offer, and the keys that run them."""

import re

from tui.screens.keys import GROUPS, KEYS

from tests.tui.headless import using

NEEDING_ANOTHER_MOMENT = {"play_next", "pause", "cell_text", "heuristic", "weight", "next_warning"}


def commands_of(bindings):
    return set(re.findall(r"command\('(.*?)'\)", " ".join(key.action for key in bindings)))


def test_every_command_has_a_key_and_every_key_a_command():
    offered = set()
    with using("link", 2) as app:
        for keys in "", "space", "k", "escape e", "p", "1 p", "2 p":
            app.press(keys)
            offered |= app.commands
    bound = commands_of(KEYS)
    assert offered <= bound
    diagonals = {name for name in bound if re.fullmatch("(up|down)_(left|right)", name)}
    elsewhere = NEEDING_ANOTHER_MOMENT | diagonals | commands_of(GROUPS["In a lesson"])
    assert {name for name in bound - offered if " " not in name} <= elsewhere
