"""A user's search function on the timeline."""

import pytest

from core.search.events import SearchStep
from puzzles import load, loads
from puzzles.preferences import Preferences
from puzzles.registry import puzzle_of
from puzzles.usercode.sandbox.file import UserFile
from puzzles.usercode.watch.search import OwnSearch
from tests.puzzles.usercode.watched_searches import SEARCHES, TOLL

pytestmark = pytest.mark.usefixtures("forked_hosts")


@pytest.fixture
def mine(file):
    return file("mine.py", SEARCHES)


def watched(path, function, board, timeout=5):
    board = next(load(board) if ":" in board[:8] and "\n" not in board else loads(board))
    own = OwnSearch(UserFile(str(path), timeout), function)
    timeline = puzzle_of(board).timeline(board, Preferences(search=own).strategy(own.name, board))
    timeline.record()
    return timeline


def story(timeline):
    views = map(timeline.view_at, range(1, len(timeline) + 1))
    return [view.explain(view.event) for view in views if view.scene()]


def test_the_last_step_says_that_the_goal_is_counted(mine):
    timeline = watched(mine, "ucs", TOLL)
    evidence = timeline.view_at(len(timeline)).scene().evidence
    words = " ".join(sentence.text for sentence in evidence)
    assert words.endswith("We count the goal as expanded, and Pacman does not.")


def test_each_step_is_told_with_the_line_that_made_it(mine):
    assert story(watched(mine, "ucs", TOLL)) == [
        "Line 4 queues (1,1), at cost 0.",
        "Line 7 prints: [b]took[/b] 0",
        "Line 10 expands (1,1), reached at cost 0.",
        "Line 13 queues (2,1), at cost 1.",
        "Line 13 queues (1,2), at cost 9.",
        "Line 7 prints: [b]took[/b] 1",
        "Line 10 expands (2,1), reached at cost 1.",
        "(1,1), at cost 2, is not queued. It was already reached, at cost 0.",
        "Line 13 queues (2,2), at cost 2.",
        "Line 7 prints: [b]took[/b] 2",
        "Line 10 expands (2,2), reached at cost 2.",
        "(1,2), at cost 3, is not queued. It was already reached, at cost 9, "
        "but this way is better.",
        "(2,1), at cost 3, is not queued. It was already reached, at cost 1.",
        "Line 7 prints: [b]took[/b] 9",
        "Line 8 tests (1,2), reached at cost 9: it is the goal.",
        "Suspect: (1,2) is taken at cost 9, but it can be reached at cost 3. "
        "A better way was passed over at step 12.",
        "Wrong answer. Its path costs 9, but the cheapest costs 3.",
    ]


@pytest.mark.parametrize("board", [TOLL, "maze:15", "traffic:1"])
def test_right_code_gets_no_marker(mine, board):
    timeline = watched(mine, "dijkstra", board)
    assert timeline.outcome.optimal
    assert story(timeline) and not timeline.has_warning(0, len(timeline))


def test_only_the_first_repeated_expansion_is_marked(mine):
    timeline = watched(mine, "breadth_first_tree_search", "puzzle: maze\nS....D\n")
    assert (timeline.outcome.length, timeline.log.counts(len(timeline))[SearchStep.REPEATED]) == (
        5,
        1,
    )
    assert timeline.view_at(0).transcript.queue_name == "frontier"


def test_a_recursive_search_has_a_tree_but_no_queue(mine):
    timeline = watched(mine, "recursive", "puzzle: maze\nS..\n.XD\n")
    assert timeline.view_at(0).transcript.queue_name == ""
    assert len(timeline.tree.path_to(timeline.tree.node_at(len(timeline)))) == 4


@pytest.mark.parametrize(
    ("function", "ending", "line"),
    [
        ("slip", "Your code raised ZeroDivisionError: division by zero.", 55),
        (
            "hang",
            "Your code timed out, still running here after 0.5 s. Look for an endless loop.",
            59,
        ),
        ("forever", "It was stopped after 400 expansions.", 63),
    ],
)
def test_the_steps_before_a_failure_can_be_replayed(mine, function, ending, line):
    timeline = watched(mine, function, TOLL, timeout=0.5 if function == "hang" else 5)
    told = story(timeline)
    assert ("expands (1,1)" in told[1], told[-1]) == (True, ending)
    assert (timeline.outcome.status, timeline.view_at(len(timeline)).caption.line) == (
        "unknown",
        line,
    )


def test_an_illegal_path_is_drawn_up_to_its_bad_move(mine):
    timeline = watched(mine, "illegal", "puzzle: maze\nS.\n..\nXD\n")
    scene = timeline.view_at(len(timeline)).scene()
    assert [bool(scene.look((row, 1)).line) for row in (1, 2, 3)] == [True, True, False]
    assert scene.look((3, 1)).label == "×"
    assert timeline.outcome.reason.endswith("move 2, South, goes from (2,1) into the wall at (3,1)")


def test_the_panels_of_a_step_outlast_the_view(mine):
    timeline = watched(mine, "ucs", TOLL)
    panels = timeline.view_at(5).extra_panels()
    timeline.view_at(11)
    assert panels["Code"].current_line == 13
    assert [(node.label, node.priority) for node in panels["Frontier"].nodes] == [
        ("(2,1)", 1),
        ("(1,2)", 9),
    ]
    assert [line.text for line in panels["Output"].lines] == ["[b]took[/b] 0"]
