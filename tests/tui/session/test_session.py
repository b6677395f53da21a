"""The session's own state: its board, its strategy and its unsaved work."""

from dataclasses import replace

from puzzles.link.display import display
from tests.tui.headless import using


def test_commands_change_the_board_the_strategy_and_the_step():
    with using() as app:
        app.press("] a")
        app.choose("Plain")
        app.press("right")
        assert app.selected_board.name == "Wrong colour"
        assert app.timeline.strategy.name == "plain"
        assert app.position == 1


def test_a_draft_is_not_left_without_a_question():
    with using() as app:
        app.press("e down enter ]")
        app.sees("The board has unsaved changes.")
        app.choose("Keep editing")
        assert app.question is None
        assert app.has_unsaved_draft


def test_a_board_is_surveyed_once_however_often_it_is_drawn(monkeypatch):
    survey = display.DISPLAY.survey
    surveyed = []

    def measure(board):
        surveyed.append(board)
        return survey.measure(board)

    counting = replace(display.DISPLAY, survey=replace(survey, measure=measure))
    monkeypatch.setattr(display, "DISPLAY", counting)
    with using("link") as app:
        for _ in range(3):
            assert "7 pairs can be joined now" in app.scene.status
    assert len(surveyed) == 1


def test_a_board_is_not_called_dead_before_the_search_has_proved_it():
    with using("link", 6) as app:
        app.press("right")
        app.sees("no pair can be joined now")
        assert not app.tab.mode.is_at_end
        assert all(sentence.tone != "bad" for sentence in app.frame.sentences)
