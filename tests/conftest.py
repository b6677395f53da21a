import os
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    max_examples=int(os.environ.get("GRIDLIGHT_EXAMPLES", 100)),
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def own_surroundings(monkeypatch, tmp_path):
    """No test reads the user's settings, writes into the checkout, or depends on the terminal."""
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / "config"))
    for name in "NO_COLOR", "FORCE_COLOR", "COLUMNS":
        monkeypatch.delenv(name, raising=False)
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def public():
    if not (folder := os.environ.get("GRIDLIGHT_PUBLIC_BOARDS")):
        pytest.skip("set GRIDLIGHT_PUBLIC_BOARDS to the folder of published boards")
    return Path(folder)
