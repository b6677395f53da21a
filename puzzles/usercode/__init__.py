"""Running a user's own code, always in a child process, to show where it goes wrong."""

import sys

EXAMPLE_COMMAND = "py mine.py" if sys.platform == "win32" else "python3 mine.py"
