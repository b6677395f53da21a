"""Builds the site once, and opens tabs of it."""

import os

import pytest
from filelock import FileLock

from tests.site import hosting
from tests.site.tab import Tab
from tui.cli.main import main

ADDED = {
    "week1.md": "# Week one\n\n## Hello\n\n```gridlight\nboard: mazes.txt:2\n```\n\nWelcome.\n",
    "mazes.txt": "name: Our first\nS.D\n---\nname: Our second\nS.\n#D\n",
}
TABLET = {"width": 1024, "height": 768}


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """Return the site's folder. The processes of one run share it."""
    root = tmp_path_factory.getbasetemp()
    if "PYTEST_XDIST_WORKER" in os.environ:
        root = root.parent
    folder = root / "course"
    with FileLock(root / "building.lock"):
        if not folder.exists():
            for name, text in ADDED.items():
                (root / name).write_text(text)
            assert main(["site", str(folder), "--add", *(str(root / name) for name in ADDED)]) == 0
    return folder


@pytest.fixture(scope="session")
def address(site):
    with hosting.serving(site) as address:
        yield address


@pytest.fixture(scope="session")
def chromium():
    with hosting.chromium() as browser:
        yield browser


@pytest.fixture
def context(chromium, address):
    """Return a new user's browser. Whatever it does, it may ask no other host for anything."""
    context = chromium.new_context(viewport=TABLET, has_touch=True)
    context.grant_permissions(["clipboard-read", "clipboard-write"])
    asked = []
    errors = []
    context.on("request", lambda request: asked.append(request.url))
    context.on("weberror", lambda error: errors.append(error.error))
    yield context
    context.close()
    assert all(url.startswith((address, "blob:", "data:")) for url in asked)
    assert not errors


@pytest.fixture
def open_tab(context, address):
    """Return a function that opens a link. The tabs of one test share their storage."""
    return lambda link="", until="Help": Tab(context.new_page(), address + link, until)
