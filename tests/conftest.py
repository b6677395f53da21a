"""Fixtures for the tests of every layer, which therefore import none of the layers."""

import gc
import os
import signal
from pathlib import Path
from tempfile import mkdtemp

import pytest
from hypothesis import HealthCheck, settings

from tests.examples import EXAMPLES

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    max_examples=EXAMPLES,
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
    """Keep the garbage collector from scanning the imported modules again in every test."""
    gc.freeze()


def pytest_unconfigure():
    """Nor need it scan all that the tests have left, as pytest would have it do five times."""
    gc.freeze()


@pytest.fixture
def tmp_path(tmp_path_factory):
    """Pytest's own would list the folders of all the earlier tests, to number each new one."""
    return Path(mkdtemp(dir=tmp_path_factory.getbasetemp()))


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
    """Return the folder of published boards, or skip the test if none is named."""
    folder = os.environ.get("GRIDLIGHT_PUBLIC_BOARDS")
    if not folder:
        pytest.skip("set GRIDLIGHT_PUBLIC_BOARDS to the folder of published boards")
    return Path(folder)


@pytest.fixture
def file(tmp_path):
    """Return a function that writes a file in the test's own folder, and returns its path."""

    def write(name, text):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8", newline="")
        return path

    return write
