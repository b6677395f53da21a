"""The taught strategies keep their events and results, and `auto` keeps its answers."""

import pytest

from core import describe
from puzzles import search, solve
from tests.release.recorded import DATA, as_json, assert_has, board_of, records

STEPS = records(DATA / "steps.jsonl")
TRANSCRIPTS = records(DATA / "transcripts.jsonl")
RESULTS = records(DATA / "results.jsonl")
PROVED = {
    case["board"]: case for case in RESULTS if case["optimal"] or case["status"] == "impossible"
}


def label(case):
    board = case["board"]
    return f"{board.split()[1] if ' ' in board else board}-{case['strategy']}"


def events_of(case):
    board = board_of(case["board"])
    return [describe(event, board) for event in search(board, case["strategy"])]


def released_fields(case):
    """The fields of each step that this strategy had on this puzzle."""
    puzzle = board_of(case["board"]).puzzle
    return {
        step: fields
        for other in STEPS
        if other["strategy"] == case["strategy"] and puzzle in other["board"]
        for step, fields in other["steps"].items()
    }


@pytest.mark.parametrize("case", STEPS, ids=label)
def test_steps_keep_their_names_and_fields(case):
    events = events_of(case)
    assert case["steps"].keys() <= {event["step"] for event in events}
    for event in events:
        assert set(case["steps"].get(event["step"], ())) <= event.keys()


@pytest.mark.parametrize("case", TRANSCRIPTS, ids=label)
def test_a_short_search_yields_the_same_events(case):
    fields = released_fields(case)
    events = [
        {name: event[name] for name in ("step", *fields[event["step"]])}
        for event in events_of(case)
        if event["step"] in fields
    ]
    assert as_json(events) == case["events"]


@pytest.mark.parametrize("case", RESULTS, ids=label)
def test_a_taught_strategy_does_the_same_work_for_the_same_solution(case):
    result = solve(board_of(case["board"]), case["strategy"], None)
    outcome = result.outcome
    assert (outcome.status, result.expanded) == (case["status"], case["expanded"])
    if outcome.status == "solved":
        solved = {name: getattr(outcome, name) for name in ("length", "optimal", "solution")}
        assert_has(case, **solved)


@pytest.mark.parametrize("name", PROVED)
def test_auto_gives_the_proved_answer(name):
    outcome = solve(board_of(name), limit=None).outcome
    assert outcome.status == PROVED[name]["status"]
    if outcome.status == "solved":
        assert (outcome.length, outcome.optimal) == (PROVED[name]["length"], True)
