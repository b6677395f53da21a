"""The benchmarks that reach furthest into the code run on tiny inputs. No time is checked."""

from itertools import islice

import pytest

from puzzles import load
from tests.boards import question_of

pytest.importorskip("resource", reason="the benchmarks need POSIX")

from tests.bench import link, replay, stalls


def test_the_link_benchmark_finds_as_many_pairs_as_the_reference(monkeypatch):
    counts = []

    def race_once(theirs, ours):
        counts.append((len(theirs()[0]), len(ours()[0])))
        return 1, 1

    monkeypatch.setattr(link, "load", lambda path: islice(load(path), 1))
    monkeypatch.setattr(link, "race", race_once)
    link.pairs_against_the_reference()
    assert len(counts) == 3
    assert all(theirs == ours > 0 for theirs, ours in counts)


def test_the_benchmarks_of_the_timeline_reach_their_figures(capsys):
    [board] = load("link:1")
    watched = stalls.watch(board, question_of(board).strategies["auto"], seconds=1)
    assert watched.keys() == {"set-up", "frame", "search", "seek", "stop"}
    assert stalls.survey(board, seconds=1).keys() == {"search"}

    replay.timeline_figures("maze:1", "plain", events=5)
    assert "events, maze" in capsys.readouterr().out
