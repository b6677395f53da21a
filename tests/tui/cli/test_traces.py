"""Replaying the steps that a program printed."""

import json

import pytest


@pytest.fixture
def replayed(cli, tmp_path):
    def replay(text, board="maze:1", encoding="utf-8"):
        (tmp_path / "log.txt").write_bytes(text.encode(encoding))
        ran = cli("export", board, "--trace", "log.txt", "-o", "out.jsonl")
        if ran.code:
            return ran.err
        events = map(json.loads, (tmp_path / "out.jsonl").read_text().splitlines())
        return [(each["step"], *each.get("cell", ())) for each in events]

    return replay


def test_a_line_that_was_printed_in_colour_counts(replayed):
    text = "enter 1 1\n\x1b[1;32menter\x1b[0m 1 2\n"
    assert replayed(text) == [("enter", 1, 1), ("enter", 1, 2)]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "gbk"])
def test_other_lines_are_skipped_however_the_log_was_saved(replayed, encoding):
    text = "调试信息开始了\r\nfound 3 paths\r\nEnter (1, 1)\r\n"
    text += "enter 1 2 向右走\r\nprune 0 2\r\nleave 1 1\r\n"
    assert replayed(text, encoding=encoding) == [
        ("enter", 1, 1),
        ("enter", 1, 2),
        ("off_board",),
        ("leave", 1, 2),
        ("leave", 1, 1),
    ]


def test_without_leave_an_enter_backs_out_to_a_neighbour(replayed):
    steps = replayed("origin 0\nenter 0 0\nenter 0 1\nenter 0 2\nenter 1 0\n")
    assert steps[3:] == [("leave", 1, 3), ("leave", 1, 2), ("enter", 2, 1)]


def test_a_best_first_trace_need_not_open_what_it_expands(replayed):
    steps = replayed("expand 1 1\nopen 1 2\nexpand 1 2\nexpand 1 1\n", "link:1")
    assert [step for step, *_ in steps] == ["open", "expand", "open", "expand", "revisit"]


@pytest.mark.parametrize(
    ("text", "board", "message"),
    [
        ("enter 0 0\n", "maze:1", "log.txt:1: the trace starts at (0,0), but the search starts at"),
        ("enter 1 1\n\nenter 1 9\n", "maze:1", "log.txt:3: (1,9) is off this board of 5 × 5"),
        ("hello\n", "maze:1", "no line is an event"),
        ("enter 1 1\n", "traffic:1", "a trace names cells"),
    ],
)
def test_a_trace_that_does_not_fit_gets_a_message(replayed, text, board, message):
    assert message in replayed(text, board)
