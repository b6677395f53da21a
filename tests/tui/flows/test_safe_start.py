"""Nothing that is remembered can stop the app from starting, and no bad board can end it."""

import json
import os
import random
import shutil
from threading import Event

import pytest
from platformdirs import user_config_path, user_state_path

from core.board import RuleError
from tests.examples import scaled
from tests.tui.headless import using
from tests.tui.lost_drafts import LOST, leave
from tui.session import board_set
from tui.stores.drafts import KeptDraft
from tui.stores.settings import Settings

BAD_DOOR = "door: 9;9\nS..\n..D\n"
TOO_LARGE = ["9" * 5000, "9" * 400, "1e999", "1e300"]
WRONG = [
    "NaN",
    "-1",
    "0.5",
    "true",
    "null",
    '""',
    '"x"',
    '"\\u0000\\ud800"',
    "[]",
    "[[9, 9]]",
    "{}",
]
KINDS = ["settings.json", "lessons.json", "drafts/*.json"]
KINDS += [f"games/{puzzle}*.json" for puzzle in ("maze", "link", "traffic")]
VALUES_FOR_EACH_FIELD = scaled(1)
needs_pipes = pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="there are no named pipes")


def start():
    return using(settings=Settings.load())


def folders():
    return {user_config_path("gridlight"), user_state_path("gridlight")}


def stored_as(pattern):
    return [path for folder in folders() for path in folder.glob(pattern)]


def use_everything(file, kind):
    """Leave behind a file of one kind, with every field in use, and return its path."""
    with using(file("mine.txt", "puzzle: maze\nS..D\n"), settings=Settings.load()) as app:
        if kind == "lessons.json":
            app.press("L enter")
            while not app.controller.session.classroom.record.answers:
                app.press("down enter")
        elif kind == "drafts/*.json":
            app.press("e right enter")
        else:
            app.press("p right right right home right right , 2 p r h enter 3 p h enter")
    return stored_as(kind)[0]


def places_in(value, place=()):
    """Yield the keys that lead to each field. Of a long list, the first items are enough."""
    yield place
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(min(len(value), 3)):
            yield from places_in(value[key], (*place, key))


def with_value(text, place, value):
    """Return some JSON with other text in one place."""
    holder = whole = [json.loads(text)]
    *keys, last_key = 0, *place
    for key in keys:
        holder = holder[key]
    holder[last_key] = "the place"
    return json.dumps(whole[0]).replace('"the place"', value)


@pytest.fixture
def quick_starts(monkeypatch):
    """Never wait for the disk."""
    monkeypatch.setattr(os, "fsync", lambda _descriptor: None)


@pytest.mark.parametrize("kind", KINDS)
def test_the_app_starts_whatever_a_field_holds(file, quick_starts, kind):
    path = use_everything(file, kind)
    text = path.read_text()
    originals = {each: each.read_bytes() for each in stored_as("**/*.json")}
    chance = random.Random(kind)
    for place in places_in(json.loads(text)):
        values = chance.sample(WRONG, min(VALUES_FOR_EACH_FIELD, len(WRONG)))
        values += chance.sample(TOO_LARGE, min(VALUES_FOR_EACH_FIELD, len(TOO_LARGE)))
        for value in values:
            for folder in folders():
                shutil.rmtree(folder, ignore_errors=True)
            for original, content in originals.items():
                file(original, content.decode())
            changed = with_value(text, place, value)
            path.write_text(changed)
            said = look_around(kind)
            set_aside = [each.read_text() for each in stored_as("**/*.damaged")]
            assert set_aside == ([changed] if "is damaged" in said else []), (place, value)


def look_around(kind):
    """Start the app, visit what a kind of file bears on, and return all that was shown."""
    with start() as app:
        shown = [app.text]
        if LOST in shown[0]:
            app.press("enter")
            shown.append(app.text)
        keys = "L enter" if kind == "lessons.json" else "1 . 2 . 3 ."
        for key in keys.split():
            app.press(key)
            app.tick()
            shown.append(app.text)
        return "\n".join(shown)


@pytest.mark.parametrize("kind", KINDS[:4])
@pytest.mark.parametrize("make", ["mkdir", pytest.param("mkfifo", marks=needs_pipes)])
def test_a_stored_file_that_is_no_plain_file_is_set_aside(file, quick_starts, kind, make):
    path = use_everything(file, kind)
    path.unlink()
    getattr(os, make)(path)
    assert "is damaged" in look_around(kind)
    assert path.with_suffix(".damaged").exists()


# The last board.


@pytest.fixture
def last_file(file):
    path = file("mine.txt", "S..\n..D\n")
    with using(path, settings=Settings.load()):
        return path


def test_a_last_file_that_has_gone_bad_is_named(last_file):
    last_file.write_text(BAD_DOOR)
    with start() as app:
        app.sees("First steps", "not reopened", "mine.txt")


@pytest.mark.parametrize("make", ["mkdir", pytest.param("mkfifo", marks=needs_pipes)])
def test_a_last_file_that_is_no_plain_file_is_passed_over(last_file, make):
    last_file.unlink()
    getattr(os, make)(last_file)
    with start() as app:
        app.sees("First steps")


@pytest.fixture
def read_users_files_with(monkeypatch):
    """Return a function that has an action done before each file of the user's is read."""
    read_source = board_set.read_source

    def install(action):
        def read(source, overrides):
            if source.endswith(".txt"):
                action()
            yield from read_source(source, overrides)

        monkeypatch.setattr(board_set, "read_source", read)

    return install


@pytest.mark.parametrize("error", [RuleError("no door"), MemoryError(), KeyError(1)])
def test_a_reader_that_fails_ends_nothing(last_file, read_users_files_with, error):
    def fail():
        raise error

    read_users_files_with(fail)
    with start() as app:
        app.sees("First steps", "mine.txt: board 1 cannot be read")
        app.press("o")
        app.answer("Open", last_file)
        app.sees("First steps", "mine.txt: board 1 cannot be read")


def test_the_start_does_not_wait_for_a_slow_file(last_file, read_users_files_with, monkeypatch):
    has_started = Event()
    read_users_files_with(has_started.wait)
    monkeypatch.setattr(board_set, "REOPENING_SECONDS", 0)
    with start() as app:
        has_started.set()
        app.sees("First steps", "mine.txt is slow to read")


@needs_pipes
def test_a_pipe_is_not_opened(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    with using() as app:
        app.press("o")
        app.answer("Open", tmp_path / "pipe")
        app.sees("it is not a plain file")


def test_undoing_a_recovered_draft_brings_back_the_symbol_of_an_empty_cell():
    leave(KeptDraft("link", ["1_1"], {"empty": "_"}, is_in_editor=True))
    with using() as app:
        app.answer(LOST)
        app.press(", e end enter")
        assert {symbol for row in app.draft.rows for symbol in row} == {"0"}
