"""Seeking, the tree and the sentences, for every strategy."""

from functools import cache, partial
from itertools import islice
from random import Random

import pytest

from core.maze.rules import Maze
from core.maze.solver import auto as maze_auto
from core.maze.steps import Step
from core.search.events import Kind, SearchStep
from core.search.outcomes import Unknown
from core.traffic.solver import auto as traffic_auto
from puzzles import load
from puzzles.maze.display.view import MazeView
from puzzles.registry import PUZZLES
from puzzles.shared.display import timeline as timeline_module
from puzzles.shared.display.timeline import Timeline
from tests.boards import board, question_of, timeline_of
from tests.core.boards import (
    CASES,
    random_link,
    random_maze,
    random_terrain,
    random_traffic,
)
from tests.core.maze.walks import RUNAWAY
from tests.examples import scaled

EVERY_STRATEGY = [
    pytest.param(question, strategy, id=f"{question.title}: {name}")
    for puzzle in PUZZLES.values()
    for question in puzzle.questions()
    for name, strategy in question.strategies.items()
]
MOST_EVENTS = 3000


@cache
def assorted_boards():
    """Between them, these make every strategy take every step that it has."""
    random = Random(1)
    makers = (
        partial(random_maze, most=7),
        partial(random_maze, most=7, exact=False),
        random_link,
        partial(random_link, connect=True),
        random_traffic,
        random_terrain,
        partial(random_terrain, most=14, even=True),
    )
    wide = ("S" + "." * 59, *["." * 60] * 58, "." * 59 + "D")
    return [
        *(each for name in PUZZLES for each in load(name)),
        *islice(load(CASES / "maze/hard.in"), 60),
        *load(CASES / "link/clear-small.txt"),
        Maze(wide, 118),
        *(Maze((*wide, *wide[1:11]), diagonal=diagonal) for diagonal in (False, True)),
        board("..S/D../.../.X./...", steps=9),
        board("1 1 1 0"),
        board(".DBEE/GDB.C/GAA.C/.FF.."),
        board("..IIEE/.AABF./...BFH/.CJGGH/.CJDD."),
        board(
            "/".join(["1 2" + " 0" * 70, "2 1" + " 0" * 70, *["0" + " 0" * 71] * 70]),
            border="closed",
        ),
        *(make(random) for make in makers for _ in range(60)),
        *(Maze(("S.", ".D"), diagonal=rule, estimates=(((1, 1), 9),)) for rule in (False, True)),
        # On these, the searches that seldom meet a stale entry do meet one.
        *(random_terrain(Random(seed), 14) for seed in (3, 8)),
        *(random_terrain(Random(seed), 14, even=True) for seed in (34, 93, 481, 2991)),
        *several_goals(),
    ]


def several_goals():
    for goals in "all", "any":
        yield Maze(("DXSXD",), goals=goals)
        for random in map(Random, (0, 1, 2, 50, 179, 381)):  # The last three have stale entries.
            cells = [*random.choices(".123459", k=21), *"SDDD"]
            random.shuffle(cells)
            rows = tuple("".join(cells[first : first + 5]) for first in range(0, 25, 5))
            yield Maze(rows, goals=goals, diagonal=True)
    yield Maze(("DDS.",), goals="any")
    yield Maze(("DS.D",), goals="any", estimates=(((1, 2), 9),))
    yield Maze(("D.SD..D",), goals="all", heuristic="chain")


@cache
def boards_to_seek_in():
    sources = "maze:5", "maze:7", "maze:9", "link:2", "link:5", "link:9", "link:11", "traffic:6"
    sources += "maze:12", "maze:17", "maze:18"
    boards = [each for source in sources for each in load(source)]
    return *boards, Maze(("D.X...", ".X..X.", "...S.3", "D.XXXX"), goals="any")


def recorded(chosen, strategy, events=MOST_EVENTS):
    timeline = timeline_of(chosen, strategy)
    timeline.record(events)
    return timeline


@pytest.mark.parametrize(("question", "strategy"), EVERY_STRATEGY)
def test_each_step_has_a_line_of_pseudocode_and_a_sentence(monkeypatch, question, strategy):
    monkeypatch.setattr(traffic_auto, "PROOF_TURN", 20)
    monkeypatch.setattr(traffic_auto, "LOCAL_TURN", 40)
    monkeypatch.setattr(maze_auto, "FIRST_TURN", 1)
    seen, sentences = set(), set()
    boards = (each for each in assorted_boards() if question_of(each) is question)
    # The small boards come first, as they take most of the steps at little cost.
    for tried, chosen in enumerate(sorted(boards, key=lambda each: each.height * each.width)):
        if tried > 5 and seen == set(strategy.steps):
            break
        # A board may name a heuristic, with which the strategy takes other steps.
        timeline = recorded(chosen, PUZZLES[chosen.puzzle].strategy(strategy.name, chosen))
        for step in timeline.log.counts(len(timeline)).keys() - seen:
            seen.add(step)
            view = timeline.view_at(timeline.log.first([step], 0, len(timeline)) + 1)
            sentences.add(view.explain(view.event))
            assert len(picture(view.scene())[0]) >= chosen.height * chosen.width
    assert len(sentences) == len(seen)
    if question.title == "maze, all goals" and Step.INCONSISTENT in strategy.steps:
        seen.add(Step.INCONSISTENT)  # There, only a user's heuristic is checked for that.
    assert sorted(step.name for step in seen ^ set(strategy.steps)) == []


def picture(scene):
    return [
        scene.look((row, column)) for row in scene.rows for column in scene.columns
    ], scene.status


def everything_at(timeline, position):
    view = timeline.view_at(position)
    tree, node = timeline.tree, timeline.tree.node_at(position)
    queue = tree.frontier.sizes(position), tree.frontier.best(position, 15)
    shape = list(tree.lineage(node)), list(islice(tree.children(node, position), 9)), queue
    return picture(view.scene()), view.event and view.explain(view.event), shape


@pytest.mark.parametrize(("question", "strategy"), EVERY_STRATEGY)
def test_the_board_and_the_tree_after_a_seek_equal_a_straight_replay(
    monkeypatch, question, strategy
):
    random, crossed = Random(0), 0
    for chosen in boards_to_seek_in():
        if question_of(chosen) is not question:
            continue
        straight = timeline_of(chosen, strategy)
        with monkeypatch.context() as patch:
            patch.setattr(timeline_module, "CHECKPOINT_INTERVALS", (5, 5))
            whole = recorded(chosen, strategy, scaled(MOST_EVENTS))
        positions = {0, len(whole), *random.choices(range(len(whole) + 1), k=scaled(10))}
        expected = {}
        for position in sorted(positions):
            straight.record(position + (position == len(whole) and whole.finished))
            expected[position] = everything_at(straight, position)
        for position in random.sample(sorted(positions), len(positions)):
            assert everything_at(whole, position) == expected[position]
        crossed += len(whole._checkpoints) - 1
    assert crossed


@pytest.mark.parametrize("name", ["bfs", "astar", "astar-deep", "weighted", "greedy"])
def test_the_best_of_the_frontier_is_the_node_taken_next(name):
    [jam] = load("traffic:3")
    timeline = recorded(jam, question_of(jam).strategies[name])
    tree, queued = timeline.tree, set()
    for index in range(len(timeline)):
        sizes = tree.frontier.sizes(index)
        best = [tree.frontier.opened_at[number] for number in tree.frontier.best(index, 5)]
        assert sum(sizes.values()) == len(queued) == tree.frontier_size(index)
        if tree.kind(index) is Kind.OPEN:
            queued.add(index)
        elif tree.kind(index) in (Kind.EXPAND, Kind.DISCARD):
            assert best[0] == tree.owners[index]
            queued.remove(best[0])


def test_the_recording_stops_at_its_cap_and_says_so():
    plain = question_of(RUNAWAY).strategies["plain"]
    timeline = Timeline(MazeView(RUNAWAY, plain), plain.search(RUNAWAY), most_events=5000)
    timeline.record()
    assert len(timeline) == 5000
    assert timeline.outcome.status == "unknown"
    assert timeline.outcome.reason == "the replay stops at 5,000 events"


def test_markers_are_the_pairs_removed_and_the_goal():
    [link] = load("link:1")
    timeline, position, steps = recorded(link, question_of(link).opening), 0, []
    while position := timeline.next_marker(position):
        steps.append(timeline.log[position - 1][0].name)
    assert [step for step in steps if step != "PROBE"] == ["REMOVE"] * 10 + ["CLEARED"]


def test_costs_and_the_order_of_ties_come_from_the_events_of_any_source():
    maze = board("S../..D")
    a, b, c = (maze.cell_at(place) for place in ((1, 1), (1, 2), (2, 1)))

    def newest_first():
        yield SearchStep.OPEN, a, 1.5, 0, 1.5
        yield SearchStep.EXPAND, 0, a, 0
        yield SearchStep.OPEN, b, 0.25, 7, 7.25
        yield SearchStep.OPEN, c, 0.25, 7, 7.25
        yield SearchStep.EXPAND, 2, c, 7
        return Unknown("that is all")

    timeline = Timeline(MazeView(maze, question_of(maze).strategies["astar"]), newest_first())
    timeline.record()
    assert timeline.tree.frontier.best(4, 5) == [2, 1]
    view = timeline.view_at(3)
    sentence = "Add (1,2) to the frontier: f = 7 so far + 0.25 estimated = 7.25."
    assert view.explain(view.event) == sentence
