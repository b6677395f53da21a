"""Two copies of the app share one record of progress in lessons."""

import pytest

from tests.tui.questions import ScriptedPrompts
from tui.stores.lesson_progress import Progress, ProgressFile

BEGUN = Progress(2, answers={"1": True})


def store(before, after):
    file = ProgressFile(ScriptedPrompts())
    file.change("lesson", before, after)
    assert file.flush() is None
    return file.read()["lesson"]


@pytest.mark.parametrize(
    ("first", "second", "merged"),
    [
        (
            Progress(5, answers={"1": True, "3": True}),
            BEGUN,
            Progress(5, answers={"1": True, "3": True}),
        ),
        (
            Progress(0, True, {"1": True, "3": False}),
            Progress(4, False, {"1": True, "3": True, "4": True}),
            Progress(4, True, {"1": True, "3": False, "4": True}),
        ),
        (
            Progress(2, answers={"1": True, "3": True}),
            Progress(0, answers={"1": False}),
            Progress(0, answers={"1": False, "3": True}),
        ),
    ],
)
def test_each_copy_writes_only_what_it_has_changed(first, second, merged):
    store(Progress(), BEGUN)
    store(BEGUN, first)
    assert store(BEGUN, second) == merged
