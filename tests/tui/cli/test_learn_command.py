"""`learn --check` and `learn --list`."""

import re

import pytest

from puzzles.lessons.library import bundled_lessons
from tests.test_docs import page


def test_what_was_assumed_about_a_board_is_said(cli, file):
    ran = cli("learn", "--check", file("t.md", "# T\n## One\n```board\nS.\n?D\n```\n").name)
    assert (ran.code, ran.out) == (0, "t.md: no mistakes in 1 page and 0 questions.\n")
    assert ran.err.startswith("t.md:3: assuming that") and "? only marks a path" in ran.err


def test_every_mistake_is_reported_at_once(cli, file):
    text = (
        "# T\n## One\n```board\nSS\n.D\n```\n## Two\n```gridlight\nboard: maze:8\n```\n{{size}}\n"
    )
    ran = cli("learn", "--check", file("t.md", text + "## Three\n```gridlight\nask: cut\n").name)
    assert (ran.code, re.findall("^t.md:([0-9]+):", ran.err, re.M)) == (2, ["4", "11", "13"])


@pytest.mark.parametrize(
    ("encoding", "end"), [("utf-8-sig", "\r\n"), ("utf-16", "\r\n"), ("utf-8", "\r")]
)
def test_the_manuals_example_passes_however_it_was_saved(cli, tmp_path, encoding, end):
    example = re.search(r"^````markdown\n(.*?)^````", page("lessons"), re.S | re.M)[1]
    (tmp_path / "costs.md").write_bytes(example.replace("\n", end).encode(encoding))
    ran = cli("learn", "--check", "costs.md")
    assert (ran.code, ran.out) == (0, "costs.md: no mistakes in 2 pages and 1 question.\n")


def test_the_list_starts_each_line_with_a_name(cli):
    names = [line.split()[0] for line in cli("learn", "--list").out.splitlines()]
    assert names == list(bundled_lessons())
    assert all(f"`{name}`" in page("lessons") for name in names)
