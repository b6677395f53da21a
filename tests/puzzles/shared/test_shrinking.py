from core.running.task import drain
from core.search.events import progress
from puzzles.shared.shrinking import Retest, shrink


def without_a_letter(word):
    return [word[:index] + word[index + 1 :] for index in range(len(word))]


def shrunk(word, is_faulty, *, is_slow=False, **limits):
    """Return the word after shrinking, and the words that were tested."""
    tested = []

    def retest(candidate):
        tested.append(candidate)
        yield progress()
        return Retest(is_faulty(candidate), is_slow)

    return drain(shrink(word, without_a_letter, retest, most_limits_hit=3, **limits)), tested


def test_shrinking_ends_where_no_simpler_input_fails():
    assert shrunk("gridlight", lambda word: "d" in word and "t" in word)[0] == "dt"


def test_an_empty_input_is_an_input_too():
    assert shrunk("ab", lambda _word: True)[0] == ""


def test_no_input_is_tested_twice():
    assert shrunk("aaa", lambda _word: False) == ("aaa", ["aa"])


def test_only_so_many_retests_may_hit_a_limit():
    assert shrunk("abcdef", lambda _word: True, is_slow=True)[0] == "def"


def test_nothing_is_tested_once_the_time_is_up():
    assert shrunk("abc", lambda _word: True, has_time=lambda: False) == ("abc", [])
