"""Where the program runs. A browser's Python has no threads, processes or files of its own."""

import sys

IN_BROWSER = sys.platform == "emscripten"

SHORTEST_SLEEP = 0.004 if IN_BROWSER else 0.001
"""Keys get so many seconds between two slices of work. In a browser, less would crowd them out."""
