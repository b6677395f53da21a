"""The app opens quickly, because it leaves a course alone until there is a user's file."""

import subprocess
import sys

from tests.core.boards import ROOT

SCRIPT = """
import sys
import tui.app, tui.cli.commands.launch
from puzzles.preferences import Preferences
from tests.tui.headless import using

for board, preferences in ("traffic", Preferences()), ("maze:8", Preferences("manhattan", 2)):
    with using(board, preferences=preferences) as app:
        app.press("right")
        app.sees("step 1")
print(*sys.modules)
"""


def test_opening_the_app_with_no_users_file_imports_no_course():
    ran = subprocess.run([sys.executable, "-c", SCRIPT], cwd=ROOT, capture_output=True, text=True)
    modules = ran.stdout.split()
    assert "puzzles.preferences" in modules, ran.stderr
    assert [name for name in modules if "course" in name.split(".")] == []
