"""What `site` refuses before it needs Node.js. `tests/site` builds a real one."""

import json

import pytest

from tui.site import build, python_files


@pytest.fixture(autouse=True)
def no_node(monkeypatch):
    monkeypatch.setenv("PATH", "")


def test_it_says_that_it_needs_node(cli, tmp_path):
    ran = cli("site", "public")
    assert ran.code == 2
    assert "needs Node.js and npm" in ran.err
    assert not (tmp_path / "public").exists()


@pytest.mark.parametrize("name", ["public", "public/index.html", f"public/{build.MANIFEST}"])
def test_it_leaves_alone_what_it_did_not_make(cli, file, name):
    mine = file(name, "mine")
    ran = cli("site", "public")
    assert ran.code == 2
    assert "not a site that Gridlight built" in ran.err
    assert mine.read_text() == "mine"


def test_only_its_own_files_are_replaced(file, tmp_path):
    listed = {"index.html": 1, "../outside.txt": 1}
    file(f"public/{build.MANIFEST}", json.dumps({"format": 1, "files": listed}))
    page = file("public/index.html", "old")
    file("public/CNAME", "mine")
    file("outside.txt", "mine")
    assert build._files_of_earlier_build(tmp_path / "public") == [page]


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("mine.py", "import os", "not a file of boards, or a lesson"),
        ("bad.txt", "puzzle: maze\nS.\n.", "bad.txt"),
        ("bad.md", "# Bad\n\n## Page\n\n```gridlight\nboard: maze:99\n```\n", "bad.md"),
    ],
)
def test_it_adds_nothing_that_would_not_open(cli, file, name, text, cause):
    ran = cli("site", "public", "--add", file(name, text))
    assert ran.code == 2
    assert cause in ran.err


def test_a_lesson_needs_its_boards_added_too(cli, file):
    boards = file("maps.txt", "S.D\n")
    lesson = file("week.md", "# Week\n\n## Page\n\n```gridlight\nboard: maps.txt:1\n```\n")
    assert "maps.txt" in cli("site", "public", "--add", lesson).err
    assert "Node.js" in cli("site", "public", "--add", lesson, boards).err


def test_every_library_brings_its_licence():
    notices = dict(python_files.licences_of_distributions())
    assert len(notices) == len(python_files.LIBRARIES) + 1
    assert all(len(text) > 500 for text in notices.values())
