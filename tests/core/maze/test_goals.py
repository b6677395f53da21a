"""The searches for several goals agree with the oracles, and claim no more than they prove."""

from dataclasses import replace
from itertools import pairwise, permutations, product
from math import inf
from random import Random

import pytest

from core.maze.rules import Maze
from core.maze.searches.goals.estimates import CHAIN, FARTHEST, MST, TOUR_ESTIMATES, evidence
from core.maze.searches.goals.problems import TourProblem
from core.maze.solver.tours import auto
from core.maze.steps import Step
from core.maze.strategies import ALL_GOALS, ANY_GOAL, SHORTEST
from core.running.task import Task, drain
from core.search.events import SearchStep
from core.search.strategy import Tuning
from tests.core.boards import maze_from, random_terrain
from tests.core.maze.walks import NEVER_OPTIMAL, rules_of
from tests.core.solving import question_of, search, solve
from tests.examples import scaled
from tests.oracles import terrain as terrain_oracle
from tests.oracles.goals import cheapest_tour, read_layout

NEAREST_IS_DEARER = maze_from("D.SD...D", goals="all")


def random_goals(random, goals="all", most=5, most_goals=4, king=False):
    """Return a maze with costs, tolls and diagonals, whose goals may be on digits or on S."""
    while True:
        maze = random_terrain(random, most)
        cells = sorted(terrain_oracle.terrain_of(maze.rows))
        count = random.randint(2, most_goals)
        if len(cells) >= count:
            ends = random.choice(cells), *random.sample(cells, count)
            diagonal = "king" if king else maze.diagonal
            return replace(maze, rows=maze.terrain.rows, ends=ends, goals=goals, diagonal=diagonal)


def open_field(random, side, goals):
    ends = random.sample(list(product(range(1, side + 1), repeat=2)), goals + 1)
    return Maze(("." * side,) * side, ends=tuple(ends), goals="all")


def king_moves(maze):
    """Return what each of a king's moves costs, by its two places."""
    ground = terrain_oracle.terrain_of(maze.rows)
    _, tolls = rules_of(maze)
    return {
        (here, there): ground[there] + tolls.get(frozenset((here, there)), 0)
        for here, there in permutations(ground, 2)
        if abs(here[0] - there[0]) <= 1 and abs(here[1] - there[1]) <= 1
    }


def cheapest_for_a_king(maze, start, goals):
    """Try every order of the goals, with distances by Floyd and Warshall's algorithm."""
    places = list(terrain_oracle.terrain_of(maze.rows))
    moves = king_moves(maze)
    far = {(a, b): 0 if a == b else moves.get((a, b), inf) for a in places for b in places}
    for via, a, b in product(places, repeat=3):
        far[a, b] = min(far[a, b], far[a, via] + far[via, b])
    least = min(sum(map(far.get, pairwise((start, *order)))) for order in permutations(goals))
    return None if least == inf else least


def least_cost(maze):
    start = maze.place(maze.start)
    goals = [maze.place(door) for door in maze.doors]
    choices = [goals] if maze.goals == "all" else [[goal] for goal in goals]
    ground = terrain_oracle.terrain_of(maze.rows)
    if maze.is_king:
        costs = [cheapest_for_a_king(maze, start, chosen) for chosen in choices]
    else:
        costs = [cheapest_tour(ground, start, chosen, *rules_of(maze)) for chosen in choices]
    return min((cost for cost in costs if cost is not None), default=None)


def assert_legal(maze, outcome):
    """The walk is legal, costs what it says, and ends as soon as it has done its job."""
    walk = outcome.solution
    goals = {maze.place(door) for door in maze.doors}
    needed = len(goals) if maze.goals == "all" else 1
    assert walk[0] == maze.place(maze.start)
    assert len(goals & set(walk)) == needed == len(goals & set(walk[:-1])) + 1
    assert outcome.length == len(walk) - 1
    if maze.is_king:
        cost = sum(map(king_moves(maze).__getitem__, pairwise(walk)))
    else:
        cost = terrain_oracle.cost_of(terrain_oracle.terrain_of(maze.rows), walk, *rules_of(maze))
    assert outcome.cost == pytest.approx(cost)


def assert_answer(maze, outcome, least, claims):
    assert outcome.status == ("impossible" if least is None else "solved")
    if least is not None:
        assert_legal(maze, outcome)
        assert outcome.optimal == claims
        assert not claims or outcome.cost == pytest.approx(least, abs=1e-6)


@pytest.mark.parametrize("goals", ["all", "any"])
@pytest.mark.parametrize("king", [False, True])
def test_every_strategy_keeps_its_promise_on_random_boards(goals, king):
    for seed in range(scaled(15 if king else 30)):
        maze = random_goals(Random(seed), goals, king=king)
        least = least_cost(maze)
        for name, strategy in question_of(maze).strategies.items():
            claims = name not in (*NEVER_OPTIMAL, "nearest")
            if name in ("bfs", "iddfs"):
                claims = maze.moves_cost_the_same
            assert claims == strategy.promise.is_cheapest_on(maze)
            assert_answer(maze, drain(strategy.search(maze)), least, claims)


@pytest.mark.parametrize("estimate", TOUR_ESTIMATES, ids=lambda estimate: estimate.name)
def test_every_estimate_but_the_chain_proves_a_tour_cheapest(estimate):
    for seed in range(100, 100 + scaled(20)):
        maze = random_goals(Random(seed), king=seed % 5 == 0)
        least = least_cost(maze)
        for name, strategy in ALL_GOALS.strategies.items():
            if strategy.tuned:
                outcome = drain(strategy.tuned(Tuning(estimate, 2)).search(maze))
                claims = estimate is not CHAIN and name not in NEVER_OPTIMAL
                assert_answer(maze, outcome, least, claims)


@pytest.mark.parametrize("estimate", [FARTHEST, MST, CHAIN], ids=lambda estimate: estimate.name)
def test_an_estimate_is_the_sum_of_its_evidence_and_is_consistent_if_it_says_so(estimate):
    for seed in range(40):
        maze = random_goals(Random(seed), king=seed % 5 == 0)
        if least_cost(maze) is None:
            continue
        problem = TourProblem(maze)
        h, is_admissible = drain(estimate.prepare(maze))
        states = [problem.start]
        for state in states:
            assert h(state) == sum(leg.cost for leg in drain(evidence(estimate, maze, state)))
            assert state.goals_left or h(state) == 0
            for _, child, cost in problem.successors(state) if state.goals_left else ():
                assert not is_admissible or h(state) <= cost + h(child)
                if child not in states:
                    states.append(child)


def test_the_estimates_of_one_board():
    start = TourProblem(NEAREST_IS_DEARER).start
    prepared = {each.name: drain(each.prepare(NEAREST_IS_DEARER)) for each in TOUR_ESTIMATES}
    values = {name: h(start) for name, (h, _) in prepared.items()}
    assert values == {"zero": 0, "farthest": 5, "mst": 8, "chain": 11}
    assert solve(NEAREST_IS_DEARER).outcome.cost == 9
    assert solve(NEAREST_IS_DEARER, "nearest").outcome.cost == 11


def test_nearest_takes_a_cheapest_way_to_a_nearest_goal_each_time():
    for seed in range(60):
        maze = random_goals(Random(seed), most_goals=6)
        outcome = drain(search(maze, "nearest"))
        if outcome.status == "solved":
            ground = terrain_oracle.terrain_of(maze.rows)
            walk = outcome.solution
            visits = sorted({0, *(walk.index(maze.place(door)) for door in maze.doors)})
            for done, (first, last) in enumerate(pairwise(visits), 1):
                ways = [
                    terrain_oracle.cheapest(ground, walk[first], walk[later], *rules_of(maze))
                    for later in visits[done:]
                ]
                cost = terrain_oracle.cost_of(ground, walk[first : last + 1], *rules_of(maze))
                assert cost == pytest.approx(min(ways))


@pytest.mark.parametrize("searches_locally", [True, False])
def test_auto_proves_the_order_of_more_goals(monkeypatch, searches_locally):
    if not searches_locally:  # The proof must then find the best order by itself.
        monkeypatch.setattr(auto, "improve", lambda _stops: iter(()))
    for seed in range(200, 200 + scaled(25)):
        maze = random_goals(Random(seed), most=7, most_goals=8)
        assert_answer(maze, drain(search(maze)), least_cost(maze), claims=True)


def test_auto_stops_by_itself_when_there_are_too_many_goals_to_prove(monkeypatch):
    monkeypatch.setattr(auto, "MOST_GOALS_PROVED", 4)
    monkeypatch.setattr(auto, "improve", lambda _stops: iter(()))
    monkeypatch.setattr(auto, "PROOF_TURN", 1000)
    maze = open_field(Random(1), 12, 20)
    assert_answer(maze, drain(search(maze)), least=0, claims=False)


def test_auto_returns_its_best_whenever_it_is_stopped():
    maze = open_field(Random(1), 24, 256)
    costs = []
    for events in 200, 600, 1800:
        task = Task(search(maze))
        task.advance(inf, events)
        task.cancel()
        assert_legal(maze, task.result)
        assert not task.result.optimal
        costs.append(task.result.cost)
    assert costs[0] == drain(search(maze, "nearest")).cost > costs[-1]


@pytest.mark.parametrize(
    ("rows", "goals", "reason"),
    [
        ("DS.XD", "all", "walls cut the goal at (1,5) off from S"),
        ("DXSXD", "any", "walls cut the goals at (1,1) and (1,5) off from S"),
        ("SX" + "D" * 11, "all", "(1,9), (1,10) and 3 more off from S"),
    ],
)
def test_a_goal_that_cannot_be_reached_is_named(rows, goals, reason):
    maze = maze_from(rows, goals=goals)
    for strategy in question_of(maze).strategies.values():
        assert drain(strategy.search(maze)).reason.endswith(reason)


def test_a_boards_own_estimate_misleads_astar_but_not_auto():
    maze = maze_from("D.S...D", goals="any", estimates=(((1, 2), 9),))
    misled, proved = (solve(maze, name).outcome for name in ("astar", "auto"))
    assert (misled.cost, misled.optimal, proved.cost, proved.optimal) == (4, False, 2, True)


def test_every_step_has_a_line_of_pseudocode():
    for seed in range(30):
        maze = random_goals(Random(seed), "all" if seed % 3 else "any")
        for strategy in question_of(maze).strategies.values():
            steps = {event[0] for event in strategy.search(maze)}
            assert steps - {SearchStep.PROGRESS} <= set(strategy.steps)
            assert max(map(len, strategy.lines_on(maze))) <= 36
    chained = ALL_GOALS.strategies["astar"].tuned(Tuning(CHAIN))
    assert Step.INADMISSIBLE in [event[0] for event in chained.search(NEAREST_IS_DEARER)]


def test_a_search_for_all_the_goals_speaks_of_states_and_not_of_cells():
    for strategy in ALL_GOALS.strategies.values():
        assert "cell" not in " ".join([strategy.summary, *strategy.lines_on(NEAREST_IS_DEARER)])


@pytest.mark.parametrize("question", [ALL_GOALS, ANY_GOAL], ids=lambda question: question.title)
def test_a_strategy_for_one_door_is_offered_or_says_why_not(question):
    assert {*SHORTEST.strategies, "jps"} <= {*question.strategies, *question.why_not_offered}


@pytest.mark.parametrize(
    ("name", "cost"),
    [
        ("tinyCorners", 28),
        ("mediumCorners", 106),
        ("bigCorners", 162),
        ("tinySearch", 27),
        ("greedySearch", 16),
        ("smallSearch", 34),
        ("trickySearch", 60),
    ],
)
def test_the_costs_of_berkeleys_layouts(public, name, cost):
    path = public / f"maze/goals/{name}.lay"
    _, start, goals = read_layout(path)
    lines = path.read_text().splitlines()
    rows = ["".join("X" if symbol == "%" else "." for symbol in line) for line in lines]
    maze = Maze(tuple(rows), ends=(start, *goals), goals="all")
    for strategy in "astar", "astar-closed", "idastar", "auto":
        assert_answer(maze, solve(maze, strategy).outcome, cost, claims=True)
