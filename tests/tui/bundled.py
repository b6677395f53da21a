"""Reading the bundled boards and lessons only once, as it is most of a session's start."""

import os
from functools import cache

import pytest

from puzzles.files.sources import bundled_name, read_source
from puzzles.shared.overrides import Overrides
from tui.flows import lesson_section
from tui.flows.lesson_section import _read_cover
from tui.session import board_set, levels
from tui.stores.games import key_of

_bundled_cover = cache(_read_cover)
_key_of_level = cache(key_of)


@pytest.fixture(autouse=True)
def bundled_read_once(monkeypatch):
    monkeypatch.setattr(board_set, "read_source", _entries_of)
    monkeypatch.setattr(lesson_section, "_read_cover", _cover_of)
    monkeypatch.setattr(levels, "key_of", _key_of_level)


def _entries_of(source, overrides):
    is_as_written = overrides == Overrides(notify=overrides.notify)
    if is_as_written and bundled_name(source):
        return iter(_bundled_entries(source))
    return read_source(source, overrides)


@cache
def _bundled_entries(source):
    notices = []
    entries = list(read_source(source, Overrides(notify=notices.append)))
    assert not notices, "a session would have shown these"
    return entries


def _cover_of(key, path):
    is_the_users = os.path.isabs(key)
    return _read_cover(key, path) if is_the_users else _bundled_cover(key, path)
