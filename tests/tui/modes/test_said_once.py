"""A verdict and the last step of its search do not both give the reason."""

from tests.tui.headless import using


def test_a_reason_that_the_last_step_gives_is_left_out_of_the_verdict(file):
    with using(file("pair.txt", "puzzle: link\nconnect: 1,1 1,2\n1 2\n")) as app:
        app.press("end")
        app.until_idle()
        assert app.sentences == [
            "Impossible.",
            "There is nothing to search for: the tiles differ: (1,1) is 1 and (1,2) is 2.",
        ]


def test_any_other_reason_is_in_the_verdict(file):
    with using(file("walled.txt", "puzzle: maze\nSXD\n")) as app:
        app.press("end")
        app.until_idle()
        assert app.sentences[0] == "Impossible: walls cut D off from S."
