"""Games at each level, kept from one run to the next."""

import pytest

from puzzles import solve
from puzzles.registry import PUZZLES
from puzzles.shared.levels import LEVELS
from tests.tui.headless import using
from tui.stores.settings import Settings


def follow_hints(app, count):
    for _ in range(count):
        app.press("h")
        app.until(lambda: "Enter plays it." in app.sentences[0])
        moves_before = len(app.game_history)
        app.press("enter")
        assert len(app.game_history) > moves_before


def play_half(app, level):
    """Play just over half of a new game, and undo one move. Return the length of its solution."""
    app.sees("PLAY", f"{level.title()} 1 ")
    length = solve(app.current_board).outcome.length
    follow_hints(app, length // 2 + 1)
    app.press(",")
    return length


@pytest.mark.parametrize("puzzle", PUZZLES)
def test_a_game_at_each_level_is_left_half_way_resumed_and_won(puzzle, tmp_path):
    def opened(**launch):
        return using(settings=Settings.load(tmp_path / "settings.json"), **launch)

    with opened(plays=True, puzzle=puzzle) as app:
        length = play_half(app, "easy")
        history = app.game_history
    for next_level in *LEVELS[1:], None:
        with opened() as app:
            app.sees("PLAY")
            assert app.game_history == history
            app.press(".")
            follow_hints(app, length - length // 2 - 1)
            app.sees("Each hint costs a star.")
            app.until_idle()
            app.press("l / 1")
            app.sees("✓ ☆☆☆", f"{length} hints")
            app.press("escape escape")
            if next_level:
                app.press("G tab down enter enter")
                length = play_half(app, next_level)
                history = app.game_history
