"""With king moves and a board's own estimates, each search claims just what is true."""

import math
from collections import Counter
from dataclasses import replace
from itertools import pairwise
from random import Random

import pytest

from core.maze.rules import Maze
from core.maze.searches.estimates import CHEBYSHEV, ESTIMATES, ZERO, suited_to
from core.maze.searches.given import GIVEN
from core.maze.solver.large_maps.engines import by_tables, engines_for
from core.maze.strategies import SHORTEST
from core.running.task import drain
from core.search.events import SearchStep
from core.search.strategy import Tuning
from tests.core.boards import random_terrain
from tests.core.maze.walks import rules_of
from tests.core.solving import question_of, search, solve
from tests.oracles import king as oracle
from tests.oracles.terrain import terrain_of

INCONSISTENT = Maze(("S.XX", "3.5D"), estimates=(((1, 2), 7),))


class Truth:
    def __init__(self, maze):
        ground = terrain_of(maze.rows)
        self.start, self.door = maze.place(maze.start), maze.place(maze.door)
        self.graph = {cell: oracle.moves(ground, cell, *rules_of(maze)) for cell in ground}
        self.cost = oracle.costs_to(self.door, self.graph)
        self.least = self.cost[self.start]

    def check(self, outcome, *, is_proved):
        assert outcome.status == ("impossible" if self.least == math.inf else "solved")
        if outcome.status == "solved":
            walk = outcome.solution
            assert (walk[0], walk[-1]) == (self.start, self.door)
            assert outcome.cost == pytest.approx(sum(self.graph[a][b] for a, b in pairwise(walk)))
            assert outcome.optimal == is_proved
            assert not is_proved or outcome.cost == pytest.approx(self.least)

    def is_admissible(self, h):
        return all(h[cell] <= cost + 1e-6 for cell, cost in self.cost.items())

    def is_consistent(self, h):
        """Look at each move that a walk can make before it ends."""
        reached = [self.start]
        for cell in reached:
            if cell == self.door:
                continue
            for near, price in self.graph[cell].items():
                if h[cell] > price + h[near] + 1e-6:
                    return False
                if near not in reached:
                    reached.append(near)
        return True


def king_board(seed, most=6):
    return replace(random_terrain(Random(seed), most, even=seed % 4 == 0), diagonal="king")


def test_every_strategy_keeps_its_promise_with_king_moves():
    for maze in map(king_board, range(120)):
        truth = Truth(maze)
        for strategy in question_of(maze).strategies.values():
            is_proved = strategy.promise.is_cheapest_on(maze)
            truth.check(drain(strategy.search(maze)), is_proved=is_proved)


def test_a_king_slips_between_two_walls():
    maze = Maze(("SX", "XD"), diagonal="king")
    assert {solve(maze, name).outcome.cost for name in question_of(maze).strategies} == {1}
    assert "King moves" in question_of(maze).why_not_offered["jps"]
    assert "jps" not in question_of(maze).strategies


def test_the_engines_for_large_maps_know_king_moves_before_and_after_their_landmarks():
    with_landmarks = 0
    for maze in (king_board(seed, 12) for seed in range(40)):
        drain(by_tables(replace(maze, diagonal=True)))  # Its tables are of no use to a king.
        random = Random(0)
        for _ in range(4):
            truth = Truth(maze)
            truth.check(drain(by_tables(maze)), is_proved=True)
            ends = tuple(random.choices(list(truth.graph), k=2))
            maze = replace(maze, rows=maze.terrain.rows, ends=ends)
        with_landmarks += bool(drain(engines_for(maze)).cell_search.landmarks.tables)
    assert with_landmarks > 10


@pytest.mark.parametrize("estimate", ESTIMATES, ids=lambda estimate: estimate.name)
def test_only_zero_and_chebyshev_are_admissible_with_king_moves(estimate):
    maze = Maze(("S..", "...", "..D"), diagonal="king")
    heuristic, is_admissible = drain(estimate.prepare(maze))
    assert is_admissible == (heuristic(maze.start) <= 2) == (estimate in (ZERO, CHEBYSHEV))


def with_estimates(seed):
    """Return a board whose estimates are near the true costs, its truth, and h at each place."""
    random = Random(seed)
    maze = random_terrain(random, 5, even=seed % 4 == 0)
    if seed % 4 == 1:
        maze = replace(maze, diagonal="king")
    truth = Truth(maze)
    given = {
        place: round(min(truth.cost[place], 50) * random.choice((0, 0.7, 0.9, 1, 1, 1.2)), 1)
        for place in random.choices(list(truth.graph), k=3)
    }
    usual, _ = drain(suited_to(maze).prepare(maze))
    h = {place: usual(maze.cell_at(place)) for place in truth.graph} | given
    return replace(maze, estimates=tuple(given.items())), truth, h


def test_given_estimates_prove_a_walk_cheapest_only_where_they_can():
    cases = Counter()
    for maze, truth, h in map(with_estimates, range(400)):
        is_admissible = truth.is_admissible(h)
        is_consistent = is_admissible and truth.is_consistent(h)
        cases[is_admissible, is_consistent] += 1
        claims = {"auto": True, "astar-closed": is_consistent}
        claims |= dict.fromkeys(("astar", "idastar", "jps"), is_admissible)
        for name in claims.keys() & question_of(maze).strategies.keys():
            truth.check(drain(search(maze, name)), is_proved=claims[name])
    assert len(cases) == 3 and min(cases.values()) > 30


def test_an_estimate_on_the_door_is_too_high():
    assert not solve(Maze(("SD",), estimates=(((1, 2), 1),)), "astar").outcome.optimal


def test_an_inconsistent_estimate_makes_a_star_expand_again_and_the_closed_set_miss():
    def expanded(name):
        events = search(INCONSISTENT, name)
        return [INCONSISTENT.place(event[2]) for event in events if event[0] is SearchStep.EXPAND]

    assert expanded("astar") == [(1, 1), (2, 1), (2, 2), (1, 2), (2, 2), (2, 3), (2, 4)]
    assert expanded("astar-closed") == [(1, 1), (2, 1), (2, 2), (1, 2), (2, 3), (2, 4)]
    outcomes = [solve(INCONSISTENT, name).outcome for name in ("astar", "astar-closed")]
    assert [(outcome.cost, outcome.optimal) for outcome in outcomes] == [(8, True), (10, False)]


def test_a_chosen_estimate_replaces_the_boards_own():
    closed = SHORTEST.strategies["astar-closed"]
    assert closed.lines_on(INCONSISTENT)[0] == "h = the board's own estimates"
    outcome = drain(closed.tuned(Tuning(ZERO)).search(INCONSISTENT))
    assert (outcome.cost, outcome.optimal) == (8, True)
    assert drain(closed.tuned(Tuning(GIVEN)).search(INCONSISTENT)).cost == 10


def test_iterative_deepening_finds_as_few_moves_as_breadth_first_search():
    for maze in (random_terrain(Random(seed)) for seed in range(100)):
        deep, broad = (solve(maze, name).outcome for name in ("iddfs", "bfs"))
        assert deep.status == broad.status
        assert deep.status == "impossible" or deep.length == broad.length
