import json
import os
import queue
import sys
from pathlib import Path

import pytest

from puzzles.usercode.loading.files import private_files
from puzzles.usercode.loading.source import NotebookError
from puzzles.usercode.sandbox.file import UserFile
from puzzles.usercode.shapes.errors import diagnose
from puzzles.usercode.shapes.plain.program import Program


def loaded(path, text, **values):
    path.write_text(text, encoding="utf-8")
    return Program(str(path)).load(values)


def notebook(*cells):
    code = [{"cell_type": "code", "source": cell.splitlines(keepends=True)} for cell in cells]
    return json.dumps({"cells": [{"cell_type": "markdown", "source": "# Mazes"}, *code]})


WITH_A_DEMONSTRATION = """
from collections import namedtuple
Step = namedtuple("Step", "down across")
def opposite(step):
    return Step(-step.down, -step.across)
STEPS = [Step(0, 1), Step(1, 0)]
for step in list(STEPS):
    STEPS.append(opposite(step))
def search(grid):
    while grid:
        raise SystemExit
    return len(STEPS)
size = int(input())
path = search([[0]])
print(path)
if __name__ == "__main__":
    STEPS = []
"""


def test_constants_are_kept_and_the_demonstration_is_skipped(tmp_path, capsys):
    module = loaded(tmp_path / "mine.py", WITH_A_DEMONSTRATION)
    assert module.search([]) == 4
    assert not hasattr(module, "path")
    assert capsys.readouterr().out == ""


def test_constants_follow_a_value_that_is_given(tmp_path):
    text = "GRID = []\nGRID.append([0])\nROWS = len(GRID)\ndef f():\n    return GRID, ROWS\n"
    assert loaded(tmp_path / "mine.py", text, GRID=[[1], [1]]).f() == ([[1], [1]], 2)


def test_an_empty_queue_raises_and_does_not_wait(tmp_path):
    frontier = loaded(tmp_path / "mine.py", "from queue import *").PriorityQueue()
    frontier.put(2)
    frontier.put(1)
    assert (frontier.get(), frontier.get()) == (1, 2)
    with pytest.raises(queue.Empty):
        frontier.get()


def test_leetcodes_names_need_no_import(tmp_path):
    text = """
class Solution:
    def f(self, grid: List[List[int]]):
        return deque([inf]), collections.Counter(), heappop([1]), pow(2, 3, 5)
"""
    queue, *rest = loaded(tmp_path / "mine.py", text).Solution().f([])
    assert (list(queue), *rest) == ([float("inf")], {}, 1, 3)


def test_a_missing_library_matters_only_when_it_is_used(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "numpy", None)
    text = """
import matplotlib.pyplot as plt
import numpy as np
FAR = np.float64(9)
def draws(grid: np.ndarray):
    plt.imshow(grid)
    return 1
def counts(grid):
    return np.zeros(3)
def compares(grid):
    return 1 < FAR
"""
    module = loaded(tmp_path / "mine.py", text)
    assert module.draws([]) == 1
    for function, line in (module.counts, 9), (module.compares, 11):
        with pytest.raises(ImportError) as caught:
            function([])
        diagnosis = diagnose(caught.value)
        assert diagnosis.line == line and diagnosis.needs_other_environment
        assert diagnosis.message.endswith(" numpy")
        assert sys.executable in diagnosis.message


def test_a_file_keeps_its_own_plan_for_a_missing_module(tmp_path):
    text = "try:\n    import Queue as q\nexcept ImportError:\n    import queue as q\n"
    assert loaded(tmp_path / "mine.py", text).q.__name__ == "queue"


def test_a_notebook_loses_its_magics_but_not_its_walls(tmp_path):
    cells = (
        "%matplotlib inline\n!pip install numpy\nfiles = !ls",
        "%%bash\nls -l | wc",
        '%%time\nMAZE = """\n%S %\n"""\nODD = (7\n  %len(MAZE))',
        "def f():\n    %time x = 3\n    !ls\n    return x\nf?",
    )
    module = loaded(tmp_path / "mine.ipynb", notebook(*cells))
    assert (module.MAZE, module.ODD, module.f()) == ("\n%S %\n", 1, 3)


def test_an_error_in_a_notebook_names_its_cell(tmp_path):
    path = tmp_path / "mine.ipynb"
    with pytest.raises(SyntaxError) as caught:
        loaded(path, notebook("a = 1\nb = 2", "c = 3\nd = = 4"))
    message = UserFile(str(path)).at_line(diagnose(caught.value).line, "wrong")
    assert message == f"{path}, cell 3, line 2: wrong\n    d = = 4"


@pytest.mark.parametrize("text", ["", '{"cells": [', "[]", '{"cells": [3]}', notebook()])
def test_a_broken_notebook_is_named_as_such(tmp_path, text):
    with pytest.raises(NotebookError, match="this notebook"):
        loaded(tmp_path / "mine.ipynb", text)


def test_every_way_of_reading_gets_the_text():
    with private_files("1 2\n"):
        assert input() == "1 2"
        assert Path("anything.txt").read_text() == "1 2\n"
        with open(0, "rb") as stream:
            assert stream.read() == b"1 2\n"


def test_the_users_files_are_never_changed(tmp_path, capsys):
    path = tmp_path / "notes.txt"
    path.write_text("mine")
    with private_files(""):
        path.write_text("7")
        for damage in path.unlink, lambda: os.open(path, os.O_WRONLY | os.O_TRUNC):
            with pytest.raises(PermissionError):
                damage()
    assert path.read_text() == "mine"
    assert capsys.readouterr().out == "7"
