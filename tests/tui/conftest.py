"""Fixtures for the tests of the terminal's commands and app."""

import gc
import io
import json
import sys
from typing import NamedTuple

import pytest

from puzzles.shared.display.scene import Scene
from tests.puzzles.usercode.forked_hosts import forked_hosts
from tests.tui.bundled import bundled_read_once
from tui.cli.main import main
from tui.cli.output.printing import console

__all__ = ["bundled_read_once", "forked_hosts"]

ALLOCATIONS_BETWEEN_COLLECTIONS = 300_000


class Ran(NamedTuple):
    """What a command gave: its exit code and its two streams."""

    code: int
    out: str
    err: str

    @property
    def records(self):
        return [json.loads(line) for line in self.out.splitlines()]


@pytest.fixture
def cli(capsys, monkeypatch):
    """Return a function that runs a command line in this process."""

    def run(*arguments, stdin=b""):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BufferedReader(io.BytesIO(stdin))))
        console.cache_clear()
        try:
            code = main([str(argument) for argument in arguments])
        except SystemExit as stop:
            code = stop.code
        return Ran(code, *capsys.readouterr())

    return run


@pytest.fixture(scope="module")
def rare_collections():
    """Hold back the garbage collector, which would take a third of the time of starting the app."""
    thresholds = gc.get_threshold()
    gc.set_threshold(ALLOCATIONS_BETWEEN_COLLECTIONS)
    yield
    gc.set_threshold(*thresholds)


@pytest.fixture
def scene_fields(monkeypatch):
    """Return a dict of fields that every scene will show in place of its own."""
    fields = {}
    own_field = Scene.__getattribute__
    monkeypatch.setattr(
        Scene, "__getattribute__", lambda scene, name: fields.get(name, own_field(scene, name))
    )
    return fields
