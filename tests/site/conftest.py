"""Builds the site once, and serves it from a subfolder on localhost."""

import os
import shutil
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread

import pytest
from playwright.sync_api import sync_playwright

from tests.site.tab import Tab
from tui.cli.main import main

LESSON = "# Our own lesson\n\n## First page\n\nWelcome to the course.\n"
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]


class QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@pytest.fixture(scope="session")
def address(tmp_path_factory):
    """GRIDLIGHT_SITE names a site that is built already, to save the time."""
    root = tmp_path_factory.mktemp("host")
    if built := os.environ.get("GRIDLIGHT_SITE"):
        shutil.copytree(built, root / "course")
    else:
        lesson = Path(root, "own.md")
        lesson.write_text(LESSON)
        assert main(["site", str(root / "course"), "--add", str(lesson)]) == 0
    server = ThreadingHTTPServer(("127.0.0.1", 0), partial(QuietHandler, directory=root))
    Thread(target=server.serve_forever, daemon=True).start()
    yield f"http://127.0.0.1:{server.server_port}/course/"
    server.shutdown()


@pytest.fixture(scope="session")
def chromium():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"), args=QUIET)


@pytest.fixture
def open_tab(chromium, address):
    """Return a function that opens a link. The tabs of one test share their storage."""
    context = chromium.new_context(viewport={"width": 1100, "height": 700}, has_touch=True)
    asked = []
    context.on("request", lambda request: asked.append(request.url))
    yield lambda link="": Tab(context.new_page(), address + link)
    context.close()
    assert all(url.startswith((address, "blob:", "data:")) for url in asked)
