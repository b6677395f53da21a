"""The pictures and sentences of a traffic search show what it is doing."""

import pytest

from core.traffic.strategies import questions
from puzzles import load
from puzzles.shared.display.scene import Mark
from puzzles.traffic.puzzle import TRAFFIC
from tests.boards import board

STRATEGIES = questions()[0].strategies


@pytest.mark.parametrize("name", STRATEGIES)
def test_every_event_is_explained_and_the_last_shows_the_goal(name):
    [jam] = load("traffic:2")
    timeline = TRAFFIC.timeline(jam, STRATEGIES[name])
    timeline.record()
    for position in range(1, len(timeline) + 1):
        view = timeline.view_at(position)
        assert view.explain(view.event)
    assert view.explain(view.event) == "This state is the goal: A is at the exit."
    assert view.scene().board.distance_to_exit == 0


@pytest.mark.parametrize(
    ("name", "priority", "status"),
    [
        ("bfs", "1 move so far", ["1 move made"]),
        ("astar", "f = 1 so far + 2 estimated = 3", ["1 move made", "2 more estimated"]),
        (
            "weighted",
            "g + 3h = 1 so far + 3 × 2 estimated = 7",
            ["1 move made", "2 more estimated"],
        ),
        ("greedy", "h = 2 estimated", ["1 move made", "2 more estimated"]),
    ],
)
def test_a_queued_state_is_explained_with_its_own_costs(name, priority, status):
    timeline = TRAFFIC.timeline(board("...Z/AA.Z/..../...."), STRATEGIES[name])
    timeline.record()
    view = timeline.view_at(3)
    opening = "Add the state after A right 1 to the frontier"
    assert view.explain(view.event) == f"{opening}: {priority}."
    assert view.scene().status == status


def views(name):
    timeline = TRAFFIC.timeline(next(load("traffic:2")), STRATEGIES[name])
    timeline.record(150)
    return (timeline.view_at(position) for position in range(1, len(timeline) + 1))


@pytest.mark.parametrize("name", ["astar", "astar-deep", "idastar", "greedy", "bfs", "astar-pdb"])
def test_badges_mark_exactly_the_cars_that_the_estimate_counts(name):
    for scene in (view.scene() for view in views(name)):
        badged = {look.label for look in scene.overlay.values() if look.mark is Mark.BLOCKER}
        estimate = sum(int(text.split()[0]) for text in scene.status if "estimated" in text)
        counts = name not in ("bfs", "astar-pdb") and estimate
        assert len(badged) == (counts - 1 if counts else 0)


@pytest.mark.parametrize("name", ["astar", "idastar"])
def test_a_move_is_outlined_only_while_it_is_considered(name):
    outlined = set()
    for view in views(name):
        if any(look.is_outline for look in view.scene().overlay.values()):
            outlined.add(view.event[0].name)
        assert ("bound" in " ".join(view.scene().status)) == (name == "idastar")
    assert outlined == {"SEEN", "OPEN" if name == "astar" else "OVER_BOUND"}
