"""Fixtures for the tests of the terminal's commands and app."""

import pytest

from puzzles.shared.display.scene import Scene


@pytest.fixture
def scene_fields(monkeypatch):
    """Return a dict of fields that every scene will show in place of its own."""
    fields = {}
    own_field = Scene.__getattribute__
    monkeypatch.setattr(
        Scene, "__getattribute__", lambda scene, name: fields.get(name, own_field(scene, name))
    )
    return fields
