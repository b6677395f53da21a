"""Keeping games, and going from one to the next."""

import asyncio
import json

import pytest

from puzzles.shared.overrides import Overrides
from tui.flows.boards import open_launch
from tui.flows.commands import run_command
from tui.session.board_set import BoardSet
from tui.session.session import Launch, Session
from tui.stores.settings import Settings


class Listener:
    """Takes the first choice of each menu, and keeps what it is told."""

    def __init__(self):
        self.said = []
        self.tell = self.complain = self.said.append

    async def choose(self, heading, choices, current=None):
        return next(iter(choices))

    async def fill_in(self, heading, fields, read):
        return read(*fields.values())

    async def wait_for(self, heading, task):
        return task.finish().is_done


@pytest.fixture
def start(tmp_path):
    def start(source=None, number=1, **wishes):
        board_set = source and BoardSet.of(str(source), Overrides())
        settings = Settings.load(tmp_path / "settings.json")
        session = Session(Listener(), Launch(board_set, number - 1, **wishes), settings)
        asyncio.run(open_launch(session))
        return session

    return start


def do(session, commands):
    for name in commands.split():
        asyncio.run(run_command(session, name))
        while session.tab.mode.title == "PLAY" and session.tab.mode.busy:
            session.tab.tick(0)


def win(session):
    while not session.tab.mode.has_won:
        do(session, "hint pick")


def test_play_mode_stays_on_across_boards(start):
    session = start("traffic", plays=True)
    do(session, "hint pick next_board")
    assert (session.tab.mode.title, session.tab.selection.position) == ("PLAY", 1)
    do(session, "previous_board")
    assert session.tab.mode.game.spent() == 1


def test_the_next_board_is_one_that_can_be_won(start):
    session = start("maze", plays=True)
    win(session)
    do(session, "play_next")
    assert session.tab.selection.position > 1
    win(session)


def test_a_generated_game_is_resumed_and_leads_on_to_a_level(start):
    session = start("maze", plays=True)
    do(session, "new hint pick")
    board = session.tab.mode.board
    session.close()
    session = start()
    assert (session.tab.mode.board, session.tab.mode.game.spent()) == (board, 1)
    win(session)
    do(session, "play_next")
    assert (session.tab.mode.title, session.tab.mode.board.name) == ("PLAY", "Easy 1")


def test_a_level_goes_on_with_its_unfinished_game_or_else_its_first_unwon(start):
    session = start(plays=True, puzzle="maze")
    win(session)
    session.close()
    session = start(plays=True, level="easy")
    assert session.tab.mode.board.name == "Easy 2"
    do(session, "next_board hint pick watch")
    session.close()
    assert start().tab.mode.title == "WATCH"
    assert start(plays=True, level="easy").tab.mode.board.name == "Easy 3"


def test_a_shuffle_is_kept_with_the_undo_history(start, file):
    path = file("dead.txt", "1 2\n2 1\n")
    session = start(path, plays=True)
    do(session, "shuffle hint pick undo")
    session.close()
    before, after = session.tab.mode.game.history, start(path, plays=True).tab.mode.game.history
    assert (after.past, after.future) == (before.past, before.future)
    assert (len(after.past), len(after.future)) == (2, 1)


def test_the_best_result_outlives_a_worse_one(start, file):
    path = file("jam.txt", "AA..\n....\n")
    session = start(path, plays=True)
    session.tab.mode.point((1, 1), (1, 4))
    do(session, "restart hint pick")
    session.close()
    assert start(path, plays=True).tab.mode.sitting.saved.best[:2] == (1, 0)


@pytest.mark.parametrize(
    "damage", ["{", "[]", {"moves": [[9, 9]]}, {"moves": [None]}, {"seconds": "x"}, {"undone": 5}]
)
def test_a_damaged_game_is_set_aside_with_a_notice(start, damage):
    session = start("maze", plays=True)
    do(session, "hint pick")
    session.close()
    [path] = session.games.folder.iterdir()
    text = damage if isinstance(damage, str) else json.dumps(json.loads(path.read_text()) | damage)
    path.write_text(text)
    session = start("maze", plays=True)
    assert (session.tab.mode.game.spent(), path.with_suffix(".damaged").read_text()) == (0, text)
    assert "A saved game is damaged" in session.prompts.said[0]


def test_a_game_from_a_later_version_is_left_alone(start):
    session = start("maze", plays=True)
    do(session, "hint pick")
    session.close()
    [path] = session.games.folder.iterdir()
    path.write_text('{"format": 2}')
    do(session := start("maze", plays=True), "hint pick")
    session.close()
    assert (path.read_text(), len(session.prompts.said)) == ('{"format": 2}', 1)
