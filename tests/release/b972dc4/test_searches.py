"""The events of docs/events.md, and the results of every taught strategy."""

import pytest

from core import describe
from puzzles import search, solve
from tests.release.b972dc4.recorded import DATA
from tests.release.internals import declared_events
from tests.release.recorded import as_json, board_of, records

EVENTS = records(DATA / "events.jsonl")
SEARCHES = records(DATA / "searches.jsonl")


@pytest.mark.parametrize("puzzle", ["maze", "link", "traffic"])
def test_each_documented_event_keeps_its_kind_and_its_fields(puzzle):
    declared = declared_events(board_of(f"{puzzle}:1"))

    def is_declared(event):
        return any(
            kind == event["kind"] and fields >= set(event["fields"])
            for kind, fields in declared.get(event["step"], [])
        )

    documented = [event for event in EVENTS if event["puzzle"] == puzzle]
    assert documented
    assert [event for event in documented if not is_declared(event)] == []


@pytest.mark.parametrize("strategy", sorted({case["strategy"] for case in SEARCHES}))
def test_a_taught_strategy_keeps_its_results_and_its_events(strategy):
    for case in SEARCHES:
        if case["strategy"] == strategy:
            assert_same_result(case)
            assert_same_events(case)


def assert_same_result(case):
    result = solve(board_of(case["board"]), case["strategy"], None)
    assert result.expanded == case["expanded"], case["board"]
    for name, expected in case["outcome"].items():
        found = as_json(getattr(result.outcome, name))
        assert found == (pytest.approx(expected) if name == "cost" else expected), case["board"]


def assert_same_events(case):
    board = board_of(case["board"])
    events = [describe(event, board) for event in search(board, case["strategy"])]
    assert case["steps"].keys() <= {event["step"] for event in events}, case["board"]
    for event in events:
        assert set(case["steps"].get(event["step"], ())) <= event.keys(), case["board"]
