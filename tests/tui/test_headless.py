"""The headless driver itself, on which the other tests rely."""

import pytest

from tests.tui.headless import using


def test_time_passes_only_while_a_test_waits():
    with using() as app:
        app.press("+ space")
        assert (app.speed, app.position) == (2, 0)
        app.wait(10.25)
        assert app.position == 21


def test_a_phrase_that_never_shows_fails_the_test(monkeypatch):
    monkeypatch.setattr("tests.tui.headless.PATIENCE_SECONDS", 0)
    with using() as app, pytest.raises(AssertionError, match="First steps"):
        app.sees("WATCH", "no such words")


def test_a_question_takes_the_keys_until_it_is_answered():
    with using() as app:
        app.press("g ] enter")
        with pytest.raises(AssertionError, match="another question"):
            app.answer("Seed")
        app.answer("Go to step", 3)
        app.sees("First steps", "step 3/")
        with pytest.raises(AssertionError, match="nothing is asked"):
            app.answer("Go to step")
