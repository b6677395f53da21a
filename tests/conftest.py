import gc
import io
import json
import os
import signal
import sys
from pathlib import Path
from typing import NamedTuple

import pytest
from hypothesis import HealthCheck, settings

from tui.cli.main import main
from tui.cli.output.printing import console

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    max_examples=int(os.environ.get("GRIDLIGHT_EXAMPLES", 100)),
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


def pytest_configure():
    """Let the processes that tests start receive SIGINT, even if pytest was told to ignore it.

    A shell's background jobs ignore SIGINT, and their children inherit that. A handler is not
    inherited, so with one that does nothing, each child starts with the default.
    """
    if signal.getsignal(signal.SIGINT) is signal.SIG_IGN:
        signal.signal(signal.SIGINT, lambda _number, _frame: None)


def pytest_collection_finish():
    """Otherwise the collector takes a good part of each test of the app."""
    gc.freeze()


@pytest.fixture(autouse=True)
def own_surroundings(monkeypatch, tmp_path):
    """No test touches the user's folders, writes into the checkout, or depends on the terminal."""
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / "config"))
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path / "state"))
    for name in "APPDATA", "LOCAL_APPDATA":  # what platformdirs heeds on Windows
        monkeypatch.setenv(f"WIN_PD_OVERRIDE_{name}", str(tmp_path / "appdata"))
    for name in "NO_COLOR", "FORCE_COLOR", "COLUMNS":
        monkeypatch.delenv(name, raising=False)
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def public():
    if not (folder := os.environ.get("GRIDLIGHT_PUBLIC_BOARDS")):
        pytest.skip("set GRIDLIGHT_PUBLIC_BOARDS to the folder of published boards")
    return Path(folder)


class Ran(NamedTuple):
    code: int
    out: str
    err: str

    @property
    def records(self):
        return [json.loads(line) for line in self.out.splitlines()]


@pytest.fixture
def cli(capsys, monkeypatch):
    def run(*arguments, stdin=b""):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BufferedReader(io.BytesIO(stdin))))
        console.cache_clear()
        try:
            code = main([str(argument) for argument in arguments])
        except SystemExit as stop:
            code = stop.code
        return Ran(code, *capsys.readouterr())

    return run


@pytest.fixture
def file(tmp_path):
    def write(name, text):
        (path := tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8", newline="")
        return path

    return write
