"""The searches for the cheapest walk are shown truthfully."""

from collections import Counter
from dataclasses import replace
from itertools import product
from random import Random

import pytest

from core.maze.rules import Maze
from core.maze.searches.estimates import MANHATTAN, ZERO
from core.maze.steps import Step
from core.maze.strategies import EVEN_GROUND, SHORTEST
from core.running.task import drain
from core.search.events import Kind, SearchStep, progress
from core.search.outcomes import UserCodeError
from core.search.strategy import Estimate, Tuning
from core.words import format_cost
from puzzles import load, solve
from puzzles.maze.display.view import MazeView
from puzzles.shared.display.scene import WAYS, Role
from puzzles.shared.display.timeline import Timeline
from tests.boards import board, question_of, timeline_of
from tests.core.boards import random_terrain
from tests.core.maze.walks import least_cost

BUNDLED = {maze.name: maze for maze in load("maze")}


def views(maze, name, estimate=None):
    strategy = question_of(maze).strategies[name]
    timeline = timeline_of(maze, strategy.tuned(Tuning(estimate)) if estimate else strategy)
    timeline.record()
    return map(timeline.view_at, range(1, len(timeline) + 1))


def last_view(*arguments):
    *_, view = views(*arguments)
    return view


def transcript(*arguments):
    return [view.explain(view.event) for view in views(*arguments)]


def looks(scene):
    return {(r, c): scene.look((r, c)) for r in scene.rows for c in scene.columns}


def test_an_estimate_may_take_a_while_and_may_fail():
    def prepare(_maze):
        yield progress()
        raise UserCodeError("mine.py is broken")

    strategy = SHORTEST.strategies["astar"].tuned(
        Tuning(Estimate("mine.py", "mine.py", "", prepare))
    )
    timeline = timeline_of(board("S.D"), strategy)
    timeline.record()
    assert timeline.outcome.reason == "mine.py is broken"


@pytest.mark.parametrize("seed", range(24))
def test_every_step_is_shown_truthfully(seed):
    maze = random_terrain(Random(seed), 5, even=seed % 4 == 0)
    for name, strategy in question_of(maze).strategies.items():
        estimate = MANHATTAN if seed % 2 and strategy.takes else None
        for view in views(maze, name, estimate):
            step, scene = view.event[0], view.scene()
            assert step in view.strategy.steps
            assert len(view.explain(view.event)) <= 140
            assert all(len(line.text) <= 36 for line in scene.evidence)
            assert all(len(meaning) <= 32 for _, meaning in scene.legend)
            if step.kind in (Kind.EXPAND, Kind.DISCARD):
                assert view.tree.frontier.best(view.position - 1, 1) == [view.event[1]]
        drawn = looks(scene)
        for place, look in drawn.items():
            assert look.cost == max(1, maze.terrain.costs[maze.cell_at(place)])
        assert sum(sum(look.tolls) for look in drawn.values()) == sum(t.cost for t in maze.tolls)
        if step is Step.FOUND:
            outcome = drain(view.strategy.search(maze))
            assert tuple(scene.key_cells())[: outcome.length + 1] == outcome.solution
            lined = {place for place, look in drawn.items() if look.line}
            assert lined == (set(outcome.solution) if outcome.length else set())
            assert not maze.has_costs or f"cost {format_cost(outcome.cost)}" in scene.status


def test_cells_show_one_decimal_and_diagonal_arrows():
    scene = last_view(Maze(("S..", "...", "..D"), diagonal=True), "astar").scene()
    look = scene.look((2, 2))
    assert (look.label, look.detail, look.arrow) == ("2.8", "1.4+1.4", "↖")
    assert look.line == WAYS[-1, -1] | WAYS[1, 1]


def test_the_sentences_of_the_priorities():
    maze = board("S3D")
    assert [transcript(maze, name)[-5] for name in ("bfs", "ucs", "greedy", "weighted")] == [
        "Add (1,2) to the frontier: 1 move from S.",
        "Add (1,2) to the frontier: cost 3 from S.",
        "Add (1,2) to the frontier: h = 1 estimated.",
        "Add (1,2) to the frontier: g + 3h = 3 so far + 3 × 1 estimated = 6.",
    ]


def test_the_sentences_of_bidirectional_search():
    assert transcript(board("S3D"), "bidirectional") == [
        "Add (1,1) to S's frontier: cost 0 from S.",
        "Add (1,3) to D's frontier: cost 0 to D.",
        "Expand (1,1), the cheapest in either frontier: cost 0 from S.",
        "Add (1,2) to S's frontier: cost 3 from S.",
        "Expand (1,3), the cheapest in either frontier: cost 0 to D.",
        "Add (1,2) to D's frontier: cost 1 to D.",
        "The two searches meet at (1,2): cost 4, the best yet.",
        "Stop: no walk through the cells still in the frontiers can beat cost 4.",
        "The walk reaches the goal, D, after 2 moves, at cost 4.",
    ]


def test_the_sentences_of_ida_star():
    assert transcript(board("S3D"), "idastar")[:5] == [
        "Set the bound to 2, the estimate at S, and start walking.",
        "Enter (1,1): f = 0 so far + 2 estimated = 2, within the bound of 2.",
        "Prune (1,2): f = 3 so far + 1 estimated = 4, over the bound of 2.",
        "Backtrack from (1,1): it has no move left to try.",
        "Raise the bound to 4, the lowest f that was pruned, and start again.",
    ]
    assert "bound 4" in last_view(board("S3D"), "idastar").scene().status


def test_the_sentences_of_jump_point_search():
    assert transcript(Maze(("S..", "..D"), diagonal=True), "jps")[2:7] == [
        "Scan from (1,1) to (1,3): there is no reason to turn on the way.",
        "Scan from (1,1) to (2,1): there is no reason to turn on the way.",
        "Step diagonally to (2,2), to scan its row and its column.",
        "Scan from (2,2) to (2,3): that is D.",
        "Add (2,2) to the frontier: f = 1.41 so far + 1 estimated = 2.41.",
    ]


def test_a_jump_point_stays_in_the_tree_after_thousands_of_scans():
    maze = Maze(("S" + "." * 799, *["." * 800] * 798, "." * 799 + "D"), diagonal=True)
    timeline = timeline_of(maze, EVEN_GROUND.strategies["jps"])
    timeline.record()
    assert [timeline.log[n][1] for n in timeline.tree.children(0, len(timeline))] == [maze.door]


def test_an_estimate_that_is_too_high_is_flagged_at_every_step():
    maze = replace(BUNDLED["Jump points"], strategy="", rival="")
    for view in views(maze, "astar", MANHATTAN):
        assert view.scene().evidence[0].text == "h is not admissible: it overshoots."
        assert view.scene().about.startswith("The estimate h is not admissible")
    assert view.scene().evidence[2].text.split()[-1] == f"{least_cost(maze):.2f}"
    assert "the estimate is not admissible" in view.scene().status
    assert not any("admissible" in view.scene().about for view in views(maze, "astar"))


def test_a_large_board_is_not_solved_again_to_judge_a_walk():
    maze = Maze(("S" + "." * 59, *["." * 60] * 58, "." * 59 + "D"))
    assert last_view(maze, "greedy").scene().evidence[-1].text == "A cheaper one may exist."


@pytest.mark.parametrize(
    ("name", "cost", "least"),
    [
        ("The swamp", 46, 12),
        ("Greedy's trap", 34, 16),
        ("Fast but wrong", 20, 14),
        ("Marked too early", 9, 3),
    ],
)
def test_a_bundled_mistake_says_what_it_cost(name, cost, least):
    maze = BUNDLED[name]
    assert [solve(maze, each).outcome.cost for each in (maze.strategy, maze.rival)] == [cost, least]
    view = last_view(maze, maze.strategy)
    assert view.explain(view.event).endswith(f" {least}.")
    assert view.scene().evidence[-1].text == f"That is {cost - least} too much."


def test_marking_early_says_which_way_it_misses():
    assert (
        "Skip (3,4): it has already been reached, at cost 9. "
        "That misses this cheaper way, at cost 3."
    ) in transcript(BUNDLED["Marked too early"], "ucs-early")


@pytest.mark.parametrize("name", ["Fast but wrong", "Two frontiers", "Jump points"])
def test_a_bundled_short_cut_saves_a_third_of_the_work(name):
    maze = BUNDLED[name]
    assert 1.5 * solve(maze, maze.strategy).expanded <= solve(maze, maze.rival).expanded


def test_the_two_frontiers_and_the_scanned_ground_can_be_told_apart():
    def roles(name):
        scene = last_view(BUNDLED[name], BUNDLED[name].strategy).scene()
        return Counter((look.role, look.tone) for look in looks(scene).values())

    assert roles("Two frontiers").keys() >= set(product((Role.FRONTIER, Role.CLOSED), (0, 1)))
    jumps = roles("Jump points")
    assert jumps[Role.VISITED, 3] > 5 * jumps[Role.CLOSED, 0] > 0


def test_a_weight_is_flagged_only_if_it_inflates_the_estimate():
    maze = board("S3D")
    assert transcript(maze, "weighted")[0].startswith("The weight inflates h")
    assert "the estimate is inflated" in last_view(maze, "weighted").scene().status
    for tuning in Tuning(weight=1), Tuning(ZERO):
        assert (
            next(SHORTEST.strategies["weighted"].tuned(tuning).search(maze))[0] is SearchStep.OPEN
        )


def test_ida_star_makes_no_round_for_a_door_behind_walls():
    maze = Maze(("S" + "2." * 30, *["." * 61] * 58, "X" * 61, "." * 60 + "D"), diagonal=True)
    result = solve(maze, "idastar")
    assert (result.outcome.status, result.expanded) == ("impossible", 0)
    assert transcript(maze, "idastar") == [
        "The walls cut D off from S, so there is nothing to search for."
    ]


def test_a_batch_marks_its_cell_and_invents_no_cost():
    maze = board("S3.D")

    def batches():
        yield Step.BATCH, 1200, maze.cell_at((1, 3))
        yield Step.FOUND, maze.door, 3

    timeline = Timeline(MazeView(maze, SHORTEST.best), batches())
    timeline.record()
    assert [view.explain(view.event) for view in map(timeline.view_at, (1, 2))] == [
        "Expand 1,200 cells at once, ending at (1,3). A* shows each one.",
        "The walk reaches the goal, D, after 3 moves.",
    ]
    scene = timeline.view_at(2).scene()
    assert (scene.look((1, 3)).role, scene.status) == (Role.VISITED, ["3 moves made"])


def test_the_goal_names_every_rule_and_fits_its_line():
    maze = Maze(("S2", ".D"), diagonal=True, tolls=(((1, 1), (1, 2), 3),))
    goal = last_view(maze, "ucs").scene().goal
    assert goal == "Find the cheapest walk from S to D, with terrain, diagonals and tolls."
    assert len(goal) <= 72


def test_the_walk_in_the_tree_is_the_solution_even_if_cells_were_reopened():
    def prepare(maze):
        yield from ()
        return (lambda cell: 0 if cell == maze.door else cell * 7919 % 23), False

    strategy = SHORTEST.strategies["astar"].tuned(
        Tuning(Estimate("erratic", "Erratic", "", prepare))
    )
    reopening_searches = 0
    for seed in range(60):
        maze = random_terrain(Random(seed), 9)
        timeline = timeline_of(maze, strategy)
        timeline.record()
        if timeline.outcome.status == "solved":
            solution = timeline.outcome.solution
            scene = timeline.view_at(len(timeline)).scene()
            assert tuple(scene.key_cells())[: len(solution)] == solution
            cells = [event[2] for event in strategy.search(maze) if event[0] is SearchStep.EXPAND]
            reopening_searches += len(set(cells)) < len(cells)
    assert reopening_searches
