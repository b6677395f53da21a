"""The command line: a module for each command. Only `launch` imports Textual."""

import gc

# Imports and searches make many small objects, and hardly any cycles.
gc.set_threshold(100_000)
