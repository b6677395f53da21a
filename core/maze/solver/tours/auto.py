"""`auto` finds some tour at once. Then a local search and a proof take turns to better it."""

from itertools import islice
from typing import cast

from core.maze.searches.goals.distances import measure
from core.maze.searches.goals.estimates import chain_legs
from core.maze.searches.goals.nearest import nearest_first
from core.maze.searches.goals.problems import TourProblem, goals_in
from core.maze.solver.tours.branch_and_bound import BranchAndBound
from core.maze.solver.tours.local_search import improve
from core.maze.solver.tours.stops import Stops
from core.maze.steps import Step
from core.running.task import Cancelled, drain
from core.search import Pseudocode, Search, Work
from core.search.events import progress
from core.search.outcomes import Outcome

LOCAL_TURN = 200
"""A turn of the local search has so many shakes."""
PROOF_TURN = 200_000
"""A turn of the proof weighs about so many pairs of stops, and takes about as long."""
STEPS_PER_PAUSE = 100
MOST_MEASURED_FIRST = 16
"""With more goals, measuring takes longer than `nearest` does, so that gives an answer first."""
MOST_GOALS_PROVED = 100
"""With more goals, a proof seldom ends, so it gets only as many turns as the local search."""


def best_tour(problem: TourProblem) -> Search:
    """Find a cheapest tour. If that is out of reach or is cancelled, return the best one found."""
    maze = problem.maze
    quick_answer = stops = None
    is_proved = False
    if len(maze.doors) > MOST_MEASURED_FIRST:
        quick_answer = yield from _unwatched(nearest_first(problem))
    try:
        distances = yield from measure(maze)
        chain = chain_legs(distances, maze.start, goals_in(maze, problem.start.goals_left))
        stops = Stops(distances, [leg.goal for leg in chain])
        yield from stops.tabulate()
        is_proved = yield from _take_turns(stops)
        solved = yield from maze.solved_by(stops.best_walk(), optimal=is_proved)
        if is_proved:
            yield Step.PROVED, maze.cell_at(solved.solution[-1]), solved.cost
        yield problem.goal_event(solved)
    except Cancelled:
        if stops is not None:
            return drain(maze.solved_by(stops.best_walk(), optimal=is_proved))
        if quick_answer is not None:
            return quick_answer
        raise
    return solved


def _take_turns(stops: Stops) -> Work[bool]:
    """Better the best order for as long as is worthwhile. Return whether it is the cheapest."""
    proof = BranchAndBound(stops)
    proving = proof.run()
    improving = improve(stops)
    shown = stops.best
    yield from _announce(stops)
    while True:
        is_improving = yield from _turn(improving, LOCAL_TURN)
        expanded_before = proof.expanded
        is_proving = yield from _turn(proving, PROOF_TURN // stops.end**2)
        if proof.expanded > expanded_before:
            yield Step.BOUNDED, proof.expanded - expanded_before, stops.cells[proof.order[-1]]
        if stops.best != shown:
            shown = stops.best
            yield from _announce(stops)
        if not is_proving:
            return True
        if not is_improving and len(stops.cells) - 1 > MOST_GOALS_PROVED:
            return False


def _turn(work: Work[None], events: int) -> Work[bool]:
    """Pass on so many events of some work. Return whether it may have more to do."""
    passed = 0
    for event in islice(work, events):
        passed += 1
        yield event
    return passed == events


def _announce(stops: Stops) -> Work[None]:
    legs = stops.best_legs()
    cost = sum(stops.distances.to[goal][cell] for cell, goal in legs)
    _, last_goal = legs[-1]
    yield Step.BETTER, last_goal, cost
    for cell, goal in legs:
        yield Step.LEG, cell, goal


def _unwatched(search: Search) -> Search:
    """Run a search, and show none of its steps."""
    try:
        while True:
            for _ in range(STEPS_PER_PAUSE):
                next(search)
            yield progress()
    except StopIteration as stop:
        return cast(Outcome, stop.value)


TOUR_CODE = Pseudocode(
    "measure the ways between goals",
    "order the goals, nearest first",
    "take turns to:",
    "  shake the order, and mend it",
    ("  rule orders out by a bound", Step.BOUNDED),
    ("  keep the best order", Step.BETTER, Step.LEG),
    ("if no order is left: it is proved", Step.PROVED),
    ("walk the best order", Step.FOUND),
)
