"""Where the program runs. A browser's Python has no threads, processes or files of its own."""

import sys

IN_BROWSER = sys.platform == "emscripten"
