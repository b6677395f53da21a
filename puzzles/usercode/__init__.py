"""Running a user's own code, always in a child process, to show where it goes wrong.

A puzzle describes itself to this package with a `Course`. Each folder imports only those
that are listed before it:

- `shapes` finds a user's function, calls it, and reads its answer.
- `sandbox` does that in another process, within limits.
- `check` holds the answers against the truth.
- `watch` makes a user's search, heuristic or trace into a strategy that the app can show.
"""

import sys

EXAMPLE_COMMAND = "py mine.py" if sys.platform == "win32" else "python3 mine.py"
