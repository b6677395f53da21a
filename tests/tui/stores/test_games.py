"""Keeping games, and going from one to the next."""

import asyncio
import json

import pytest

from puzzles.shared.overrides import Overrides
from tui.flows.controller import Controller
from tui.panels.scores import stars
from tui.session.board_set import BoardSet
from tui.session.session import Launch
from tui.stores.settings import Settings


class Listener:
    """Takes the first choice of each menu, and keeps what it is told."""

    def __init__(self):
        self.said = []
        self.tell = self.complain = self.said.append

    async def choose(self, heading, choices, current=None):
        return next(iter(choices))

    async def fill_in(self, heading, fields, read):
        *options, _seed = fields.values()
        return read(*options, "1")  # some seeds give a maze that is won in one move

    async def wait_for(self, heading, task):
        return task.finish().is_done


@pytest.fixture
def start(tmp_path):
    def start(source=None, number=1, **wishes):
        board_set = source and BoardSet.of(str(source), Overrides())
        settings = Settings.load(tmp_path / "settings.json")
        app = Controller(Listener(), Launch(board_set, number - 1, **wishes), settings)
        asyncio.run(app.start())
        return app

    return start


def do(app, commands):
    for name in commands.split():
        asyncio.run(app.run(name))
        while app.mode.is_playing and app.busy:
            app.tick(0)


def win(app):
    while not app.mode.has_won:
        do(app, "hint play_hint")


def test_play_mode_stays_on_across_boards(start):
    app = start("traffic", plays=True)
    do(app, "hint play_hint next_board")
    assert (app.mode.title, app.session.tab.selection.position) == ("Play", 1)
    do(app, "previous_board")
    assert app.mode.game.spent() == 1


def test_the_next_board_is_one_that_can_be_won(start):
    app = start("maze", plays=True)
    win(app)
    do(app, "play_next")
    assert app.session.tab.selection.position > 1
    win(app)


def test_a_generated_game_is_resumed_and_leads_on_to_a_level(start):
    app = start("maze", plays=True)
    do(app, "new hint play_hint")
    board = app.mode.board
    app.close()
    app = start()
    assert (app.mode.board, app.mode.game.spent()) == (board, 1)
    win(app)
    do(app, "play_next")
    assert (app.mode.title, app.mode.board.name) == ("Play", "Easy 1")


def test_a_level_goes_on_with_its_unfinished_game_or_else_its_first_unwon(start):
    app = start(plays=True, puzzle="maze")
    win(app)
    app.close()
    app = start(plays=True, level="easy")
    assert app.mode.board.name == "Easy 2"
    do(app, "next_board hint play_hint watch")
    app.close()
    assert start().mode.title == "Watch"
    assert start(plays=True, level="easy").mode.board.name == "Easy 3"


def test_a_shuffle_is_kept_with_the_undo_history(start, file):
    path = file("dead.txt", "1 2\n2 1\n")
    app = start(path, plays=True)
    do(app, "shuffle hint play_hint undo")
    app.close()
    before, after = app.mode.game.history, start(path, plays=True).mode.game.history
    assert (after.past, after.future) == (before.past, before.future)
    assert (len(after.past), len(after.future)) == (2, 1)


def test_the_best_result_outlives_a_worse_one(start, file):
    path = file("jam.txt", "AA..\n....\n")
    app = start(path, plays=True)
    app.mode.point((1, 1), (1, 4))
    do(app, "restart hint play_hint")
    app.close()
    assert start(path, plays=True).mode.game_in_progress.saved.best[:2] == (1, 0)


@pytest.mark.parametrize(
    "damage", ["{", "[]", {"moves": [[9, 9]]}, {"moves": [None]}, {"seconds": "x"}, {"undone": 5}]
)
def test_a_damaged_game_is_set_aside_with_a_notice(start, damage):
    app = start("maze", plays=True)
    do(app, "hint play_hint")
    app.close()
    [path] = app.session.games.folder.iterdir()
    text = damage if isinstance(damage, str) else json.dumps(json.loads(path.read_text()) | damage)
    path.write_text(text)
    app = start("maze", plays=True)
    assert (app.mode.game.spent(), path.with_suffix(".damaged").read_text()) == (0, text)
    assert "A saved game is damaged" in app.session.prompts.said[0]


def test_a_game_from_a_later_version_is_left_alone(start):
    app = start("maze", plays=True)
    do(app, "hint play_hint")
    app.close()
    [path] = app.session.games.folder.iterdir()
    path.write_text('{"format": 3}')
    do(app := start("maze", plays=True), "hint play_hint")
    app.close()
    assert (path.read_text(), len(app.session.prompts.said)) == ('{"format": 3}', 1)


@pytest.mark.parametrize(
    ("best", "earned"), [([1, 0, 9], "★★★"), ([1, 35, 9], "★★☆"), ([2, 35, 9], "★☆☆")]
)
def test_a_result_of_version_1_keeps_its_stars_when_it_is_written_again(start, file, best, earned):
    board = file("jam.txt", "AA..\n....\n")
    app = start(board, plays=True)
    do(app, "hint")
    app.close()
    [path] = app.session.games.folder.iterdir()
    text = json.loads(path.read_text())["board"]
    path.write_text(json.dumps({"format": 1, "board": text, "best": best, "par": 1}))
    for _ in range(2):
        app = start(board, plays=True)
        saved = app.mode.game_in_progress.saved
        assert stars(saved.best, saved.par) == earned
        do(app, "hint")
        app.close()
        assert json.loads(path.read_text())["format"] == 2
