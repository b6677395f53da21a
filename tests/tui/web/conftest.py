"""A page that only notes what it is sent."""

import json
import sys

import pytest

from tui import page as real_page


class Page:
    def __init__(self):
        self.messages = []

    def post(self, text):
        self.messages.append(json.loads(text))

    def listen(self):
        pass

    def sent(self, type):
        return [message for message in self.messages if message["type"] == type]

    @property
    def storage(self):
        """What the browser would now hold."""
        latest = {message["path"]: message["file"] for message in self.sent("store")}
        return {path: file for path, file in latest.items() if file}


@pytest.fixture(autouse=True)
def page(monkeypatch, tmp_path):
    home = tmp_path / "home"
    home.mkdir()
    for name in "HOME", "USERPROFILE":
        monkeypatch.setenv(name, str(home))
    stand_in = Page()
    monkeypatch.setitem(sys.modules, real_page.MODULE, stand_in)
    monkeypatch.setattr(real_page, "_handlers", {})
    return stand_in
