"""Space tells a story, and `-` and `+` give a steady speed. All times are the session's own."""

from collections import Counter

import pytest

from tests.tui.headless import TICK_SECONDS, using
from tui.modes.player import SPEEDS, STORY, Player

FIRST_MOVES = {"maze": 6, "link": 4, "traffic": 3}
"""On each first board, the step at which the walk, the probe or a car first leaves its start."""


def seconds_at_each_position(app):
    """Let a run go to its end, and return how long each position was on show."""
    seconds = Counter()
    while app.frame.state == "running":
        assert seconds.total() < 60
        app.tick()
        seconds[app.position] += TICK_SECONDS
    assert app.frame.state == "finished"
    return seconds


@pytest.mark.parametrize("puzzle", FIRST_MOVES)
def test_a_first_board_moves_within_three_seconds_and_ends_within_a_minute(puzzle):
    with using(puzzle) as app:
        app.press("space")
        app.wait(3)
        assert app.position >= FIRST_MOVES[puzzle]
        assert 10 < seconds_at_each_position(app).total() < 57


def test_a_story_lingers_on_what_is_new_and_slows_for_the_end():
    with using("maze") as app:
        app.press("space")
        seconds = seconds_at_each_position(app)
    lingered = [position for position, time in seconds.items() if time >= 1.4]
    # Parity's conclusion, then the first move, early door, backtrack and walk that is too long.
    assert lingered == [4, 6, 13, 17, 39]
    assert sum(seconds[position] for position in range(150, 250)) < 3
    assert sum(seconds[position] for position in range(298, 303)) > 0.7


@pytest.mark.parametrize(
    ("puzzle", "phrases"),
    [
        ("maze", ["Each move changes colour", "A cell is named by its row"]),
        ("traffic", ["The frontier holds", "To expand it is to look at every move"]),
    ],
)
def test_what_the_opening_explains_is_on_show_long_enough_to_read(puzzle, phrases):
    with using(puzzle) as app:
        app.press("space")
        seconds = seconds_at_each_position(app)
        lingered = [position for position, time in seconds.items() if time >= 1.4]
        views = map(app.timeline.view_at, lingered)
        text = " ".join(sentence.text for view in views for sentence in view.sentences())
    assert [text.count(phrase) for phrase in phrases] == [1, 1]


def test_a_proof_that_needs_no_move_is_read_in_full():
    with using("maze", 2) as app:
        app.press("space")
        seconds = seconds_at_each_position(app)
        assert app.timeline.log.expansions(app.position) == 0
        assert all(seconds[position] >= 1.4 for position in range(1, app.position))


class LongTrack:
    finished = True

    def __len__(self):
        return 5_000_000

    def record(self, position, deadline):
        pass


def test_a_story_goes_on_speeding_up():
    player = Player(LongTrack())
    player.toggle()
    for _ in range(60 * 30):
        player.advance(1 / 30)
    assert player.at_end


@pytest.mark.parametrize(
    ("position", "key", "speed"),
    [(0, "+", 2), (0, "-", 1), (150, "+", 60), (150, "-", 30), (39, "+", 15), (39, "-", 0.5)],
)
def test_a_steady_speed_starts_from_the_speed_on_show(position, key, speed):
    with using("maze") as app:
        app.until_idle()
        app.scrub(position)
        app.press(f"{key} space")
        assert app.speed == speed
        app.wait(2)
        assert app.position - position == pytest.approx(1 + 2 * speed, abs=1)


def test_the_words_for_a_pace_are_short():
    with using() as app:
        mode = app.controller.mode
        for speed in STORY, *SPEEDS:
            mode.player.speed = speed
            assert len(mode.pace()) <= 12


def test_a_race_waits_where_one_side_finishes():
    with using("traffic") as app:
        app.press("c")
        seconds = seconds_at_each_position(app)
    assert [position for position, time in seconds.items() if time >= 1.4] == [6]


def test_the_story_pace_comes_back_with_another_board():
    with using("maze") as app:
        app.press("+ ]")
        assert app.speed == STORY
